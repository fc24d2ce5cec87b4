/* Build the next state where the present one lies.

     struct state next = now;  next.count++;  goto step (next);

   If the struct is too large for registers, that copies it out of the area and
   back again.  Where no part of `now' is needed after `next' has changed it,
   the two can be one object, and only the increment is left.  */

#include "convention/splitting.h"
#include "hooks.h"
#include "tuning/lifetimes.h"
#include "tuning/tuning.h"
#include "tuning/variables.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Decides whether a local variable can live in a parameter, and moves it.  */
class tenancy
{
public:
  tenancy (tree local, tree parameter)
      : m_local (local), m_parameter (parameter), m_uses (variable_uses ()),
        m_lifetime (from_first_use (local, m_uses))
  {
  }

  /* Move the local in, and return true, if every use of the parameter comes
     before the local's use of the same bytes, or can be made to.  */
  bool
  try_to_move_in () const
  {
    std::vector<gimple *> late_reads;
    for (const variable_use &use : m_uses)
      if (use.variable == m_parameter && m_lifetime.count (use.stmt)
          && (use.what == variable_use::action::take_address
              || may_follow_write (m_local, use)))
        {
          if (!can_be_done_first (use))
            return false;
          late_reads.push_back (use.stmt);
        }
    do_first (late_reads);
    move_in ();
    return true;
  }

private:
  static void
  do_first (const std::vector<gimple *> &reads)
  {
    gimple_seq entry = nullptr;
    for (gimple *read : reads)
      {
        tree part = gimple_assign_rhs1 (read);
        tree type = TYPE_MAIN_VARIANT (TREE_TYPE (part));
        tree saved = is_gimple_reg_type (type) ? make_ssa_name (type)
                                               : create_tmp_var (type);
        append_copy (entry, saved, part);
        gimple_assign_set_rhs1 (read, saved);
        gimple_assign_set_rhs_code (read, TREE_CODE (saved));
        update_stmt (read);
      }
    if (entry)
      gsi_insert_seq_on_edge_immediate (
          single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)), entry);
  }

  void
  move_in () const
  {
    for (gimple *stmt : statements ())
      if (ends_life (stmt) || copies_same_part (stmt))
        delete_statement (stmt);
    basic_block block;
    FOR_EACH_BB_FN (block, cfun)
      rename_variable (block, m_local, m_parameter);
    update_ssa (compat::renumber_memory_states ());

    TREE_READONLY (m_parameter) = 0;
    TREE_ADDRESSABLE (m_parameter) |= TREE_ADDRESSABLE (m_local);
    SET_DECL_VALUE_EXPR (m_local, m_parameter);
    DECL_HAS_VALUE_EXPR_P (m_local) = 1;
  }

  bool
  ends_life (gimple *stmt) const
  {
    return gimple_clobber_p (stmt)
           && get_base_address (gimple_assign_lhs (stmt)) == m_local;
  }

  /* Whether STMT gives a part of the local the same part of the parameter.  */
  bool
  copies_same_part (gimple *stmt) const
  {
    if (!gimple_assign_single_p (stmt) || stmt_ends_bb_p (stmt)
        || gimple_has_volatile_ops (stmt))
      return false;
    compat::extent to = compat::extent_of (gimple_assign_lhs (stmt));
    compat::extent from = compat::extent_of (gimple_assign_rhs1 (stmt));
    return to.base == m_local && from.base == m_parameter
           && to.offset == from.offset && to.size == from.size;
  }

  /* Whether the part of VARIABLE that LATER refers to may have been changed
     before it, or by the same statement.  */
  bool
  may_follow_write (tree variable, const variable_use &later) const
  {
    constexpr unsigned most_steps = 1000;
    ao_ref part = same_part_of (variable, later.reference);
    bool found = false;
    auto visit = [&] (tree state) {
      gimple *stmt = SSA_NAME_DEF_STMT (state);
      if (!gimple_clobber_p (stmt)
          && (variable != m_local || m_lifetime.count (stmt))
          && (later.what == variable_use::action::write
              || !copies_same_part (stmt)))
        found = true;
      return found;
    };
    auto forward = [] (ao_ref *, tree state, void *data) {
      return (*static_cast<decltype (visit) *> (data)) (state);
    };
    tree state = gimple_vdef (later.stmt) ? gimple_vdef (later.stmt)
                                          : gimple_vuse (later.stmt);
    return !state
           || walk_aliased_vdefs (&part, state, forward, &visit, nullptr,
                                  nullptr, most_steps)
                  < 0
           || found;
  }

  /* Whether READ is of a part that could be saved on entry to the segment.  */
  bool
  can_be_done_first (const variable_use &read) const
  {
    return read.what == variable_use::action::read
           && gimple_assign_single_p (read.stmt)
           && int_size_in_bytes (TREE_TYPE (read.reference))
                  < int_size_in_bytes (TREE_TYPE (m_parameter))
           && !has_padding (TREE_TYPE (read.reference))
           && !gimple_has_volatile_ops (read.stmt)
           && !gimple_could_trap_p (read.stmt)
           && !contains (
               read.reference,
               [] (tree node) { return TREE_CODE (node) == SSA_NAME; })
           && !may_follow_write (m_parameter, read);
  }

  tree m_local, m_parameter;
  std::vector<variable_use> m_uses;
  /* The statements that can reach the local.  */
  std::set<gimple *> m_lifetime;
};

