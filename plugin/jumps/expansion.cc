/* Expand a call to a segment into RTL.

   GCC gives up on a tail call if the arguments need more stack than the
   caller's did, or overwrite one another.  Here neither can happen.  The start
   of a chain reserves an area of fixed size, in which every segment of the
   chain finds its stack arguments; all arguments are read before any is
   stored; and we store them ourselves, so that expand_call sees only those in
   registers.  The result is checked: a jump or an error, never a call.

   The way into the expander is a call to a made-up built-in function of the
   target.  Its arguments are a null pointer of the segment's type, the segment
   and its arguments, and then any of those again that are to be computed where
   the program has them: GCC would move an expression with a single use here.
   A start that can be resumed has its resumption point there instead.  */

#include "convention/moves.h"
#include "convention/splitting.h"
#include "hooks.h"
#include "jumps/jumps.h"
#include "jumps/resumption.h"
#include "segment.h"
#include "target/target.h"
#include "tuning/tuning.h"

namespace cbc
{

namespace
{

constexpr char jump_builtin[] = "cbc jump";
constexpr char start_builtin[] = "cbc start";

/* Return a variable of type TYPE that has the present value of VALUE.  */
tree
hold (tree value, tree type)
{
  tree variable = make_tree (type, compat::temporary_place (type));
  expand_assignment (variable, value, false);
  return variable;
}

/* Copy a struct for a parameter of type TYPE, without its vacant members.  */
void
copy_struct (rtx to, rtx from, tree type)
{
  /* More would take longer than the wait that they avoid.  */
  constexpr size_t most_moves = 24;
  std::vector<move> moves;
  if (is_tuned () && MEM_P (from)
      && MEM_ALIGN (from)
             >= std::min<unsigned> (TYPE_ALIGN (type), BITS_PER_WORD))
    moves = plan_moves (type, most_moves);
  if (moves.empty ())
    emit_block_move (to, from, GEN_INT (int_size_in_bytes (type)),
                     BLOCK_OP_CALL_PARM);
  for (auto [offset, size] : moves)
    if (!is_vacant (type, offset * BITS_PER_UNIT, size * BITS_PER_UNIT))
      {
        machine_mode mode = TYPE_MODE (unsigned_type_of_size (size));
        rtx value = copy_to_reg (
            validize_mem (compat::part_of_memory (from, mode, offset)));
        emit_move_insn (
            validize_mem (compat::part_of_memory (to, mode, offset)), value);
      }
}

bool
is_computed (tree value)
{
  return optimize && TREE_CODE (value) == SSA_NAME
         && !SSA_NAME_IS_DEFAULT_DEF (value);
}

/* AddressSanitizer's epilogue will not run, so lift the poison that the next
   segment's frame would meet.  */
void
unpoison_frame ()
{
  tree bottom = make_tree (ptr_type_node, copy_to_reg (stack_pointer_rtx));
  tree top = make_tree (ptr_type_node, copy_to_reg (virtual_cfa_rtx));
  tree size = fold_build2 (MINUS_EXPR, size_type_node,
                           fold_convert (size_type_node, top),
                           fold_convert (size_type_node, bottom));
  tree function
      = library_function ("__asan_unpoison_stack_memory", void_type_node,
                          { ptr_type_node, size_type_node });
  expand_call (make_call (UNKNOWN_LOCATION, function, { bottom, size }),
               const0_rtx, true);
}

/* Return why no goto can be a jump in the current function, or null.  */
const char *
obstacle_to_jumping ()
{
  if (flag_split_stack)
    return "-fsplit-stack moves the argument area";
  if (compat::tags_stack_memory ())
    return "-fsanitize=hwaddress clears the frame's tags only at a return";
  return nullptr;
}

class transfer
{
public:
  explicit transfer (tree builtin_call) : m_builtin_call (builtin_call)
  {
    trees operands = call_arguments (builtin_call);
    m_type = TREE_TYPE (TREE_TYPE (operands[0]));
    m_target = operands[1];
    auto extras = operands.begin () + 2 + parameter_types (m_type).size ();
    m_arguments.assign (operands.begin () + 2, extras);
    m_extras.assign (extras, operands.end ());
    if (TREE_CODE (m_target) == ADDR_EXPR
        && TREE_CODE (TREE_OPERAND (m_target, 0)) == FUNCTION_DECL)
      m_segment = TREE_OPERAND (m_target, 0);
    m_abi = abi_of (m_type);
    m_layout = place_values (types_of (m_arguments), m_abi, m_segment);
  }

