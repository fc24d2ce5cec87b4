/* The differences between versions of GCC in debug information and in
   -fopt-info.  */

#ifndef CBC_COMPAT_DEBUGGING_H
#define CBC_COMPAT_DEBUGGING_H

#include "gcc-compat.h"

#if CBC_GCC < 407
extern "C"
{
#endif
#include "debug.h"
#include "toplev.h"
#if CBC_GCC < 407
}
#endif

#if CBC_GCC >= 500
#include "tree-dfa.h"
#elif CBC_GCC >= 409
/* Its header needs one that is not installed.  */
tree get_ref_base_and_extent (tree, HOST_WIDE_INT *, HOST_WIDE_INT *,
                              HOST_WIDE_INT *);
#endif

namespace cbc::compat
{

/* Variables.  */

inline void
make_thread_local (tree variable)
{
#if CBC_GCC >= 500
  set_decl_tls_model (variable, decl_default_tls_model (variable));
#else
  DECL_TLS_MODEL (variable) = decl_default_tls_model (variable);
#endif
}

/* A part of a variable.  The offset and size are in bits.  */
struct extent
{
  tree base;
  HOST_WIDE_INT offset, size;
};

/* Return what REFERENCE covers, with a null base if that is not constant.  */
inline extent
extent_of (tree reference)
{
  extent part{};
  [[maybe_unused]] bool reversed;
#if CBC_GCC >= 800
  part.base = get_ref_base_and_extent_hwi (reference, &part.offset, &part.size,
                                           &reversed);
#else
  HOST_WIDE_INT most;
#if CBC_GCC >= 600
  part.base = get_ref_base_and_extent (reference, &part.offset, &part.size,
                                       &most, &reversed);
#else
  part.base
      = get_ref_base_and_extent (reference, &part.offset, &part.size, &most);
#endif
  if (part.size < 0 || most != part.size)
    part.base = NULL_TREE;
#endif
  return part;
}

#if CBC_GCC < 409
#define DECL_HAS_DEBUG_EXPR_P DECL_DEBUG_EXPR_IS_FROM
#endif

/* Debug hooks.  */

using decl_hook = void (*) (tree);

/* Return the hook that first describes a function, before it is optimized.
   Older versions have none, and describe it once it is compiled.  */
inline decl_hook *
early_description_hook ([[maybe_unused]] gcc_debug_hooks &hooks)
{
#if CBC_GCC >= 600
  return &hooks.early_global_decl;
#else
  return nullptr;
#endif
}

inline insn
copy_note (insn note)
{
  return static_cast<insn> (shallow_copy_rtx (note));
}

inline bool
is_value_from_caller ([[maybe_unused]] rtx_code code)
{
#if CBC_GCC >= 407
  return code == ENTRY_VALUE || code == DEBUG_PARAMETER_REF;
#else
  return false;
#endif
}

inline location_t
insn_location (insn instruction)
{
#if CBC_GCC >= 408
  return INSN_LOCATION (instruction);
#else
  return RTL_LOCATION (instruction);
#endif
}

inline void
copy_location (insn to, insn from)
{
#if CBC_GCC >= 408
  INSN_LOCATION (to) = INSN_LOCATION (from);
#else
  INSN_LOCATOR (to) = INSN_LOCATOR (from);
#endif
}

/* Return the number that unwind tables have for register REGNO.  */
inline unsigned
unwind_number (unsigned regno)
{
#if defined DWARF_FRAME_REGNUM
  return DWARF_FRAME_REGNUM (regno);
#else
  return DBX_REGISTER_NUMBER (regno);
#endif
}

/* -fopt-info.  */

enum class remark_kind
{
  optimized,
  missed
};

#if CBC_GCC >= 409
/* Whether -fopt-info or a dump wants the current pass's remarks.  */
inline bool
remarks_are_wanted ()
{
  return dump_enabled_p ();
}

inline void
remark (remark_kind kind, location_t location, const std::string &text)
{
#if CBC_GCC >= 900
  dump_user_location_t place
      = dump_user_location_t::from_location_t (location);
#else
  location_t place = location;
#endif
  dump_printf_loc (kind == remark_kind::missed ? MSG_MISSED_OPTIMIZATION
                                               : MSG_OPTIMIZED_LOCATIONS,
                   place, "%s\n", text.c_str ());
}
#else
inline bool
remarks_are_wanted ()
{
  return false;
}

inline void
remark (remark_kind, location_t, const std::string &)
{
}
#endif

} // namespace cbc::compat

#endif
