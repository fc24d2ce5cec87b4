/* Say where a split parameter is in optimized code.

   To GCC it is a local variable, which has no value at the segment's first
   instruction, where a breakpoint stops; and once a struct has been replaced
   by its members, GCC follows only those in its first 32 bytes.  So we have it
   follow each piece and member as a variable of its own, and join their
   locations into one for the whole.  If the whole has a place in the area,
   what they leave out is there.  */

#include "debugging/debugging.h"
#include "hooks.h"
#include "lowering/lowering.h"
#include "segment.h"
#include "statements.h"

namespace cbc
{

namespace
{

using compat::insn;

struct part_location
{
  HOST_WIDE_INT size;
  insn note;
  /* A piece keeps the value that it arrived with; a member may change.  */
  bool is_piece;
};

struct whole_location
{
  /* By offset in bits.  */
  std::map<HOST_WIDE_INT, part_location> parts;
  /* The variables that the debugger knows it as, if not as itself.  */
  trees copies;
  /* The note from which the pieces no longer count, until it is reached.  */
  insn assembled;
  /* What GCC last said of the whole before that.  */
  insn withheld;
  /* The offsets of the pieces that go on counting.  */
  std::set<HOST_WIDE_INT> lasting;
};

/* For the function that is being compiled.  */
std::map<tree, compat::extent> followed;
std::map<tree, whole_location> wholes;

bool
overlap (const compat::extent &first, const compat::extent &second)
{
  return first.offset < second.offset + second.size
         && second.offset < first.offset + first.size;
}

/* Return the variable that INSTRUCTION gives the debugger a value for.  */
tree
bound_by (insn instruction)
{
  return DEBUG_INSN_P (instruction)
                 && GET_CODE (PATTERN (instruction)) == VAR_LOCATION
             ? INSN_VAR_LOCATION_DECL (instruction)
             : NULL_TREE;
}

/* Return the memory in WHOLE that INSTRUCTION sets, or null.  */
rtx
stored_by (insn instruction, tree whole)
{
  rtx set = INSN_P (instruction) ? single_set (instruction) : NULL_RTX;
  return set && MEM_P (SET_DEST (set)) && MEM_EXPR (SET_DEST (set))
                 && get_base_address (MEM_EXPR (SET_DEST (set))) == whole
             ? SET_DEST (set)
             : NULL_RTX;
}

/* Return the memory that WHOLE has in the area, or null.  */
rtx
place_in_area (tree whole)
{
  rtx home = DECL_RTL_IF_SET (whole);
  return TREE_CODE (whole) == PARM_DECL && home && MEM_P (home) ? home
                                                                : NULL_RTX;
}

/* Whether PART belongs in the area, but is never put there.  */
bool
stays_vacant (const compat::extent &part)
{
  if (!place_in_area (part.base))
    return false;
  for (insn each : instructions ())
    if (rtx memory = stored_by (each, part.base))
      if (compat::extent set = compat::extent_of (MEM_EXPR (memory));
          set.base && overlap (set, part))
        return false;
  return true;
}

/* Whether INSTRUCTION helps to put WHOLE together.  */
bool
assembles (insn instruction, tree whole)
{
  if (!INSN_P (instruction) || !is_entry_code (instruction))
    return false;
  if (tree variable = bound_by (instruction))
    return variable == whole
           || (followed.count (variable) && followed[variable].base == whole);
  return stored_by (instruction, whole);
}

/* Return a new note at the point from which WHOLE speaks for itself.  */
insn
mark_assembled (tree whole)
{
  insn last = nullptr;
  for (insn each = get_insns (); each; each = NEXT_INSN (each))
    if (last ? assembles (each, whole) : active_insn_p (each))
      last = each;
  if (!last)
    return nullptr;
  rtx home = DECL_RTL_IF_SET (whole);
  insn note = emit_note_after (NOTE_INSN_VAR_LOCATION, last);
  NOTE_VAR_LOCATION (note) = gen_rtx_VAR_LOCATION (
      VOIDmode, whole, home && MEM_P (home) ? home : NULL_RTX,
      VAR_INIT_STATUS_INITIALIZED);
  return note;
}

/* A member's first value is given as wherever its piece is copied to, and the
   scheduler may have put that statement before the copy.  If so, GCC loses the
   member.  Give it as the register that PIECE arrives in, at the very start.
 */
void
bind_on_arrival (tree piece)
{
  rtx incoming = DECL_INCOMING_RTL (piece);
  basic_block first = single_succ (cfun->cfg->x_entry_block_ptr);
  if (!incoming || !REG_P (incoming) || !single_pred_p (first)
      || !NOTE_P (BB_HEAD (first)))
    return;
  const compat::extent place = followed[piece];
  for (insn each = BB_HEAD (first); each != NEXT_INSN (BB_END (first));
       each = NEXT_INSN (each))
    if (auto member = followed.find (bound_by (each));
        member != followed.end () && member->second.base == place.base
        && member->second.offset == place.offset && is_entry_code (each)
        && DECL_MODE (member->first) == GET_MODE (incoming))
      {
        INSN_VAR_LOCATION_LOC (each) = incoming;
        if (PREV_INSN (each) != BB_HEAD (first))
          reorder_insns (each, each, BB_HEAD (first));
        return;
      }
}

void
follow_piece (tree piece)
{
  tree whole = whole_of (current_function_decl, piece);
  if (!whole || DECL_IGNORED_P (whole) || DECL_HAS_VALUE_EXPR_P (whole))
    return;
  followed[piece] = { whole, offset_of_piece (piece),
                      int_size_in_bytes (TREE_TYPE (piece)) * BITS_PER_UNIT };
  bind_on_arrival (piece);
  whole_location &location = wholes[whole];
  if (stays_vacant (followed[piece]))
    location.lasting.insert (followed[piece].offset);
}

/* Follow VARIABLE if it replaces a member of a parameter, which may be that of
   an inlined segment.  */
void
follow_member (tree variable)
{
  if (TREE_CODE (variable) != VAR_DECL || !DECL_HAS_DEBUG_EXPR_P (variable)
      || !DECL_DEBUG_EXPR (variable) || DECL_P (DECL_DEBUG_EXPR (variable)))
    return;
  compat::extent part = compat::extent_of (DECL_DEBUG_EXPR (variable));
  if (!part.base || !DECL_P (part.base) || part.size == 0
      || TREE_CODE (DECL_ORIGIN (part.base)) != PARM_DECL
      || (TREE_CODE (part.base) != VAR_DECL
          && !has_pieces (current_function_decl, part.base)))
    return;
  followed[variable] = part;
  wholes[part.base];
}

/* Add the variables in BLOCK and under it to FOUND, by what they are copies
   of.  */
void
find_variables (tree block, std::map<tree, trees> &found)
{
  for (tree variable : chain_elements (BLOCK_VARS (block)))
    found[DECL_ORIGIN (variable)].push_back (variable);
  for (tree inner = BLOCK_SUBBLOCKS (block); inner;
       inner = BLOCK_CHAIN (inner))
    find_variables (inner, found);
}

/* The inliner copies a parameter, but may leave its members pointing to the
   original.  Each copy is seen only in its own scope, so they can share.  */
void
find_copies ()
{
  std::map<tree, trees> variables;
  find_variables (DECL_INITIAL (current_function_decl), variables);
  for (auto &[decl, whole] : wholes)
    {
      const trees &alike = variables[DECL_ORIGIN (decl)];
      if (!std::count (alike.begin (), alike.end (), decl))
        for (tree copy : alike)
          if (!wholes.count (copy))
            whole.copies.push_back (copy);
    }
}

/* Make each part a variable in its own right, or no longer.  */
void
set_independent (bool independent)
{
  for (const auto &[decl, place] : followed)
    if (TREE_CODE (decl) == PARM_DECL)
      DECL_IGNORED_P (decl) = !independent;
    else
      DECL_HAS_DEBUG_EXPR_P (decl) = !independent;
}

/* The garbage collector does not see our tables.  */
void
protect_parts ()
{
  trees decls;
  for (const auto &[decl, place] : followed)
    decls.insert (decls.end (), { decl, place.base });
  add_attribute (DECL_ATTRIBUTES (current_function_decl), "cbc parts",
                 make_list (decls));
}

unsigned
choose_parts ()
{
  if (debug_info_level == DINFO_LEVEL_NONE || !flag_var_tracking
      || !is_segment (current_function_decl) || seen_error ())
    return 0;
  for (insn each = get_insns (); each; each = NEXT_INSN (each))
    if (tree variable = bound_by (each))
      follow_member (variable);
  for (tree parameter :
       chain_elements (DECL_ARGUMENTS (current_function_decl)))
    follow_piece (parameter);
  if (followed.empty ())
    return 0;
  for (const auto &[decl, place] : followed)
    if (TREE_CODE (decl) == PARM_DECL && !wholes[place.base].assembled)
      wholes[place.base].assembled = mark_assembled (place.base);
  find_copies ();
  protect_parts ();
  set_independent (true);
  return 0;
}

/* Whether LOCATION asks for a value from the caller.  A segment has none to
   ask, and gdb gives up on a whole struct if one part fails in this way.  */
bool
needs_caller (const_rtx location)
{
  if (!location)
    return false;
  rtx_code code = GET_CODE (location);
  if (compat::is_value_from_caller (code))
    return true;
  for (int i = 0; i < GET_RTX_LENGTH (code); i++)
    if (GET_RTX_FORMAT (code)[i] == 'e' && needs_caller (XEXP (location, i)))
      return true;
  return false;
}

/* Return a copy of NOTE which says that DECL is at LOCATION.  */
insn
make_note (insn note, tree decl, rtx location)
{
  insn copy = compat::copy_note (note);
  NOTE_VAR_LOCATION (copy) = gen_rtx_VAR_LOCATION (
      VOIDmode, decl, location, VAR_INIT_STATUS_INITIALIZED);
  return copy;
}

/* Return the parts of WHOLE at NOTE as a list of pieces, in dwarf2out's form:
   each is a size in bits and a note, or no note for a gap.  */
rtx
list_parts (tree whole, insn note)
{
  rtx list = NULL_RTX, *end = &list;
  auto add = [&] (HOST_WIDE_INT size, rtx where) {
    *end = gen_rtx_EXPR_LIST (
        VOIDmode, gen_rtx_CONCAT (VOIDmode, GEN_INT (size), where), NULL_RTX);
    end = &XEXP (*end, 1);
  };
  HOST_WIDE_INT position = 0;
  rtx area = place_in_area (whole);
  auto skip_to = [&] (HOST_WIDE_INT offset) {
    if (offset > position)
      add (offset - position,
           area && position % BITS_PER_UNIT == 0
               ? make_note (note, whole,
                            compat::part_of_memory (area, BLKmode,
                                                    position / BITS_PER_UNIT))
               : nullptr);
  };
  for (const auto &[offset, part] : wholes[whole].parts)
    {
      skip_to (offset);
      add (part.size, needs_caller (NOTE_VAR_LOCATION (part.note))
                          ? NULL_RTX
                          : part.note);
      position = offset + part.size;
    }
  if (area)
    skip_to (int_size_in_bytes (TREE_TYPE (whole)) * BITS_PER_UNIT);
  return list;
}

void see_note (insn note);

/* Record that from NOTE on, WHOLE is in its parts.  The hook takes only notes,
   but keeps them where it keeps its own lists of pieces, and reads them when
   the function is finished.  So give it a note, and then make a list of it. */
void
record_parts (tree whole, insn note)
{
  const whole_location &location = wholes[whole];
  for (tree decl : location.copies.empty () ? trees{ whole } : location.copies)
    {
      insn carrier = make_note (note, decl, pc_rtx);
      previous<see_note> (carrier);
      memcpy (static_cast<void *> (carrier), list_parts (whole, note),
              RTX_CODE_SIZE (EXPR_LIST));
    }
}

void
see_part (const compat::extent &place, bool is_piece, insn note)
{
  whole_location &whole = wholes[place.base];
  if (is_piece && !whole.assembled && !whole.lasting.count (place.offset))
    return;
  std::vector<HOST_WIDE_INT> overlapped;
  for (const auto &[offset, part] : whole.parts)
    if (overlap (place, { place.base, offset, part.size }))
      {
        if (is_piece && !part.is_piece)
          return;
        overlapped.push_back (offset);
      }
  for (HOST_WIDE_INT offset : overlapped)
    whole.parts.erase (offset);
  whole.parts[place.offset] = { place.size, note, is_piece };
  record_parts (place.base, note);
}

/* The pieces have just stopped counting, at NOTE.  */
void
see_assembled (tree decl, insn note)
{
  whole_location &whole = wholes[decl];
  whole.assembled = nullptr;
  for (auto part = whole.parts.begin (); part != whole.parts.end ();)
    part = part->second.is_piece && !whole.lasting.count (part->first)
               ? whole.parts.erase (part)
               : std::next (part);
  if (whole.withheld)
    NOTE_VAR_LOCATION (note) = NOTE_VAR_LOCATION (whole.withheld);
  if (whole.parts.empty ())
    previous<see_note> (note);
  else
    record_parts (decl, note);
}

void
see_note (insn note)
{
  tree decl = NOTE_P (note) && NOTE_KIND (note) == NOTE_INSN_VAR_LOCATION
                  ? NOTE_VAR_LOCATION_DECL (note)
                  : NULL_TREE;
  auto whole = wholes.find (decl);
  if (auto part = followed.find (decl); part != followed.end ())
    see_part (part->second, TREE_CODE (decl) == PARM_DECL, note);
  else if (whole == wholes.end ())
    previous<see_note> (note);
  else if (!whole->second.assembled)
    {
      /* GCC takes all of it to be in the area.  */
      if (!place_in_area (decl) || whole->second.parts.empty ())
        previous<see_note> (note);
    }
  else if (note == whole->second.assembled)
    see_assembled (decl, note);
  else
    whole->second.withheld = note;
}

/* This comes before the function is described, which must hide the pieces.  */
void
end_function (unsigned line)
{
  set_independent (false);
  followed.clear ();
  wholes.clear ();
  previous<end_function> (line);
}

} // namespace

void
add_location_pass ()
{
  add_pass (compat::pass_kind::rtl, "cbc_locations", PASS_POS_INSERT_BEFORE,
            "vartrack", choose_parts);
}

void
wrap_location_hooks (gcc_debug_hooks &hooks)
{
  wrap<see_note> (hooks.var_location);
  wrap<end_function> (hooks.end_function);
}

} // namespace cbc
