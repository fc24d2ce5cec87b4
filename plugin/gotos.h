/* The gotos of a function that has just been parsed: what the checks read,
   and what the environment and the lowering rewrite.  */

#ifndef CBC_GOTOS_H
#define CBC_GOTOS_H

#include "trees.h"

namespace cbc
{

struct goto_site
{
  /* The COMPOUND_EXPR that stands for the goto.  */
  tree statement;
  /* The call; or, if GCC has folded a call to C, what is left of it.  */
  tree call;
  /* What the source calls, however CALL is rewritten; null if folded.  */
  tree written_target;
  location_t location;

  /* In a C function: what to do before the chain and when it ends, and what
     to return then instead of zero.  Each may be null.  */
  tree before, after, result;

  bool targets_segment () const;
  void replace_with (tree replacement) const;
};

struct parsed_function
{
  tree decl;
  std::vector<goto_site> gotos;
  /* The nested functions that are defined directly in it.  */
  trees nested;
  bool has_cleanups;
};

parsed_function scan_function (tree decl);

/* Return a goto that makes CALL, as the parser would have left it.  */
tree make_goto (tree call);

/* Whether NODE is a call to a segment that has not been lowered.  */
bool is_segment_call (const_tree node);

} // namespace cbc

#endif
