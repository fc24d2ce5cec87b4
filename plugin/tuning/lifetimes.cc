#include "tuning/lifetimes.h"
#include "statements.h"
#include "jumps/jumps.h"
#include "segment.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Return the scope that declares VARIABLE, if that is SCOPE or one in it.  */
tree
find_scope (tree scope, tree variable)
{
  if (chain_member (variable, BLOCK_VARS (scope)))
    return scope;
  for (tree inner = BLOCK_SUBBLOCKS (scope); inner;
       inner = BLOCK_CHAIN (inner))
    if (tree found = find_scope (inner, variable))
      return found;
  return NULL_TREE;
}

} // namespace

block_set
reachable (block_set starts, const block_set &barriers)
{
  std::vector<basic_block> pending (starts.begin (), starts.end ());
  while (!pending.empty ())
    {
      basic_block block = pending.back ();
      pending.pop_back ();
      for (edge out : edges_of (block->succs))
        if (!barriers.count (out->dest) && starts.insert (out->dest).second)
          pending.push_back (out->dest);
    }
  return starts;
}

std::set<gimple *>
from_first_use (tree variable, const std::vector<variable_use> &uses)
{
  std::set<gimple *> found;
  block_set users, later;
  for (const variable_use &use : uses)
    if (use.variable == variable)
      {
        found.insert (use.stmt);
        users.insert (gimple_bb (use.stmt));
      }
  for (basic_block block : users)
    for (edge out : edges_of (block->succs))
      later.insert (out->dest);
  later = reachable (later);

  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    {
      bool has_begun = later.count (block);
      for (gimple *stmt : phis_and_statements (block))
        if ((has_begun = has_begun || found.count (stmt)))
          found.insert (stmt);
    }
  return found;
}

bool
ends_before (tree first, tree second)
{
  tree origin = DECL_ORIGIN (second);
  tree body = DECL_INITIAL (current_function_decl);
  tree inlined = find_scope (body, second);
  /* A segment that is inlined at the start of a chain comes back.  */
  return TREE_CODE (origin) == PARM_DECL && is_segment (DECL_CONTEXT (origin))
         && inlined && inlined_function_outer_scope_p (inlined)
         && !starts_chains ()
         && (TREE_CODE (first) == PARM_DECL
             || (find_scope (body, first) && !find_scope (inlined, first)));
}

#endif

} // namespace cbc
