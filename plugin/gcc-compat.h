/* GCC's headers in the order that they need, and every difference between the
   versions of GCC that the plugin supports.  No other file tests the version.

   Code elsewhere is written for the newest GCC.  Where an older one lacks a
   function under that name, it is supplied here; where the two cannot be
   spelled alike, the namespace `compat' has a function that hides both.  */

#ifndef CBC_GCC_COMPAT_H
#define CBC_GCC_COMPAT_H

/* GCC's system.h poisons names that these use.  */
#include <algorithm>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bversion.h"
#define CBC_GCC (BUILDING_GCC_MAJOR * 100 + BUILDING_GCC_MINOR)

#include "gcc-plugin.h"

#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "c-family/c-common.h"
#include "gimple.h"
#include "predict.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "attribs.h"
#include "ssa.h"
#include "emit-rtl.h"
#include "insn-config.h"
#include "recog.h"
#include "regs.h"
#include "df.h"
#include "cgraph.h"
#include "diagnostic.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "varasm.h"
#include "calls.h"
#include "dojump.h"
#include "explow.h"
#include "expr.h"
#include "output.h"
#include "context.h"
#include "tree-pass.h"
#include "tree-iterator.h"
#include "gimple-iterator.h"
#include "gimplify.h"
#include "tree-cfg.h"
#include "tree-eh.h"
#include "tree-dfa.h"
#include "tree-into-ssa.h"
#include "tree-pretty-print.h"
#include "cfgloop.h"
#include "cfgrtl.h"
#include "cfgcleanup.h"
#include "function-abi.h"
#include "langhooks.h"
#include "c-family/c-pragma.h"

/* From libcpp's internal.h, which is not installed.  */
extern "C" void _cpp_push_token_context (cpp_reader *, cpp_hashnode *,
                                         const cpp_token *, unsigned);

/* GCC binds a plugin's symbols as it loads it, and only the C family's front
   ends have these.  */
#define FRONT_END_SYMBOL(name)                                                \
  extern decltype (name) name __attribute__ ((weak))
FRONT_END_SYMBOL (parse_in);
FRONT_END_SYMBOL (flag_hosted);
FRONT_END_SYMBOL (identifier_global_value);
FRONT_END_SYMBOL (cpp_define);
FRONT_END_SYMBOL (cpp_get_callbacks);
FRONT_END_SYMBOL (cpp_get_options);
FRONT_END_SYMBOL (cpp_get_token_with_location);
FRONT_END_SYMBOL (cpp_lookup);
FRONT_END_SYMBOL (cpp_peek_token);
extern "C"
{
  FRONT_END_SYMBOL (_cpp_push_token_context);
}

namespace cbc::compat
{

/* The front end.  */

inline bool
is_macro (const cpp_hashnode *node)
{
  return node->type != NT_VOID;
}

inline void
set_token_name (cpp_token &token, cpp_hashnode *name)
{
  token.val.node.node = name;
  token.val.node.spelling = name;
}

/* Whether FUNCTION exists only because it was called.  */
inline bool
is_implicitly_declared (tree function)
{
  return DECL_LANG_FLAG_2 (function); /* C_DECL_IMPLICIT */
}

inline void
register_type_attribute (const char *name, bool affects_identity)
{
  auto *spec = new attribute_spec{};
  spec->name = name;
  spec->max_length = -1;
  spec->type_required = true;
  spec->affects_type_identity = affects_identity;
  register_attribute (spec);
}

inline void
silence_warnings (tree node)
{
  suppress_warning (node);
}

/* Whether NODE is a construct of OpenMP or OpenACC.  */
inline bool
is_parallel_construct (const_tree node)
{
  const char *name = get_tree_code_name (TREE_CODE (node));
  return !strncmp (name, "omp_", 4) || !strncmp (name, "oacc_", 5);
}

/* Types and declarations.  */

inline tree
builtin (built_in_function code)
{
  return builtin_decl_explicit (code);
}

inline void
make_machine_builtin (tree function)
{
  set_decl_built_in_function (function, BUILT_IN_MD, 0);
}

/* Let VARIABLE live in a register even if it is complex or a vector.  */
inline void
allow_in_register (tree)
{
}

/* The symbol table.  */

inline void
finish_function (tree function)
{
  cgraph_node::finalize_function (function, true);
}

inline void
enter_nested_function (tree function)
{
  cgraph_node::get_create (function);
}

inline std::vector<tree>
all_functions ()
{
  std::vector<tree> functions;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    functions.push_back (node->decl);
  return functions;
}

inline void
add_toplevel_asm (const std::string &text)
{
  symtab->finalize_toplevel_asm (build_string (text.size (), text.c_str ()));
}

/* Passes.  */

enum class pass_kind
{
  gimple,
  rtl
};

using pass_body = unsigned (*) ();

template <class Base> class simple_pass : public Base
{
public:
  simple_pass (const pass_data &data, pass_body body)
      : Base (data, g), m_body (body)
  {
  }

  unsigned
  execute (function *) override
  {
    return m_body ();
  }

private:
  pass_body m_body;
};

inline opt_pass *
make_pass (pass_kind kind, const char *name, pass_body body)
{
  pass_data data{};
  data.name = name;
  data.tv_id = TV_NONE;
  data.type = kind == pass_kind::rtl ? RTL_PASS : GIMPLE_PASS;
  if (kind == pass_kind::rtl)
    return new simple_pass<rtl_opt_pass> (data, body);
  return new simple_pass<gimple_opt_pass> (data, body);
}

/* GIMPLE.  */

using statement = gimple *;

inline tree
called_type (statement call)
{
  return gimple_call_fntype (call);
}

inline const char *
asm_text (statement stmt)
{
  return gimple_asm_string (as_a<gasm *> (stmt));
}

inline statement
build_call (tree function, const std::vector<tree> &arguments)
{
  auto_vec<tree> copy (arguments.size ());
  for (tree argument : arguments)
    copy.quick_push (argument);
  return gimple_build_call_vec (function, copy);
}

inline void
make_tail_call (statement call, bool tail)
{
  gimple_call_set_tail (as_a<gcall *> (call), tail);
}

inline void
copy_static_chain (statement to, statement from)
{
  gimple_call_set_chain (as_a<gcall *> (to), gimple_call_chain (from));
}

inline std::vector<statement>
phi_nodes_of (basic_block block)
{
  std::vector<statement> phis;
  for (auto i = gsi_start_phis (block); !gsi_end_p (i); gsi_next (&i))
    phis.push_back (gsi_stmt (i));
  return phis;
}

/* Return a new SSA name of type TYPE.  */
inline tree
new_ssa_name (tree type)
{
  return make_ssa_name (type);
}

/* Have the pass manager recompute the SSA form of memory.  */
inline unsigned
renumber_memory_states ()
{
  mark_virtual_operands_for_renaming (cfun);
  return TODO_update_ssa;
}

/* Options.  */

inline bool
sanitizes_addresses ()
{
  return flag_sanitize & SANITIZE_ADDRESS;
}

inline bool
sanitizes_threads ()
{
  return flag_sanitize & SANITIZE_THREAD;
}

inline bool
tags_stack_memory ()
{
  return flag_sanitize & SANITIZE_HWADDRESS;
}

/* These return the variable behind an option, or null if there is none.  */

inline int *
asan_fake_stack_flag ()
{
  return &param_asan_use_after_return;
}

inline int *
tail_merge_flag ()
{
  return &flag_tree_tail_merge;
}

/* Passing arguments.  The hooks describe an argument in one of two ways;
   `argument_type' takes whatever follows a hook's first parameter.  */

inline const_tree
argument_type (const function_arg_info &argument)
{
  return argument.type;
}

inline machine_mode
argument_mode (const function_arg_info &argument)
{
  return argument.mode;
}

/* Walks through a list of arguments as the platform's convention does.  */
class platform_arguments
{
public:
  platform_arguments (tree function_type, tree function, int count)
  {
    INIT_CUMULATIVE_ARGS (m_state, function_type, NULL_RTX, function, count);
  }

