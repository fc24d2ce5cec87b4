/* Find how little of the convention a chain really uses.

   A start has to allow for any segment: it reserves the whole area and gives
   up all the argument registers.  But GCC compiles a function after those that
   it calls, so if every goto of a chain is direct, and stays in this file, we
   have seen all of it by then.  */

#include "hooks.h"
#include "jumps/jumps.h"
#include "segment.h"
#include "statements.h"
#include "target/target.h"

namespace cbc
{

namespace
{

/* What a segment needs itself, and where it goes on to.  */
struct summary
{
  footprint own;
  /* The numbers of declarations, which the garbage collector leaves alone.  */
  std::set<unsigned> targets;
  bool goes_anywhere;
};

summary current;
std::map<unsigned, summary> compiled;

std::set<unsigned>
preserved_argument_registers (chain_abi abi)
{
  std::set<unsigned> registers;
  if (abi.convention == convention_kind::registers)
    for (unsigned regno : target::argument_registers ())
      if (compat::is_preserved_by_calls (regno))
        registers.insert (regno);
  return registers;
}

/* Even a register that is only in an address may be incremented there.  */
bool
may_change (rtx reg)
{
  for (compat::insn insn : instructions ())
    if (NONDEBUG_INSN_P (insn)
        && (reg_set_p (reg, insn) || reg_mentioned_p (reg, PATTERN (insn))))
      return true;
  return false;
}

unsigned
summarize_segment ()
{
  tree segment = current_function_decl;
  summary finished = std::exchange (current, {});
  /* After a longjmp, or assembly without a prologue, any register may have
     changed.  */
  if (!is_segment (segment) || !compat::tracks_registers_across_calls ()
      || crtl->saves_all_registers || cfun->calls_setjmp
      || lookup_attribute ("naked", DECL_ATTRIBUTES (segment)))
    return 0;
  /* Without a prototype, it may be given fewer arguments than it takes.  */
  finished.own.area
      = std::max (finished.own.area, compat::constant (crtl->args.size));
  for (unsigned regno :
       preserved_argument_registers (abi_of (TREE_TYPE (segment))))
    if (may_change (gen_rtx_REG (word_mode, regno)))
      finished.own.registers.insert (regno);
  compiled.emplace (DECL_UID (segment), finished);
  return 0;
}

/* Return what the chain that begins at SEGMENT needs, if that is known.  */
std::optional<footprint>
follow_chain (tree segment)
{
  /* A longer chain uses everything, and would be followed at each start.  */
  constexpr size_t most_segments = 64;
  footprint total{};
  std::set<unsigned> seen = { DECL_UID (segment) };
  for (std::vector<unsigned> pending = { *seen.begin () }; !pending.empty ();)
    {
      auto found = compiled.find (pending.back ());
      pending.pop_back ();
      if (found == compiled.end () || found->second.goes_anywhere
          || seen.size () > most_segments)
        return {};
      const footprint &own = found->second.own;
      total.area = std::max (total.area, own.area);
      total.registers.insert (own.registers.begin (), own.registers.end ());
      for (unsigned target : found->second.targets)
        if (seen.insert (target).second)
          pending.push_back (target);
    }
  return total;
}

} // namespace

void
set_up_footprint_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_footprints", PASS_POS_INSERT_BEFORE,
            "final", summarize_segment);
}

void
note_jump (tree target, const layout &arguments)
{
  current.own.area = std::max (current.own.area, arguments.area_used);
  if (is_settled (target))
    current.targets.insert (DECL_UID (target));
  else
    current.goes_anywhere = true;
}

footprint
footprint_of_chain (tree first, const layout &arguments, chain_abi abi)
{
  std::optional<footprint> known;
  if (is_settled (first))
    known = follow_chain (first);
  if (!known)
    return { reserved_area (abi), preserved_argument_registers (abi) };
  known->area = aligned_area (std::max (known->area, arguments.area_used));
  return *known;
}

} // namespace cbc
