/* Global variables, as the compiler and the libraries need them.  */

#include "vm/code.h"

PRIMITIVE (make_cell, "%make-cell", 2, 2)
{
  return make_cell (vm, args[0], UNBOUND, args[1]);
}

PRIMITIVE (is_cell, "%cell?", 1, 1)
{
  return make_boolean (has_type (args[0], TYPE_CELL));
}

PRIMITIVE (cell_name, "%cell-name", 1, 1) { return cell_of (args[0])->name; }

PRIMITIVE (cell_home, "%cell-home", 1, 1) { return cell_of (args[0])->home; }

PRIMITIVE (cell_value, "%cell-value", 1, 1)
{
  return cell_of (args[0])->contents;
}

PRIMITIVE (cell_set, "%cell-set!", 2, 2)
{
  assign_cell (vm, args[0], args[1]);
  return UNSPECIFIED;
}

/* The value that the compiler may assume of a cell, or false.  */
PRIMITIVE (cell_steady_value, "%cell-steady-value", 1, 1)
{
  return cell_of (args[0])->state == make_fixnum (CELL_CHANGING)
             ? FALSE_VALUE
             : cell_of (args[0])->contents;
}

static value
advance_state (value cell, enum cell_state state)
{
  if (cell_of (cell)->state == make_fixnum (CELL_STEADY))
    cell_of (cell)->state = make_fixnum (state);
  return UNSPECIFIED;
}

PRIMITIVE (cell_inlined, "%cell-inlined!", 1, 1)
{
  return advance_state (args[0], CELL_INLINED);
}

PRIMITIVE (cell_changing, "%cell-changing!", 1, 1)
{
  return advance_state (args[0], CELL_CHANGING);
}

/* What a variable holds before its definition.  */
PRIMITIVE (unbound, "%unbound", 0, 0) { return UNBOUND; }
