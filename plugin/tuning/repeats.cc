/* A state machine stays in one state for a run of input, but an interpreter
   does not.  The table tells them apart: a table of opcodes serves all its
   segments, and names each once.  */

#include "tuning/guesses.h"

namespace cbc
{

#if CBC_TUNES_GIMPLE

namespace
{

/* Return the static variable that REFERENCE is an element of, or null.  */
varpool_node *
table_of (tree reference)
{
  tree base = get_base_address (reference);
  return base && VAR_P (base) && is_global_var (base)
                 && TREE_CODE (TREE_TYPE (base)) == ARRAY_TYPE
             ? varpool_node::get (base)
             : nullptr;
}

bool
has_variable_index (tree reference)
{
  for (; handled_component_p (reference);
       reference = TREE_OPERAND (reference, 0))
    if (TREE_CODE (reference) == ARRAY_REF
        && TREE_CODE (TREE_OPERAND (reference, 1)) != INTEGER_CST)
      return true;
  return false;
}

/* What this file puts in a table, and who reads it.  It holds the numbers of
   declarations, which the garbage collector cannot take away.  */
class table_survey
{
public:
  /* The current function reads TABLE.  */
  explicit table_survey (varpool_node *table)
      : m_only_reader (DECL_UID (current_function_decl))
  {
    if (DECL_INITIAL (table->decl))
      add_entries (DECL_INITIAL (table->decl), 1);
    ipa_ref *use;
    for (unsigned i = 0; table->iterate_referring (i, use); i++)
      if (use->use == IPA_REF_STORE && use->stmt
          && gimple_assign_single_p (use->stmt))
        add_store (use->stmt);
      else if (use->referring->decl != current_function_decl)
        m_only_reader.reset ();
  }

  bool
  is_likely_to_repeat (tree segment) const
  {
    auto entries = m_entries.find (DECL_UID (segment));
    return entries != m_entries.end ()
           && (entries->second >= several
               || m_only_reader == DECL_UID (segment));
  }

private:
  static constexpr int several = 2;

  void
  add_store (gimple *store)
  {
    m_seen.clear ();
    add_entries (gimple_assign_rhs1 (store),
                 has_variable_index (gimple_assign_lhs (store)) ? several : 1);
  }

  /* Count each function that VALUE may be or hold, TIMES times.  */
  void
  add_entries (tree value, int times)
  {
    STRIP_NOPS (value);
    unsigned i;
    tree index, element;
    if (TREE_CODE (value) == ADDR_EXPR
        && TREE_CODE (TREE_OPERAND (value, 0)) == FUNCTION_DECL)
      m_entries[DECL_UID (TREE_OPERAND (value, 0))] += times;
    else if (TREE_CODE (value) == CONSTRUCTOR)
      FOR_EACH_CONSTRUCTOR_ELT (CONSTRUCTOR_ELTS (value), i, index, element)
        add_entries (element, index && TREE_CODE (index) == RANGE_EXPR
                                  ? several
                                  : times);
    else if (TREE_CODE (value) == SSA_NAME && m_seen.insert (value).second)
      add_sources (SSA_NAME_DEF_STMT (value), times);
  }

  void
  add_sources (gimple *definition, int times)
  {
    if (gimple_code (definition) == GIMPLE_PHI)
      for (unsigned i = 0; i < gimple_phi_num_args (definition); i++)
        add_entries (gimple_phi_arg_def (definition, i), times);
    else if (gimple_assign_single_p (definition))
      add_entries (gimple_assign_rhs1 (definition), times);
  }

  std::map<unsigned, int> m_entries;
  std::optional<unsigned> m_only_reader;
  std::set<tree> m_seen;
};

const table_survey &
survey (varpool_node *table)
{
  static std::map<unsigned, table_survey> surveys;
  return surveys.try_emplace (DECL_UID (table->decl), table).first->second;
}

} // namespace

bool
is_likely_to_repeat (tree source)
{
  varpool_node *table
      = has_variable_index (source) ? table_of (source) : nullptr;
  return table && survey (table).is_likely_to_repeat (current_function_decl);
}

#endif

} // namespace cbc