  void
  jump ()
  {
    const char *obstacle = obstacle_to_jumping ();
    if (obstacle || (obstacle = obstacle_to_passing ()))
      return refuse_jump (location (), obstacle);

    note_jump (m_segment, m_layout);
    m_area = crtl->args.internal_arg_pointer;
    read_operands ();
    if (compat::sanitizes_addresses ())
      unpoison_frame ();
    tree call = make_register_call ();
    /* Some targets cannot jump through the PLT, but can through a pointer.  */
    if (!m_segment || !targetm.function_ok_for_sibcall (m_segment, call))
      {
        m_target = hold (m_target, TREE_TYPE (m_target));
        call = make_register_call ();
        if (!targetm.function_ok_for_sibcall (NULL_TREE, call))
          return refuse_jump (location (),
                              m_segment ? "this target has no tail call from "
                                          "here to that segment"
                                        : "this target has no tail call from "
                                          "here through a pointer");
      }
    store_in_area ();
    keep_order_of_updates ();

    scoped_value<int> allowed (flag_optimize_sibling_calls, 1);
    CALL_EXPR_TAILCALL (call) = 1;
    compat::require_tail_call (call);
    compat::insn insn = emit (call);
    if (insn && !SIBLING_CALL_P (insn) && !seen_error ())
      refuse_jump (location (), "the target does not allow it here");
    /* If GCC has dropped the statement's tail-call flag, it finds the jump
       only in the middle of a block.  */
    emit_use (stack_pointer_rtx);
  }

  void
  start ()
  {
    if (const char *obstacle = obstacle_to_passing ())
      return error_at (location (), "cannot start a chain: %s", obstacle);

    read_operands ();
    m_area = virtual_outgoing_args_rtx;
    footprint chain = footprint_of_chain (m_segment, m_layout, m_abi);
    rtx pushed = reserve_area (chain.area);
    store_in_area ();
    compat::insn insn = emit (make_register_call ());
    if (pushed)
      adjust_stack (pushed);

#if CBC_TUNES_GIMPLE
    if (insn && !m_extras.empty ())
      return prepare_resumption (insn, { m_extras[0], m_extras[1] });
#endif
    if (insn)
      for (unsigned regno : chain.registers)
        compat::add_to_usage (
            insn, gen_rtx_CLOBBER (VOIDmode, gen_rtx_REG (word_mode, regno)));
  }

private:
  location_t
  location () const
  {
    return EXPR_LOCATION (m_builtin_call);
  }

  const char *
  obstacle_to_passing () const
  {
    if (m_layout.area_used > reserved_area (m_abi))
      return "its arguments exceed -fplugin-arg-cbc-arg-area";
    if (m_layout.area_used > 0 && compat::register_save_area (m_type) > 0)
      return "this target's ABI keeps stack space for arguments in registers";
    return nullptr;
  }

  /* Return the part of the area that argument INDEX goes to.  */
  rtx
  slot (size_t index) const
  {
    const placement &place = m_layout.values[index];
    rtx memory = gen_rtx_MEM (place.mode,
                              compat::offset_address (m_area, place.offset));
    if (place.offset % (PARM_BOUNDARY / BITS_PER_UNIT) == 0)
      set_mem_align (memory, PARM_BOUNDARY);
    if (place.mode == BLKmode)
      compat::set_memory_size (
          memory, int_size_in_bytes (TREE_TYPE (m_arguments[index])));
    return memory;
  }

