/* Describe a segment to the debugger as it was written.

   Lowering has given it a symbol with the ABI in it, which gdb would take for
   its name, and has replaced parameters by pieces and stand-ins.  Both are
   undone for as long as GCC is writing the segment's description.  */

#include "debugging/debugging.h"
#include "hooks.h"
#include "lowering/lowering.h"
#include "segment.h"

namespace cbc
{

namespace
{

/* GCC's own are constant, so these take their place.  */
gcc_debug_hooks hooks;

/* While it lives, a segment has the name and parameters of its source.  */
class source_form
{
public:
  explicit source_form (tree segment)
      : m_segment (segment), m_symbol (DECL_ASSEMBLER_NAME (segment)),
        m_parameters (chain_elements (DECL_ARGUMENTS (segment)))
  {
    SET_DECL_ASSEMBLER_NAME (segment, DECL_NAME (segment));
    trees written;
    for (tree parameter : m_parameters)
      if (tree whole = whole_of (segment, parameter); !whole)
        written.push_back (parameter);
      else if (TREE_CODE (whole) == VAR_DECL)
        show_as_parameter (whole, written);
    DECL_ARGUMENTS (segment) = make_chain (written);
  }

  ~source_form ()
  {
    SET_DECL_ASSEMBLER_NAME (m_segment, m_symbol);
    DECL_ARGUMENTS (m_segment) = make_chain (m_parameters);
    for (tree stand_in : m_hidden)
      DECL_IGNORED_P (stand_in) = 0;
  }

  source_form (const source_form &) = delete;
  source_form &operator= (const source_form &) = delete;

private:
  /* The parameter has the stand-in as its value, and so gets its location.  A
     copy of the segment has a copy of the stand-in, which GCC itself describes
     as a parameter, after the others.  */
  void
  show_as_parameter (tree stand_in, trees &written)
  {
    tree parameter = DECL_ABSTRACT_ORIGIN (stand_in);
    if (DECL_IGNORED_P (stand_in) || DECL_VALUE_EXPR (parameter) != stand_in)
      return;
    written.push_back (parameter);
    m_hidden.push_back (stand_in);
    DECL_IGNORED_P (stand_in) = 1;
  }

  tree m_segment, m_symbol;
  trees m_parameters, m_hidden;
};

enum class occasion
{
  early,
  inlined,
  compiled
};

template <occasion When>
void
describe (tree decl)
{
  std::optional<source_form> form;
  if (is_segment (decl) && DECL_INITIAL (decl))
    form.emplace (decl);
  previous<describe<When>> (decl);
}

void (*see_struct) (void *);

void
describe_type (tree decl, int is_local)
{
  if (see_struct && TREE_CODE (decl) == TYPE_DECL
      && decl == TYPE_STUB_DECL (TREE_TYPE (decl)))
    see_struct (TREE_TYPE (decl));
  previous<describe_type> (decl, is_local);
}

/* GCC has chosen its hooks by the time that a unit starts.  */
void
wrap_hooks (void *)
{
  if (debug_info_level == DINFO_LEVEL_NONE)
    return;
  hooks = *debug_hooks;
  debug_hooks = &hooks;
  if (compat::decl_hook *early = compat::early_description_hook (hooks))
    wrap<describe<occasion::early>> (*early);
  wrap<describe<occasion::inlined>> (hooks.outlining_inline_function);
  wrap<describe<occasion::compiled>> (hooks.function_decl);
  wrap<describe_type> (hooks.type_decl);
  wrap_frame_hooks (hooks);
  wrap_location_hooks (hooks);
}

} // namespace

void
set_up_debug_info ()
{
  on_event (PLUGIN_START_UNIT, wrap_hooks);
  add_location_pass ();
  add_line_pass ();
}

void
before_describing_structs (void (*see) (void *type))
{
  see_struct = see;
}

} // namespace cbc
