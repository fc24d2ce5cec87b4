/* Follow the environment through the parameters of the segments that it comes
   to.  A goto through a pointer could take it anywhere, so we also keep track
   of the parameters that are sure to be `__return'.  */

#include "tuning/confinement.h"
#include "jumps/jumps.h"
#include "statements.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

using names = std::set<tree>;

/* What a function is given, as SSA names.  */
struct arrival
{
  names may_be_environment, must_be_return;

  bool
  operator<(const arrival &other) const
  {
    return std::tie (may_be_environment, must_be_return)
           < std::tie (other.may_be_environment, other.must_be_return);
  }
};

/* Return the values that STMT takes its result from, if it only copies.  */
trees
copied_values (gimple *stmt)
{
  trees values;
  if (is_a<gphi *> (stmt))
    for (unsigned i = 0; i < gimple_phi_num_args (stmt); i++)
      values.push_back (gimple_phi_arg_def (stmt, i));
  else if (is_gimple_assign (stmt)
           && TREE_CODE (gimple_assign_lhs (stmt)) == SSA_NAME
           && is_gimple_val (gimple_assign_rhs1 (stmt))
           && POINTER_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)))
           && (gimple_assign_single_p (stmt) || gimple_assign_cast_p (stmt)))
    values.push_back (gimple_assign_rhs1 (stmt));
  return values;
}

bool
is_helper (tree address, helper_role role)
{
  return address && TREE_CODE (address) == ADDR_EXPR
         && TREE_CODE (TREE_OPERAND (address, 0)) == FUNCTION_DECL
         && owner_of (TREE_OPERAND (address, 0), role);
}

/* Whether VALUE is `__return', given that the names in KNOWN are.  */
bool
is_return (tree value, names known)
{
  for (trees pending = { value }; !pending.empty ();)
    {
      tree next = pending.back ();
      pending.pop_back ();
      if (!known.insert (next).second || is_helper (next, helper_role::exit))
        continue;
      trees sources = TREE_CODE (next) == SSA_NAME
                          ? copied_values (SSA_NAME_DEF_STMT (next))
                          : trees ();
      if (sources.empty ())
        return false;
      pending.insert (pending.end (), sources.begin (), sources.end ());
    }
  return true;
}

/* Return the statements that use the values in TRACKED, other than to copy
   them.  The copies are added to TRACKED.  */
std::set<gimple *>
follow_copies (names &tracked)
{
  std::set<gimple *> users;
  for (trees pending (tracked.begin (), tracked.end ()); !pending.empty ();)
    {
      tree name = pending.back ();
      pending.pop_back ();
      use_operand_p use;
      imm_use_iterator i;
      FOR_EACH_IMM_USE_FAST (use, i, name)
        if (gimple *user = USE_STMT (use); copied_values (user).empty ())
          users.insert (user);
        else if (tree copy = is_a<gphi *> (user) ? gimple_phi_result (user)
                                                 : gimple_assign_lhs (user);
                 tracked.insert (copy).second)
          pending.push_back (copy);
    }
  return users;
}

/* Return what the target of CALL is given, or nothing if we cannot see what it
   does with the environment.  */
std::optional<arrival>
pass_on (gimple *call, const arrival &from)
{
  tree target = gimple_call_fndecl (call);
  if (!is_settled (target) || !gimple_in_ssa_p (DECL_STRUCT_FUNCTION (target))
      || !is_segment (target))
    return {};
  trees parameters = chain_elements (DECL_ARGUMENTS (target));
  if (parameters.size () != gimple_call_num_args (call))
    return {};
  arrival to;
  for (size_t i = 0; i < parameters.size (); i++)
    {
      tree argument = gimple_call_arg (call, i);
      bool is_environment = from.may_be_environment.count (argument);
      if (!is_gimple_reg (parameters[i]))
        {
          if (is_environment)
            return {};
        }
      else if (tree name = ssa_default_def (DECL_STRUCT_FUNCTION (target),
                                            parameters[i]))
        {
          if (is_environment)
            to.may_be_environment.insert (name);
          else if (is_return (argument, from.must_be_return))
            to.must_be_return.insert (name);
        }
    }
  return to;
}

/* Whether STMT is a goto within the owner's chain, or the one into it.  */
bool
continues_chain (gimple *stmt, bool is_in_owner)
{
  return is_in_owner
             ? is_gimple_call (stmt)
                   && is_helper (gimple_call_fn (stmt), helper_role::entry)
             : is_goto (stmt);
}

class search
{
public:
  /* IS_OWNER says that the function is the environment's own.  */
  bool
  stays_in_chain (arrival given, bool is_owner)
  {
    /* Beside a longer chain, the landing would cost next to nothing.  */
    constexpr size_t most_arrivals = 64;
    if (!m_seen.insert (given).second)
      return true;
    if (m_seen.size () > most_arrivals)
      return false;
    for (gimple *user : follow_copies (given.may_be_environment))
      if (!is_gimple_debug (user)
          && !(continues_chain (user, is_owner) && stays_after (user, given)))
        return false;
    return true;
  }

private:
  bool
  stays_after (gimple *call, const arrival &from)
  {
    if (is_return (gimple_call_fn (call), from.must_be_return))
      return true;
    std::optional<arrival> next = pass_on (call, from);
    return next && stays_in_chain (*next, false);
  }

  std::set<arrival> m_seen;
};

} // namespace

bool
is_confined (tree environment)
{
  return search ().stays_in_chain ({ { environment }, {} }, true);
}

#endif

} // namespace cbc
