/* Move a segment's frame into the blocks that need it.

   GCC's shrink-wrapping has one place for the prologue, and gives up when two
   cold paths leave the hot one or when one comes back to it.  But a segment
   saves no registers, so its prologue is often just a move of the stack
   pointer.  If nothing in the frame outlives a block, each block that uses the
   frame can make it and drop it again.  */

#include "tuning/tuning.h"

namespace cbc
{

#if CBC_HAS_DATAFLOW

namespace
{

/* Return by how much INSN moves the stack pointer, if that is all it does.  */
std::optional<HOST_WIDE_INT>
stack_adjustment (rtx_insn *insn)
{
  rtx set = single_set (insn);
  if (!set || SET_DEST (set) != stack_pointer_rtx
      || GET_CODE (SET_SRC (set)) != PLUS
      || XEXP (SET_SRC (set), 0) != stack_pointer_rtx
      || !CONST_INT_P (XEXP (SET_SRC (set), 1)))
    return {};
  return INTVAL (XEXP (SET_SRC (set), 1));
}

/* The first and last instructions of a block that need the frame.  */
struct frame_use
{
  rtx_insn *first, *last;
};

class frame_survey
{
public:
  explicit frame_survey (alias_set_type saves) : m_saves (saves) {}

  HOST_WIDE_INT size = 0;
  /* The prologue and the epilogues.  */
  std::vector<rtx_insn *> adjustments;
  std::vector<frame_use> uses;

  /* Return false if BLOCK keeps the frame from being moved.  */
  bool
  add (basic_block block)
  {
    frame_use use{};
    bool has_pushed = false;
    for (rtx_insn *insn = BB_HEAD (block); insn != NEXT_INSN (BB_END (block));
         insn = NEXT_INSN (insn))
      {
        if (!NONDEBUG_INSN_P (insn))
          continue;
        if (RTX_FRAME_RELATED_P (insn))
          {
            if (!add_adjustment (insn))
              return false;
            continue;
          }
        if (!reg_mentioned_p (stack_pointer_rtx, PATTERN (insn)))
          {
            if (!is_call (insn))
              continue;
          }
        else if (GET_CODE (PATTERN (insn)) == USE)
          continue;
        else if (!stays_in_block (insn))
          return false;

        if (rtx note = find_reg_note (insn, REG_ARGS_SIZE, NULL_RTX))
          has_pushed = XEXP (note, 0) != const0_rtx;
        use.first = use.first ? use.first : insn;
        use.last = insn;
      }
    if (use.first)
      uses.push_back (use);
    return !has_pushed || EDGE_COUNT (block->succs) == 0;
  }

private:
  bool
  add_adjustment (rtx_insn *insn)
  {
    std::optional<HOST_WIDE_INT> change = stack_adjustment (insn);
    if (!change || (size && size != std::abs (*change)))
      return false;
    size = std::abs (*change);
    adjustments.push_back (insn);
    return true;
  }

  /* Whether INSN, which mentions the stack pointer, neither takes an address
     in the frame nor reads what another block left there.  */
  bool
  stays_in_block (rtx_insn *insn) const
  {
    rtx set = NONJUMP_INSN_P (insn) ? single_set (insn) : NULL_RTX;
    if (!set)
      return false;
    rtx source = SET_SRC (set);
    return stack_adjustment (insn)
           || (MEM_P (source) && MEM_VOLATILE_P (source)
               && MEM_ALIAS_SET (source) == m_saves)
           || (MEM_P (SET_DEST (set))
               && !reg_mentioned_p (stack_pointer_rtx, source));
  }

  alias_set_type m_saves;
};

rtx
make_adjustment (HOST_WIDE_INT change)
{
  return gen_rtx_SET (stack_pointer_rtx,
                      plus_constant (Pmode, stack_pointer_rtx, change));
}

void
describe_for_unwinder (rtx_insn *adjustment)
{
  RTX_FRAME_RELATED_P (adjustment) = 1;
  add_reg_note (adjustment, REG_CFA_ADJUST_CFA,
                copy_rtx (PATTERN (adjustment)));
}

void
keep_frame (const char *reason)
{
  explain ("the frame stays where it is: %s", reason);
}

} // namespace

void
localize_frame (alias_set_type saves)
{
  /* A larger frame may need probes.  */
  constexpr HOST_WIDE_INT largest = 1024;
  if (frame_pointer_needed || crtl->profile || flag_stack_check)
    return keep_frame ("the prologue does more than make it");
  if (compat::constant (crtl->outgoing_args_size) > 0)
    return keep_frame ("arguments in it may outlive a block");
  frame_survey frame (saves);
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    if (!frame.add (block))
      return keep_frame ("it holds a saved register or a variable");
  if (frame.size == 0 || frame.size > largest)
    return keep_frame ("it is empty or large");

  for (rtx_insn *insn : frame.adjustments)
    delete_insn (insn);
  for (frame_use use : frame.uses)
    {
      describe_for_unwinder (
          emit_insn_before (make_adjustment (-frame.size), use.first));
      if (EDGE_COUNT (BLOCK_FOR_INSN (use.last)->succs) > 0)
        describe_for_unwinder (
            emit_insn_after (make_adjustment (frame.size), use.last));
    }
  explain ("moved a frame of %ld bytes into %zu blocks",
           static_cast<long> (frame.size), frame.uses.size ());
}

#endif

} // namespace cbc
