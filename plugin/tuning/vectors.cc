/* Vectorize a segment's straight-line code only where that clearly pays.

   GCC counts instructions.  But what one segment computes the next needs at
   once, so the time that a value takes to get into a vector and out again is
   added to every step of the chain.  And two members that are neighbours are
   often set by different segments, which makes a load of both wait.

   A function that starts a chain takes structs apart for it, and may have its
   segments inlined, so it counts too.  */

#include "hooks.h"
#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_VECTOR_COSTS

namespace
{

/* Return how many times to count a statement of KIND on a TYPE.  */
int
weight (vect_cost_for_stmt kind, tree type)
{
  constexpr int slow = 4;
  bool moves_scalars = kind == vec_construct || kind == vec_to_scalar;
  bool touches_memory = kind == vector_load || kind == unaligned_load
                        || kind == vector_store || kind == unaligned_store;
  bool is_pair = type && VECTOR_TYPE_P (type)
                 && known_le (TYPE_VECTOR_SUBPARTS (type), 2u);
  return moves_scalars || (touches_memory && is_pair) ? slow : 1;
}

/* The target's costs, with our weights.  */
class weighted_costs : public vector_costs
{
public:
  weighted_costs (vec_info *region, vector_costs *target_costs)
      : vector_costs (region, false), m_target_costs (target_costs)
  {
  }

  unsigned
  add_stmt_cost (int count, vect_cost_for_stmt kind, stmt_vec_info stmt,
                 slp_tree node, tree type, int misalignment,
                 vect_cost_model_location where) override
  {
    int times = weight (kind, type);
    return m_target_costs->add_stmt_cost (count * times, kind, stmt, node,
                                          type, misalignment, where);
  }

  void
  finish_cost (const vector_costs *scalar_costs) override
  {
    m_target_costs->finish_cost (scalar_costs);
    m_costs[vect_prologue] = m_target_costs->prologue_cost ();
    m_costs[vect_body] = m_target_costs->body_cost ();
    m_costs[vect_epilogue] = m_target_costs->epilogue_cost ();
    vector_costs::finish_cost (scalar_costs);
  }

private:
  std::unique_ptr<vector_costs> m_target_costs;
};

vector_costs *
create_costs (vec_info *region, bool are_scalar)
{
  vector_costs *costs = previous<create_costs> (region, are_scalar);
  tree function = current_function_decl;
  return !are_scalar && is_a<bb_vec_info> (region) && is_tuned ()
                 && (is_segment (function) || is_starter (function))
             ? new weighted_costs (region, costs)
             : costs;
}

} // namespace

void
set_up_vector_costs ()
{
  wrap<create_costs> (targetm.vectorize.create_costs);
}

#endif

} // namespace cbc