  /* Whether argument INDEX is a parameter of ours that is in its slot.  */
  bool
  is_in_place (size_t index) const
  {
    tree value = m_arguments[index];
    rtx home = NULL_RTX;
    if (TREE_CODE (value) == PARM_DECL)
      home = DECL_RTL_IF_SET (value);
    else if (TREE_CODE (value) == SSA_NAME && SSA_NAME_IS_DEFAULT_DEF (value)
             && SSA_NAME_VAR (value)
             && TREE_CODE (SSA_NAME_VAR (value)) == PARM_DECL)
      home = DECL_INCOMING_RTL (SSA_NAME_VAR (value));
    return m_area && home && MEM_P (home)
           && GET_MODE (home) == m_layout.values[index].mode
           && rtx_equal_p (XEXP (home, 0), XEXP (slot (index), 0));
  }

  /* Whether storing in the area could change VALUE, which is in memory.  */
  bool
  may_be_in_area (tree value) const
  {
    tree base = get_base_address (value);
    return m_area && !(base && TREE_CODE (base) == VAR_DECL);
  }

  /* Put the operands where storing in the area cannot change them.  That is
     the area of the running chain; at a start M_AREA is not set yet.  */
  void
  read_operands ()
  {
    if (!m_segment || !target::can_use_plt ())
      m_target = hold (m_target, TREE_TYPE (m_target));
    if (tree chain = CALL_EXPR_STATIC_CHAIN (m_builtin_call))
      m_static_chain = hold (chain, TREE_TYPE (chain));

    for (size_t i = 0; i < m_arguments.size (); i++)
      {
        tree value = m_arguments[i], type = TREE_TYPE (value);
        const placement &place = m_layout.values[i];
        if (place.where != placement::kind::area)
          m_register_values.push_back (
              hold (value, type_passed_at (type, place)));
        else if (is_in_place (i))
          m_area_values.emplace_back (i, NULL_RTX);
        else if (place.mode == BLKmode && !may_be_in_area (value))
          m_area_values.emplace_back (i, expand_normal (value));
        else
          m_area_values.emplace_back (i, expand_normal (hold (value, type)));
      }
  }

  /* A program updates its state in an order that needs few registers.  Keep
     the combiner from moving each update down to the load of its argument
     register, as those come in another order.  */
  void
  keep_order_of_updates () const
  {
    auto held = m_register_values.begin ();
    for (size_t i = 0; i < m_arguments.size (); i++)
      if (m_layout.values[i].where != placement::kind::area)
        if (rtx value = expand_normal (*held++);
            is_computed (m_arguments[i]) && REG_P (value))
          emit_use (value);
  }

  /* Return by how much the stack pointer had to be moved, or null.  */
  rtx
  reserve_area (HOST_WIDE_INT size) const
  {
    if (ACCUMULATE_OUTGOING_ARGS)
      {
        size += compat::register_save_area (m_type);
        if (compat::constant (crtl->outgoing_args_size) < size)
          crtl->outgoing_args_size = size;
        return NULL_RTX;
      }

    /* Leave the stack aligned, or expand_call would move it again.  */
    do_pending_stack_adjust ();
    HOST_WIDE_INT unit = std::max<unsigned> (crtl->preferred_stack_boundary,
                                             PREFERRED_STACK_BOUNDARY)
                         / BITS_PER_UNIT;
    HOST_WIDE_INT depth = compat::constant (stack_pointer_delta);
    size = CEIL (depth + size, unit) * unit - depth;
    anti_adjust_stack (GEN_INT (size));
    crtl->need_drap = true;
    if (compat::reports_stack_usage ()
        && compat::constant (current_function_pushed_stack_size) < size)
      current_function_pushed_stack_size = size;
    return GEN_INT (size);
  }

  void
  store_in_area () const
  {
    for (auto [index, value] : m_area_values)
      {
        if (!value)
          continue;
        tree type = TREE_TYPE (m_arguments[index]);
        machine_mode mode = m_layout.values[index].mode;
        if (mode == BLKmode)
          copy_struct (slot (index), value, parameter_types (m_type)[index]);
        else
          emit_move_insn (validize_mem (slot (index)),
                          convert_modes (mode, TYPE_MODE (type), value,
                                         TYPE_UNSIGNED (type)));
      }
    do_pending_stack_adjust ();
  }

