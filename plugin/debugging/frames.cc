/* What the debugger is told about entering and leaving a segment, so that
   `step' and `backtrace' work across a jump.  */

#include "debugging/debugging.h"
#include "hooks.h"
#include "segment.h"
#include "statements.h"
#include "target/target.h"

namespace cbc
{

namespace
{

bool
is_at (compat::insn insn, location_t location)
{
  expanded_location own = expand_location (compat::insn_location (insn));
  expanded_location other = expand_location (location);
  return own.line == other.line && own.column == other.column;
}

unsigned
line_of (compat::insn insn)
{
  return expand_location (compat::insn_location (insn)).line;
}

/* Return the note that ends the prologue, and the first instruction of the
   segment's own statements.  Either may be null.  */
std::pair<compat::insn, compat::insn>
find_start_of_body ()
{
  compat::insn note = nullptr;
  for (compat::insn insn : instructions ())
    if (NOTE_P (insn) && NOTE_KIND (insn) == NOTE_INSN_FUNCTION_BEG)
      note = insn;
    else if (note && NONDEBUG_INSN_P (insn) && !is_entry_code (insn))
      return { note, insn };
  return { note, nullptr };
}

/* Whether the current segment's parameters can be found only once they have
   been stored.  */
bool
stores_parameters ()
{
  return !optimize && !DECL_ARTIFICIAL (current_function_decl);
}

/* A breakpoint on the function goes after the prologue, so make that include
   the statements that put parameters together.  */
void
extend_prologue ()
{
  auto [note, first] = find_start_of_body ();
  if (first && PREV_INSN (first) != note)
    reorder_insns_nobb (note, note, PREV_INSN (first));
}

/* Make the epilogue before each jump part of the goto, not of the closing
   brace.  */
void
relocate_epilogues ()
{
  compat::insn jump = nullptr;
  for (compat::insn insn = get_last_insn (); insn; insn = PREV_INSN (insn))
    if (CALL_P (insn))
      jump = SIBLING_CALL_P (insn) ? insn : nullptr;
    else if (NOTE_P (insn) && NOTE_KIND (insn) == NOTE_INSN_EPILOGUE_BEG)
      jump = nullptr;
    else if (jump && NONDEBUG_INSN_P (insn)
             && is_at (insn, cfun->function_end_locus))
      compat::copy_location (insn, jump);
}

/* This is done without -g too, or -fcompare-debug would object.  */
unsigned
arrange_lines ()
{
  if (!is_segment (current_function_decl))
    return 0;
  relocate_epilogues ();
  if (stores_parameters ())
    extend_prologue ();
  return 0;
}

/* Without this, a backtrace would show the segment's arguments as the values
   of variables that its caller had in those registers.  */
void
disown_argument_registers ()
{
  if (abi_of (TREE_TYPE (current_function_decl)).convention
          == convention_kind::registers
      && dwarf2out_do_cfi_asm ())
    for (unsigned regno : target::argument_registers ())
      if (compat::is_preserved_by_calls (regno))
        fprintf (asm_out_file, "\t.cfi_undefined %u\n",
                 compat::unwind_number (regno));
}

/* gdb steps past the prologue of a function that is called, but after a jump
   it stops at the first statement that starts a new line.  Unoptimized code
   has no locations for the parameters until they are stored, so its prologue
   must not be a statement, nor share a line with the first.

   REST is the file, after the column if this GCC has columns.  */
template <class... Rest>
void
begin_prologue (unsigned line, Rest... rest)
{
  if (!is_segment (current_function_decl))
    return previous<begin_prologue<Rest...>> (line, rest...);

  if (!stores_parameters ())
    previous<begin_prologue<Rest...>> (line, rest...);
  else
    {
      compat::insn first = find_start_of_body ().second;
      if (first && line_of (first) == line)
        line = line > 1 ? line - 1 : 2;
      previous<begin_prologue<Rest...>> (0, Rest ()...);
      debug_hooks->source_line (line, rest..., 0, false);
    }
  disown_argument_registers ();
}

/* A segment's cold part has an unwind table of its own.  */
template <class... Line>
void
begin_line (Line... line)
{
  static bool was_cold;
  if (std::exchange (was_cold, in_cold_section_p) != in_cold_section_p
      && is_segment (current_function_decl))
    disown_argument_registers ();
  previous<begin_line<Line...>> (line...);
}

/* The hooks' parameters depend on GCC's version.  */
template <class... Rest, class... Line>
void
wrap_line_hooks (void (*&prologue) (unsigned, Rest...),
                 void (*&line) (Line...))
{
  wrap<begin_prologue<Rest...>> (prologue);
  wrap<begin_line<Line...>> (line);
}

/* Whether INSN starts a chain that changes registers which calls preserve.  */
bool
starts_chain (compat::insn insn)
{
  if (insn && CALL_P (insn))
    for (unsigned regno : target::argument_registers ())
      if (compat::is_preserved_by_calls (regno)
          && find_regno_fusage (insn, CLOBBER, regno))
        return true;
  return false;
}

/* From the description of such a call, gdb would make up frames for the
   segments that have jumped, and take their variables from registers that they
   no longer own.  So leave it out.  INSN is a call, or a note after one.  */
void
see_call_site (compat::insn insn)
{
  bool is_site = !NOTE_P (insn) || NOTE_KIND (insn) != NOTE_INSN_VAR_LOCATION;
  if (!is_site || !starts_chain (NOTE_P (insn) ? prev_real_insn (insn) : insn))
    previous<see_call_site> (insn);
}

} // namespace

bool
is_entry_code (compat::insn insn)
{
  return is_at (insn, cfun->function_start_locus);
}

void
add_line_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_lines", PASS_POS_INSERT_BEFORE,
            "shorten", arrange_lines);
}

void
wrap_frame_hooks (gcc_debug_hooks &hooks)
{
  wrap_line_hooks (hooks.begin_prologue, hooks.source_line);
  wrap<see_call_site> (hooks.var_location);
}

} // namespace cbc
