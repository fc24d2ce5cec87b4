#include "tuning/variables.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

template <variable_use::action What>
bool
note_use (gimple *stmt, tree base, tree reference, void *found)
{
  tree variable = get_base_address (base);
  if (variable && auto_var_in_fn_p (variable, current_function_decl)
      && (VAR_P (variable) || TREE_CODE (variable) == PARM_DECL))
    static_cast<std::vector<variable_use> *> (found)->push_back (
        { stmt, variable, reference, What });
  return false;
}

/* Return whether OPERAND mentioned FROM.  */
bool
rename_in (tree &operand, tree from, tree to)
{
  if (!operand
      || !contains (operand, [=] (tree node) { return node == from; }))
    return false;
  operand = unshare_expr (operand);
  walk (operand, [=] (tree &node) {
    if (node == from)
      node = to;
    return true;
  });
  return true;
}

} // namespace

std::vector<gimple *>
phis_and_statements (basic_block block)
{
  std::vector<gimple *> all = compat::phi_nodes_of (block);
  for (auto i = gsi_start_bb (block); !gsi_end_p (i); gsi_next (&i))
    all.push_back (gsi_stmt (i));
  return all;
}

std::vector<variable_use>
variable_uses ()
{
  using action = variable_use::action;
  std::vector<variable_use> found;
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    for (gimple *stmt : phis_and_statements (block))
      if (!is_gimple_debug (stmt) && !gimple_clobber_p (stmt))
        walk_stmt_load_store_addr_ops (stmt, &found, note_use<action::read>,
                                       note_use<action::write>,
                                       note_use<action::take_address>);
  return found;
}

/* A longjmp takes paths that we do not see, AddressSanitizer has marked where
   each variable's life begins and ends, and what -fipa-pta has found about
   pointers is never recomputed.  */
bool
can_rearrange_variables ()
{
  return is_tuned_segment () && !cfun->calls_setjmp
         && !cfun->has_nonlocal_label && !compat::sanitizes_addresses ()
         && !cfun->gimple_df->ipa_pta;
}

void
rename_variable (basic_block block, tree from, tree to)
{
  for (gimple *stmt : phis_and_statements (block))
    if (auto *phi = dyn_cast<gphi *> (stmt))
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
        rename_in (*gimple_phi_arg_def_ptr (phi, i), from, to);
    else
      for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
        if (rename_in (*gimple_op_ptr (stmt, i), from, to))
          update_stmt (stmt);
}

ao_ref
same_part_of (tree variable, tree reference)
{
  ao_ref part;
  ao_ref_init (&part, reference);
  ao_ref_base (&part);
  part.base = variable;
  part.ref = NULL_TREE;
  part.ref_alias_set = part.base_alias_set = 0;
  return part;
}

bool
has_padding (tree type)
{
  if (TREE_CODE (type) == ARRAY_TYPE)
    return has_padding (TREE_TYPE (type));
  if (TREE_CODE (type) != RECORD_TYPE)
    return false;
  HOST_WIDE_INT filled = 0;
  for (tree field : chain_elements (TYPE_FIELDS (type)))
    if (TREE_CODE (field) == FIELD_DECL && DECL_SIZE (field)
        && !DECL_BIT_FIELD_TYPE (field) && !has_padding (TREE_TYPE (field)))
      filled += int_size_in_bytes (TREE_TYPE (field));
  return filled != int_size_in_bytes (type);
}

void
append_copy (gimple_seq &sequence, tree to, tree from)
{
  auto append = [&] (tree left, tree right) {
    gimple *stmt = gimple_build_assign (left, right);
    gimple_seq_add_stmt_without_update (&sequence, stmt);
    return left;
  };
  if (is_gimple_reg_type (TREE_TYPE (from)) && TREE_CODE (to) != SSA_NAME)
    from = append (make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (from))), from);
  append (to, from);
}

void
delete_statement (gimple *stmt)
{
  gimple_stmt_iterator position = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&position, true);
  release_defs (stmt);
}

#endif

} // namespace cbc
