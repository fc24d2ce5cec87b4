/* Do not store a member that travels in a register.

   A struct with an array is passed twice over: whole, and as those members.
   The next segment never looks for them in the first, but GCC cannot know
   that.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "jumps/jumps.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Whether STMT is a goto that passes PLACE, but only where it is vacant.  */
bool
passes_in_vain (gimple *stmt, tree place)
{
  compat::extent part = compat::extent_of (place);
  bool is_passed = false;
  for (auto [argument, type] : typed_arguments (stmt))
    if (argument == part.base && is_vacant (type, part.offset, part.size))
      is_passed = true;
    else if (AGGREGATE_TYPE_P (TREE_TYPE (argument))
             && (get_base_address (argument) == part.base
                 || !DECL_P (get_base_address (argument))))
      return false;
  return is_passed && is_goto (stmt);
}

/* Whether what STORE sets may be read before the segment is over.  */
bool
may_be_read (gimple *store)
{
  constexpr size_t most_states = 256;
  tree place = gimple_assign_lhs (store);
  ao_ref bytes = same_part_of (get_base_address (place), place);
  std::set<tree> seen = { gimple_vdef (store) };
  for (trees pending = { gimple_vdef (store) }; !pending.empty ();)
    {
      tree state = pending.back ();
      pending.pop_back ();
      use_operand_p use;
      imm_use_iterator i;
      FOR_EACH_IMM_USE_FAST (use, i, state)
        {
          gimple *stmt = USE_STMT (use);
          tree next;
          if (gimple_code (stmt) == GIMPLE_PHI)
            next = gimple_phi_result (stmt);
          else if (passes_in_vain (stmt, place))
            continue;
          else if (ref_maybe_used_by_stmt_p (stmt, &bytes))
            return true;
          else if (stmt_kills_ref_p (stmt, place))
            continue;
          else
            next = gimple_vdef (stmt);
          if (next && seen.insert (next).second)
            pending.push_back (next);
        }
      if (seen.size () > most_states)
        return true;
    }
  return false;
}

/* Return the segment's variables that it passes with members left out.  */
std::set<tree>
find_carriers ()
{
  std::set<tree> variables;
  for (gimple *stmt : statements ())
    for (auto [argument, type] : typed_arguments (stmt))
      if (has_vacancies (type))
        variables.insert (argument);
  return variables;
}

unsigned
delete_vain_stores ()
{
  if (!can_rearrange_variables ())
    return 0;
  std::set<tree> carriers = find_carriers ();
  if (carriers.empty ())
    return 0;
  for (const variable_use &use : variable_uses ())
    if (use.what == variable_use::action::write
        && carriers.count (use.variable) && gimple_assign_single_p (use.stmt)
        && !gimple_has_volatile_ops (use.stmt) && !stmt_ends_bb_p (use.stmt)
        && compat::extent_of (use.reference).base && !may_be_read (use.stmt))
      {
        explain ("a store to %s is in vain", name_of (use.variable));
        delete_statement (use.stmt);
      }
  return 0;
}

} // namespace

/* That pass puts members back in a struct before it is passed.  */
void
set_up_vacancy_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_vacancies", PASS_POS_INSERT_AFTER,
            "sra", delete_vain_stores);
}

#endif

} // namespace cbc
