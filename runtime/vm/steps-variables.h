/* Constants, variables and closures.  */

#include "vm/steps.h"

STEP
step_move (STEP_REGISTERS)
{
  goto produce (RESULT, 0, fp[pc->a]);
}

STEP
step_constant (STEP_REGISTERS)
{
  goto produce (RESULT, 1, pc->more[0].constant);
}

STEP
step_global (STEP_REGISTERS)
{
  value contents = cell_of (pc->more[0].constant)->contents;
  if (UNLIKELY (contents == UNBOUND))
    goto refuse_unbound (STATE);
  goto produce (RESULT, 1, contents);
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
  goto mutate (STATE, following, 1, &cell->contents, fp[pc->a]);
}

STEP
step_set_global (STEP_REGISTERS)
{
  if (UNLIKELY (cell_of (pc->more[0].constant)->contents == UNBOUND))
    goto refuse_unbound (STATE);
  goto step_define_global (STATE, following);
}

STEP
step_free (STEP_REGISTERS)
{
  goto produce (RESULT, 0, procedure_of (fp[0])->free[pc->a]);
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
  goto produce (RESULT, 0, tag_address (hp - 2, TAG_OBJECT));
}

STEP
step_unbox (STEP_REGISTERS)
{
  goto produce (RESULT, 0, object_fields (fp[pc->a])[0]);
}

STEP
step_set_box (STEP_REGISTERS)
{
  goto mutate (STATE, following, 0, object_fields (fp[pc->a]), fp[pc->b]);
}

STEP
step_check_bound (STEP_REGISTERS)
{
  if (UNLIKELY (fp[pc->a] == UNBOUND))
    goto refuse_unbound (STATE);
  pc = after (pc, 1);
  goto FOLLOWING;
}

/* Make an object of TYPE from FIRST and the slots listed after an operand.  */
STEP
build (STEP_REGISTERS, enum type type, enum tag tag, value first)
{
  if (nursery_is_full (vm, hp))
    goto collect (STATE);
  size_t count = pc->a;
  value *object = hp;
  hp += 2 + count;
  object[0] = make_header (type, 1 + count);
  object[1] = first;
  gather (object + 2, fp, &pc->more[1], count);
  /* A branch is predicted, where arithmetic would make PC wait for COUNT.  */
  if (LIKELY (count - 1 < 4))
    goto produce (RESULT, 2, tag_address (object, tag));
  goto produce (RESULT, 1 + slot_list_words (count),
                tag_address (object, tag));
}

/* The operand is a procedure that has the right code.  */
STEP
step_closure (STEP_REGISTERS)
{
  goto build (RESULT, TYPE_PROCEDURE, TAG_PROCEDURE,
              (value)procedure_of (pc->more[0].constant)->code);
}

/* Tie the knot between closures that refer to each other.  */
STEP
step_set_free (STEP_REGISTERS)
{
  goto mutate (STATE, following, 0, &procedure_of (fp[pc->a])->free[pc->b],
               fp[pc->c]);
}
