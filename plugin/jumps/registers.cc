/* Make GCC pass values where the convention has placed them.

   The hooks that assign registers are told an argument's type but not whose
   argument it is.  So a value gets a copy of its type with the place written
   on it, and the hooks need no state and leave every other call alone.  */

#include "hooks.h"
#include "jumps/jumps.h"
#include "segment.h"
#include "target/target.h"

namespace cbc
{

namespace
{

constexpr char place_attribute[] = "cbc place";
constexpr int in_area = -1;

/* Return TYPE's register or IN_AREA, if it has a place written on it.  */
std::optional<int>
place_of (const_tree type)
{
  tree attribute
      = type ? lookup_attribute (place_attribute, TYPE_ATTRIBUTES (type))
             : NULL_TREE;
  if (!attribute)
    return {};
  return TREE_INT_CST_LOW (TREE_VALUE (TREE_VALUE (attribute)));
}

/* These are templates because the hooks' parameters depend on GCC's version.
 */

template <bool Incoming, class State, class... Argument>
rtx
argument_register (State state, Argument... argument)
{
  std::optional<int> place = place_of (compat::argument_type (argument...));
  if (!place)
    return previous<argument_register<Incoming, State, Argument...>> (
        state, argument...);
  return *place == in_area
             ? NULL_RTX
             : gen_rtx_REG (compat::argument_mode (argument...), *place);
}

/* A placed value uses none of the platform's registers, and is neither passed
   by reference nor divided.  For each of those hooks, that is "nothing".  */
template <class Result, class State, class... Argument>
Result
nothing_if_placed (State state, Argument... argument)
{
  if (place_of (compat::argument_type (argument...)))
    return Result ();
  return previous<nothing_if_placed<Result, State, Argument...>> (state,
                                                                  argument...);
}

template <bool Incoming, class State, class... Argument>
void
wrap_argument_register (rtx (*&hook) (State, Argument...))
{
  wrap<argument_register<Incoming, State, Argument...>> (hook);
}

template <class Result, class State, class... Argument>
void
wrap_with_nothing (Result (*&hook) (State, Argument...))
{
  wrap<nothing_if_placed<Result, State, Argument...>> (hook);
}

/* The area is aligned only to a word.  */
unsigned
argument_boundary (machine_mode mode, const_tree type)
{
  return place_of (type) ? PARM_BOUNDARY
                         : previous<argument_boundary> (mode, type);
}

/* Newer versions of GCC widen a narrow argument to a plain int as they expand
   the call, which would lose the place on its type.  */
bool
widens_arguments (const_tree function_type)
{
  return !(function_type && is_lowered_segment_type (function_type))
         && previous<widens_arguments> (function_type);
}

/* While a segment is being compiled: its argument registers, and those of them
   that a C function would have to preserve.  */
std::vector<unsigned> incoming_registers, freed_registers;

void
add_live_on_entry (bitmap registers)
{
  previous<add_live_on_entry> (registers);
  for (unsigned regno : incoming_registers)
    bitmap_set_bit (registers, regno);
}

void
end_function (void *)
{
  incoming_registers.clear ();
  for (unsigned regno : std::exchange (freed_registers, {}))
    compat::is_free_to_use (regno) = false;
}

} // namespace

void
set_up_argument_hooks ()
{
  wrap_argument_register<false> (targetm.calls.function_arg);
  wrap_argument_register<true> (targetm.calls.function_incoming_arg);
  wrap_with_nothing (targetm.calls.function_arg_advance);
  wrap_with_nothing (targetm.calls.pass_by_reference);
  wrap_with_nothing (targetm.calls.arg_partial_bytes);
  wrap<argument_boundary> (targetm.calls.function_arg_boundary);
  wrap<widens_arguments> (targetm.calls.promote_prototypes);
  wrap<add_live_on_entry> (targetm.extra_live_on_entry);
  on_event (PLUGIN_ALL_PASSES_END, end_function);
}

tree
type_passed_at (tree type, const placement &place)
{
  if (place.where == placement::kind::platform_register)
    return type;
  int value = place.where == placement::kind::area
                  ? in_area
                  : static_cast<int> (place.regno);
  type = build_variant_type_copy (type);
  add_attribute (TYPE_ATTRIBUTES (type), place_attribute,
                 make_list ({ integer (value) }));
  return type;
}

trees
incoming_types (tree segment)
{
  trees types;
  for (tree parameter : chain_elements (DECL_ARGUMENTS (segment)))
    types.push_back (DECL_ARG_TYPE (parameter));
  return types;
}

void
adopt_convention ()
{
  tree segment = current_function_decl;
  chain_abi abi = abi_of (TREE_TYPE (segment));
  if (!check_registers_available (DECL_SOURCE_LOCATION (segment), abi))
    return;

  layout places = place_values (incoming_types (segment), abi, segment);
  auto place = places.values.begin ();
  for (tree parameter : chain_elements (DECL_ARGUMENTS (segment)))
    DECL_ARG_TYPE (parameter)
        = type_passed_at (DECL_ARG_TYPE (parameter), *place++);

  if (abi.convention != convention_kind::registers)
    return;

  /* GCC would load a small struct into a register, and store all of it again
     to change one element.  */
  for (tree parameter : chain_elements (DECL_ARGUMENTS (segment)))
    if (AGGREGATE_TYPE_P (TREE_TYPE (parameter)))
      TREE_ADDRESSABLE (parameter) = 1;

  /* The segment saves none of these, while the C functions that it calls still
     preserve theirs.  */
  incoming_registers = target::argument_registers ();
  for (unsigned regno : incoming_registers)
    if (!std::exchange (compat::is_free_to_use (regno), true))
      freed_registers.push_back (regno);
  compat::widen_own_clobbers (freed_registers);
}

bool
check_registers_available (location_t location, chain_abi abi)
{
  if (abi.convention == convention_kind::registers)
    for (unsigned regno : target::argument_registers ())
      if (fixed_regs[regno])
        {
          if (!seen_error ())
            error_at (location,
                      "segments take arguments in register %qs, which is "
                      "reserved; use %<-fplugin-arg-cbc-convention=platform%>",
                      reg_names[regno]);
          return false;
        }
  return true;
}

} // namespace cbc
