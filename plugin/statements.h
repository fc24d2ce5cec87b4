/* What the current function consists of, for the passes to go through.  The
   lists are copies, so a pass may change the function as it goes.  */

#ifndef CBC_STATEMENTS_H
#define CBC_STATEMENTS_H

#include "segment.h"

namespace cbc
{

/* Return its GIMPLE statements, or those of another BODY, block by block.  */
inline std::vector<compat::statement>
statements (function *body = cfun)
{
  std::vector<compat::statement> found;
  basic_block block;
  FOR_EACH_BB_FN (block, body)
    for (auto i = gsi_start_bb (block); !gsi_end_p (i); gsi_next (&i))
      found.push_back (gsi_stmt (i));
  return found;
}

/* Return the edges in LIST, a block's `preds' or `succs'.  */
template <class List>
std::vector<edge>
edges_of (List list)
{
  std::vector<edge> found;
  edge each;
  edge_iterator i;
  FOR_EACH_EDGE (each, i, list)
    found.push_back (each);
  return found;
}

inline bool
calls_segment (compat::statement stmt)
{
  tree type = is_gimple_call (stmt) ? compat::called_type (stmt) : NULL_TREE;
  return type && is_segment_type (type);
}

inline bool
is_start_marker (compat::statement stmt)
{
  return gimple_code (stmt) == GIMPLE_ASM
         && strcmp (compat::asm_text (stmt), start_marker) == 0;
}

inline bool
is_in_loop (compat::statement stmt)
{
  const auto *innermost = gimple_bb (stmt)->loop_father;
  return current_loops && innermost && loop_outer (innermost);
}

/* Return how many statements BLOCK has, not counting the debugger's.  */
inline unsigned
count_statements (basic_block block)
{
  unsigned count = 0;
  for (auto i = gsi_start_bb (block); !gsi_end_p (i); gsi_next (&i))
    count += !is_gimple_debug (gsi_stmt (i));
  return count;
}

/* Return its RTL instructions, with the labels and notes among them.  */
inline std::vector<compat::insn>
instructions ()
{
  std::vector<compat::insn> found;
  for (compat::insn insn = get_insns (); insn; insn = NEXT_INSN (insn))
    found.push_back (insn);
  return found;
}

/* In a segment, these tell a goto from a call that comes back.  */

inline bool
is_jump (compat::insn insn)
{
  return CALL_P (insn) && SIBLING_CALL_P (insn);
}

inline bool
is_call (compat::insn insn)
{
  return CALL_P (insn) && !SIBLING_CALL_P (insn);
}

inline std::vector<compat::insn>
jumps ()
{
  std::vector<compat::insn> found;
  for (compat::insn insn : instructions ())
    if (is_jump (insn))
      found.push_back (insn);
  return found;
}

} // namespace cbc

#endif