  tree
  make_register_call () const
  {
    tree type = make_lowered_segment_type (
        make_list (types_of (m_register_values), void_list_node), m_abi);
    tree call = make_call (
        location (), build1 (NOP_EXPR, build_pointer_type (type), m_target),
        m_register_values);
    CALL_EXPR_STATIC_CHAIN (call) = m_static_chain;
    return call;
  }

  /* Expand CALL and return its instruction, or null if GCC knows that the rest
     of the chain does nothing.  */
  compat::insn
  emit (tree call) const
  {
    compat::insn before = get_last_insn ();
    expand_call (call, const0_rtx, true);
    for (compat::insn insn = get_last_insn (); insn != before;
         insn = PREV_INSN (insn))
      if (CALL_P (insn))
        {
          for (auto [index, value] : m_area_values)
            compat::add_to_usage (insn, gen_rtx_USE (VOIDmode, slot (index)));
          return insn;
        }
    return nullptr;
  }

  tree m_builtin_call;
  tree m_type, m_target, m_static_chain = NULL_TREE;
  /* The target, if it is known.  */
  tree m_segment = NULL_TREE;
  trees m_arguments, m_extras;
  chain_abi m_abi;
  layout m_layout;

  rtx m_area = NULL_RTX;
  trees m_register_values;
  /* By index of argument; null for one that is in place.  */
  std::vector<std::pair<size_t, rtx>> m_area_values;
};

rtx
expand_machine_builtin (tree call, rtx target, rtx subtarget,
                        machine_mode mode, int ignore)
{
  const char *name = name_of (get_callee_fndecl (call));
  if (strcmp (name, jump_builtin) == 0)
    transfer (call).jump ();
  else if (strcmp (name, start_builtin) == 0)
    transfer (call).start ();
  else
    return previous<expand_machine_builtin> (call, target, subtarget, mode,
                                             ignore);
  return const0_rtx;
}

} // namespace

void
set_up_expansion ()
{
  wrap<expand_machine_builtin> (targetm.expand_builtin);
}

compat::statement
make_transfer (transfer_kind kind, compat::statement call)
{
  bool is_jump = kind == transfer_kind::jump;
  tree builtin
      = build_fn_decl (is_jump ? jump_builtin : start_builtin,
                       build_function_type (void_type_node, NULL_TREE));
  TREE_NOTHROW (builtin)
      = !is_jump && (gimple_call_flags (call) & ECF_NOTHROW);
  DECL_STATIC_CHAIN (builtin) = gimple_call_chain (call) != NULL_TREE;
  compat::set_builtin_class (builtin, BUILT_IN_MD);

  call_parts parts = parts_of_call (call);
  trees arguments, types;
  for (auto [argument, type] : parts.arguments)
    {
      arguments.push_back (argument);
      types.push_back (type);
    }
  tree type = make_lowered_segment_type (make_list (types, void_list_node),
                                         abi_of (compat::called_type (call)));
  trees operands
      = { build_int_cst (build_pointer_type (type), 0), parts.target };
  operands.insert (operands.end (), arguments.begin (), arguments.end ());
  for (size_t i = 1, count = operands.size (); is_jump && i < count; i++)
    if (is_computed (operands[i]))
      operands.push_back (operands[i]);
  if (parts.resumption)
    operands.insert (operands.end (),
                     { parts.resumption->chain, parts.resumption->save_area });

  compat::statement transfer = compat::build_call (builtin, operands);
  gimple_call_set_chain (compat::as_call (transfer), gimple_call_chain (call));
  gimple_call_set_tail (compat::as_call (transfer), is_jump);
  return transfer;
}

void
refuse_jump (location_t location, const char *cause)
{
  error_at (location, "%<goto%> cannot be compiled as a jump: %s", cause);
}

} // namespace cbc
