/* A value goes in a register if one is free, and otherwise takes the next
   words of the area.  Nothing is passed by reference, as the frame that would
   hold it dies at the goto, and nothing is divided between registers and
   memory.  */

#include "convention/placement.h"
#include "convention/splitting.h"
#include "segment.h"
#include "target/target.h"

namespace cbc
{

namespace
{

/* Return the first register of each part of RTL, which function_arg gave.  */
std::vector<unsigned>
registers_in (rtx rtl)
{
  std::vector<unsigned> registers;
  if (REG_P (rtl))
    registers.push_back (REGNO (rtl));
  else
    for (int i = 0; i < XVECLEN (rtl, 0); i++)
      {
        rtx part = XEXP (XVECEXP (rtl, 0, i), 0);
        /* The value is on the stack as well.  */
        if (!part)
          return {};
        for (unsigned regno : registers_in (part))
          registers.push_back (regno);
      }
  return registers;
}

class placer
{
public:
  placer (const trees &types, chain_abi abi, tree segment)
      : m_type (
          make_lowered_segment_type (make_list (types, void_list_node), abi)),
        m_uses_registers (abi.convention == convention_kind::registers),
        m_platform (m_type, segment, types.size ())
  {
    if (m_uses_registers)
      m_free = target::argument_registers ();
  }

  layout result{};

  void
  place (tree type)
  {
    int is_unsigned = TYPE_UNSIGNED (type);
    placement value{};
    value.mode = promote_function_mode (type, TYPE_MODE (type), &is_unsigned,
                                        m_type, 0);
    if (!try_own_register (type, value) && !try_platform (type, value))
      use_area (type, value);
    result.values.push_back (value);
  }

private:
  bool
  try_own_register (tree type, placement &value)
  {
    if (!is_word (type) || m_free.empty ())
      return false;
    value.where = placement::kind::own_register;
    value.regno = m_free.front ();
    m_free.erase (m_free.begin ());
    return true;
  }

  bool
  try_platform (tree type, placement &value)
  {
    if (m_uses_registers && !SCALAR_FLOAT_TYPE_P (type)
        && TREE_CODE (type) != VECTOR_TYPE)
      return false;
    compat::platform_arguments trial = m_platform;
    rtx rtl = trial.advance (type, value.mode);
    std::vector<unsigned> registers;
    if (rtl)
      registers = registers_in (rtl);
    if (registers.empty ())
      return false;
    for (unsigned regno : registers)
      /* A segment restores a preserved register before it jumps, and the
         register convention has given out the general ones.  */
      if (compat::is_preserved_by_calls (regno)
          || (m_uses_registers
              && TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)))
        return false;

    m_platform = trial;
    value.where = placement::kind::platform_register;
    value.regno = registers.front ();
    value.more_registers.assign (registers.begin () + 1, registers.end ());
    return true;
  }

  void
  use_area (tree type, placement &value)
  {
    HOST_WIDE_INT size = value.mode == BLKmode
                             ? int_size_in_bytes (type)
                             : compat::constant (GET_MODE_SIZE (value.mode));
    HOST_WIDE_INT word = PARM_BOUNDARY / BITS_PER_UNIT;
    HOST_WIDE_INT slot = CEIL (size, word) * word;
    value.where = placement::kind::area;
    value.offset = result.area_used;
    if (compat::is_padded_below (value.mode, type))
      value.offset += slot - size;
    result.area_used += slot;
  }

  tree m_type;
  bool m_uses_registers;
  compat::platform_arguments m_platform;
  std::vector<unsigned> m_free;
};

} // namespace

layout
place_values (const trees &types, chain_abi abi, tree segment)
{
  placer values (types, abi, segment);
  for (tree type : types)
    values.place (type);
  return values.result;
}

HOST_WIDE_INT
aligned_area (HOST_WIDE_INT bytes)
{
  constexpr int alignment = 16;
  return CEIL (bytes, alignment) * alignment;
}

HOST_WIDE_INT
reserved_area (chain_abi abi)
{
  constexpr int added_by_plugin = 16;
  return aligned_area (abi.area) + added_by_plugin;
}

} // namespace cbc