  /* Pass an argument.  Return its registers, or null unless all of it goes in
     registers.  */
  rtx
  advance (tree type, machine_mode mode)
  {
    cumulative_args_t state = pack_cumulative_args (&m_state);
    function_arg_info argument (type, mode, true);
    if (pass_by_reference (&m_state, argument)
        || targetm.calls.must_pass_in_stack (argument))
      return NULL_RTX;
    rtx registers = targetm.calls.function_arg (state, argument);
    if (!registers || targetm.calls.arg_partial_bytes (state, argument))
      return NULL_RTX;
    targetm.calls.function_arg_advance (state, argument);
    return registers;
  }

private:
  CUMULATIVE_ARGS m_state;
};

/* Whether a short argument lies at the far end of its stack slot.  */
inline bool
is_padded_below (machine_mode mode, tree type)
{
  return targetm.calls.function_arg_padding (mode, type) == PAD_DOWNWARD;
}

/* Return how many bytes of stack a call of type TYPE sets aside for arguments
   that are in registers.  */
inline int
register_save_area ([[maybe_unused]] tree type)
{
#ifdef REG_PARM_STACK_SPACE
  return REG_PARM_STACK_SPACE (type);
#else
  return 0;
#endif
}

/* Make GCC say why, if CALL cannot be a jump.  */
inline void
require_tail_call (tree call)
{
  CALL_EXPR_MUST_TAIL_CALL (call) = 1;
}

/* RTL.  */

using insn = rtx_insn *;

inline HOST_WIDE_INT
constant (poly_int64 value)
{
  return constant_lower_bound (value);
}

inline unsigned
end_regno (rtx reg)
{
  return END_REGNO (reg);
}

inline location_t
insn_location (insn instruction)
{
  return INSN_LOCATION (instruction);
}

inline void
set_memory_size (rtx memory, HOST_WIDE_INT size)
{
  set_mem_size (memory, size);
}

inline rtx
offset_address (rtx address, HOST_WIDE_INT offset)
{
  return plus_constant (Pmode, address, offset);
}

/* Return a register or stack slot for a value of type TYPE.  */
inline rtx
temporary_place (tree type)
{
  return assign_temp (type, 0, 1);
}

/* Let the current function change REGISTERS without saving them, while the
   functions that it calls still preserve them.  Return what to undo.  */
inline std::vector<unsigned>
stop_preserving (const std::vector<unsigned> &registers)
{
  std::vector<unsigned> changed;
  static predefined_function_abi abi;
  abi = default_function_abi;
  for (unsigned regno : registers)
    if (!this_target_hard_regs->x_call_used_regs[regno])
      {
        this_target_hard_regs->x_call_used_regs[regno] = 1;
        abi.add_full_reg_clobber (regno);
        changed.push_back (regno);
      }
  crtl->abi = &abi;
  return changed;
}

inline void
resume_preserving (const std::vector<unsigned> &registers)
{
  for (unsigned regno : registers)
    this_target_hard_regs->x_call_used_regs[regno] = 0;
}

inline bool
is_preserved_by_calls (unsigned regno)
{
  return !default_function_abi.clobbers_full_reg_p (regno);
}

} // namespace cbc::compat

#endif