bool
is_plain_struct (tree variable)
{
  return TREE_CODE (TREE_TYPE (variable)) == RECORD_TYPE
         && !TREE_THIS_VOLATILE (variable) && !DECL_HAS_VALUE_EXPR_P (variable)
         && !is_overaligned (TREE_TYPE (variable));
}

trees
struct_parameters ()
{
  trees found;
  for (tree parameter : chain_elements (DECL_ARGUMENTS (cfun->decl)))
    if (is_plain_struct (parameter))
      found.push_back (parameter);
  return found;
}

/* Return the locals of PARAMETER's type, in the order of their first use.  */
trees
find_candidates (tree parameter)
{
  trees locals;
  std::set<tree> seen;
  for (gimple *stmt : statements ())
    if (tree to = gimple_get_lhs (stmt))
      if (tree local = get_base_address (to);
          local && VAR_P (local) && !is_global_var (local)
          && !DECL_HARD_REGISTER (local) && is_plain_struct (local)
          && DECL_ALIGN (local) <= DECL_ALIGN (parameter)
          && TYPE_MAIN_VARIANT (TREE_TYPE (local))
                 == TYPE_MAIN_VARIANT (TREE_TYPE (parameter))
          && seen.insert (local).second)
        locals.push_back (local);
  return locals;
}

/* Move what locals we can into PARAMETER.  Return whether there were any.  */
bool
find_tenants (tree parameter, int &attempts_left)
{
  bool has_changed = false;
  /* Those of its occupants whose address C may hold.  */
  trees lent;
  if (TREE_ADDRESSABLE (parameter))
    lent.push_back (parameter);
  for (tree local : find_candidates (parameter))
    {
      if (attempts_left-- <= 0)
        break;
      bool has_moved = std::all_of (lent.begin (), lent.end (),
                                    [=] (tree other) {
                                      return ends_before (other, local);
                                    })
                       && tenancy (local, parameter).try_to_move_in ();
      explain ("%s %s live in %s", name_of (local),
               has_moved ? "will" : "cannot", name_of (parameter));
      if (has_moved && TREE_ADDRESSABLE (local))
        lent.push_back (local);
      has_changed = has_changed || has_moved;
    }
  return has_changed;
}

unsigned
build_in_place ()
{
  /* Each attempt goes over the whole segment.  */
  int attempts_left = 64;
  if (!can_rearrange_variables ())
    return 0;
  bool has_changed = false;
  for (tree parameter : struct_parameters ())
    has_changed = find_tenants (parameter, attempts_left) || has_changed;
  return has_changed ? TODO_rebuild_alias : 0;
}

/* Skip two passes that come before ours.  In newer versions of GCC, `tailr'
   makes a loop of a goto to the segment itself even if it passes a struct,
   which it copies back; at its late run there is nothing to copy.
   `adjust_alignment' gives locals more alignment than the area has; expansion
   will do that for those that remain.  */
void
skip_early_passes (void *gate)
{
  if (!cfun || !current_pass->name)
    return;
  const char *early = cfun->after_inlining ? "adjust_alignment" : "tailr";
  if (strcmp (current_pass->name, early) == 0 && is_tuned_segment ()
      && !struct_parameters ().empty ())
    *static_cast<bool *> (gate) = false;
}

} // namespace

/* By then segments are inlined, short loops unrolled and most reads gone.  */
void
set_up_in_place_pass ()
{
  add_pass (compat::pass_kind::gimple, "cbc_in_place", PASS_POS_INSERT_BEFORE,
            "cselim", build_in_place);
  on_event (PLUGIN_OVERRIDE_GATE, skip_early_passes);
}

#endif

} // namespace cbc
