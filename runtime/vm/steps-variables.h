/* Constants, variables and closures.  */

#include "vm/steps.h"

STEP
step_move (STEP_REGISTERS)
{
  goto produce (STEP_STATE, 0, fp[pc->a]);
}

STEP
step_constant (STEP_REGISTERS)
{
  goto produce (STEP_STATE, 1, pc->more[0].constant);
}

STEP
step_global (STEP_REGISTERS)
{
  value contents = cell_of (pc->more[0].constant)->contents;
  if (UNLIKELY (contents == UNBOUND))
    goto refuse_unbound (STATE);
  goto produce (STEP_STATE, 1, contents);
}

SLOW
assign_inlined_global (REGISTERS)
{
  save_registers (STATE);
  assign_cell (vm, pc->more[0].constant, fp[pc->a]);
  pc = after (pc, 1);
  goto proceed (STATE);
}

STEP
step_define_global (STEP_REGISTERS)
{
  struct cell *cell = cell_of (pc->more[0].constant);
  if (UNLIKELY (cell->state == make_fixnum (CELL_INLINED)))
    goto assign_inlined_global (STATE);
  goto mutate (STEP_STATE, 1, &cell->contents, fp[pc->a]);
}

STEP
step_set_global (STEP_REGISTERS)
{
  if (UNLIKELY (cell_of (pc->more[0].constant)->contents == UNBOUND))
    goto refuse_unbound (STATE);
  goto step_define_global (STEP_STATE);
}

STEP
step_free (STEP_REGISTERS)
{
  goto produce (STEP_STATE, 0, procedure_of (fp[PROCEDURE])->free[pc->a]);
}

/* An assigned variable lives in a box, because frames are copied.  */
STEP
step_box (STEP_REGISTERS)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  hp[0] = make_header (TYPE_BOX, 1);
  hp[1] = fp[pc->a];
  hp += 2;
  goto produce (STEP_STATE, 0, tag_address (hp - 2, TAG_OBJECT));
}

STEP
step_unbox (STEP_REGISTERS)
{
  goto produce (STEP_STATE, 0, object_fields (fp[pc->a])[0]);
}

STEP
step_set_box (STEP_REGISTERS)
{
  goto mutate (STEP_STATE, 0, object_fields (fp[pc->a]), fp[pc->b]);
}

STEP
step_check_bound (STEP_REGISTERS)
{
  if (UNLIKELY (fp[pc->a] == UNBOUND))
    goto refuse_unbound (STATE);
  pc = after (pc, 1);
  goto FOLLOWING;
}

/* The operand is a procedure that has the right code.  */
STEP
step_closure (STEP_REGISTERS)
{
  goto build (STEP_STATE, TYPE_PROCEDURE, TAG_PROCEDURE,
              (value)procedure_of (pc->more[0].constant)->code);
}

/* Tie the knot between closures that refer to each other.  */
STEP
step_set_free (STEP_REGISTERS)
{
  goto mutate (STEP_STATE, 0, &procedure_of (fp[pc->a])->free[pc->b],
               fp[pc->c]);
}
