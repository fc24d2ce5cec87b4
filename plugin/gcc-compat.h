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

/* GCC was written in C, and its headers were installed in one directory.  */
#if CBC_GCC < 407
#include <gmp.h>
#define thread_local thread_local_member
extern "C"
{
#endif

#include "gcc-plugin.h"
#include "tm.h"
#if CBC_GCC >= 600
#include "backend.h"
#endif
#include "tree.h"
#if CBC_GCC >= 407
#include "c-family/c-common.h"
#include "c-family/c-pragma.h"
#else
#include "c-common.h"
#include "c-pragma.h"
#endif
#include "flags.h"
#include "hard-reg-set.h"
#include "function.h"
#include "rtl.h"
#include "predict.h"
#include "basic-block.h"
#include "target.h"
#if CBC_GCC >= 700
#include "memmodel.h"
#endif
#include "tm_p.h"
#include "debug.h"
#include "toplev.h"
#include "diagnostic.h"
#include "emit-rtl.h"
#include "output.h"
#include "langhooks.h"
#include "plugin.h"
#include "tree-iterator.h"
#include "tree-pass.h"
#include "tree-ssa-alias.h"

#if CBC_GCC >= 409
#include "stringpool.h"
#include "attribs.h"
#include "calls.h"
#include "context.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "varasm.h"
#include "is-a.h"
#include "internal-fn.h"
#include "gimple-expr.h"
#include "gimple.h"
#include "gimple-iterator.h"
#include "gimplify.h"
#include "gimple-ssa.h"
#include "tree-phinodes.h"
#include "ssa-iterators.h"
#if CBC_GCC >= 600
#include "ssa.h"
#endif
#include "tree-ssanames.h"
#include "tree-cfg.h"
#include "tree-eh.h"
#include "tree-into-ssa.h"
#else
#include "gimple.h"
#include "tree-flow.h"
#endif

#if CBC_GCC >= 500
#include "plugin-api.h"
#include "ipa-ref.h"
#endif
#include "cgraph.h"
#include "cfgloop.h"
#include "except.h"
#if CBC_GCC >= 500
#include "cfganal.h"
#include "cfgrtl.h"
#include "tree-dfa.h"
#include "cfgcleanup.h"
#include "dojump.h"
#include "explow.h"
#include "expr.h"
#endif
/* Whether the passes that need GCC's analysis of registers can be built.  They
   serve the register convention, which older versions do not get.  */
#define CBC_HAS_DATAFLOW (CBC_GCC >= 700)
#if CBC_HAS_DATAFLOW
#include "alias.h"
#include "df.h"
#endif
/* Whether the passes that rewrite GIMPLE for speed can be built.  They use
   GCC's classes for profiles, and its helpers for copying blocks.  */
#define CBC_TUNES_GIMPLE (CBC_GCC >= 800)
#if CBC_TUNES_GIMPLE
#include "cfgexpand.h"
#include "cfghooks.h"
#include "gimple-predict.h"
#include "gimple-walk.h"
#include "gimplify-me.h"
#include "opts.h"
#include "tracer.h"
#include "tree-cfgcleanup.h"
#include "tree-inline.h"
#include "tree-ssa-propagate.h"
#include "tree-ssa.h"
#include "value-prof.h"
#endif
/* Whether GCC vectorizes at -O2, with costs that can be wrapped.  */
#define CBC_HAS_VECTOR_COSTS (CBC_GCC >= 1200)
#if CBC_HAS_VECTOR_COSTS
#include "tree-vectorizer.h"
#endif
#if CBC_GCC >= 1000
#include "regs.h"
#include "function-abi.h"
#else
#include "params.h"
#endif

#if CBC_TUNES_GIMPLE
  /* Its header needs many others, which differ between versions.  */
  void compute_fn_summary (cgraph_node *, bool);
#endif

  /* From headers that are not installed.  */

  extern "C" void _cpp_push_token_context (cpp_reader *, cpp_hashnode *,
                                           const cpp_token *, unsigned);
#if CBC_GCC < 500
  enum expand_modifier
  {
    EXPAND_NORMAL
  };
  enum block_op_methods
  {
    BLOCK_OP_CALL_PARM = 2
  };
  void adjust_stack (rtx);
  void anti_adjust_stack (rtx);
  rtx convert_modes (machine_mode, machine_mode, rtx, int);
  rtx copy_to_reg (rtx);
  void do_pending_stack_adjust ();
  rtx emit_block_move (rtx, rtx, rtx, block_op_methods);
  rtx emit_move_insn (rtx, rtx);
  void expand_assignment (tree, tree, bool);
  rtx expand_call (tree, rtx, int);
  machine_mode promote_function_mode (const_tree, machine_mode, int *,
                                      const_tree, int);
  rtx validize_mem (rtx);
#if CBC_GCC >= 409
  tree get_ref_base_and_extent (tree, HOST_WIDE_INT *, HOST_WIDE_INT *,
                                HOST_WIDE_INT *);
  rtx expand_expr_real (tree, rtx, machine_mode, expand_modifier, rtx *, bool);
#else
  rtx expand_expr_real (tree, rtx, machine_mode, expand_modifier, rtx *);
#endif
#endif

#if CBC_GCC < 407
}
#undef thread_local
#endif

/* What newer versions have under these names.  */

#if CBC_GCC < 500
inline rtx
expand_normal (tree value)
{
#if CBC_GCC >= 409
  return expand_expr_real (value, NULL_RTX, VOIDmode, EXPAND_NORMAL, nullptr,
                           false);
#else
  return expand_expr_real (value, NULL_RTX, VOIDmode, EXPAND_NORMAL, nullptr);
#endif
}
#endif

#if CBC_GCC < 409
inline const char *
get_tree_code_name (tree_code code)
{
  return tree_code_name[code];
}
#endif

#if CBC_GCC < 407
inline bool
gimple_clobber_p (gimple)
{
  return false;
}
#endif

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

/* Before GCC 7, not every pass heeds a call's list of clobbered registers.  */
constexpr bool can_change_call_clobbers = CBC_GCC >= 700;

/* Before GCC 9, the pass that lowers complex numbers turns a parameter that is
   hidden from the debugger into an unset variable.  */
constexpr bool loses_hidden_parameters = CBC_GCC < 900;

/* Whether a file-scope asm statement gets to the link-time compiler.  */
constexpr bool lto_keeps_toplevel_asm = CBC_GCC >= 407;

/* The front end.  */

inline void
set_token_name (cpp_token &token, cpp_hashnode *name)
{
  token.val.node.node = name;
#if CBC_GCC >= 500
  token.val.node.spelling = name;
#endif
}

/* Whether FUNCTION exists only because it was called.  */
inline bool
is_implicitly_declared (tree function)
{
  return DECL_LANG_FLAG_2 (function); /* C_DECL_IMPLICIT */
}

/* Register NAME as an attribute that makes a type a different one.  */
inline void
register_type_attribute (const char *name)
{
#if CBC_GCC >= 407
  auto *spec = new attribute_spec{};
  spec->name = name;
  spec->max_length = -1;
  spec->type_required = spec->affects_type_identity = true;
#else
  auto *spec = new attribute_spec{ name, 0, -1, false, true, false, nullptr };
#endif
  register_attribute (spec);
}

inline void
silence_warnings (tree node)
{
#if CBC_GCC >= 1200
  suppress_warning (node);
#else
  TREE_NO_WARNING (node) = 1;
#endif
}

/* Keep GCC from saying that CALL's arguments may point to dead variables.  */
inline void
silence_dangling_pointers ([[maybe_unused]] tree call)
{
#if CBC_GCC >= 1200
  suppress_warning (call, OPT_Wdangling_pointer_);
#endif
}

/* Whether STATEMENT is there only for the debugger.  */
inline bool
is_debug_marker ([[maybe_unused]] const_tree statement)
{
#if CBC_GCC >= 800
  return TREE_CODE (statement) == DEBUG_BEGIN_STMT;
#else
  return false;
#endif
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
#if CBC_GCC >= 407
  return builtin_decl_explicit (code);
#else
  return built_in_decls[code];
#endif
}

inline void
set_builtin_class (tree function, built_in_class kind)
{
#if CBC_GCC >= 1000
  set_decl_built_in_function (function, kind, 0);
#else
  DECL_BUILT_IN_CLASS (function) = kind;
  DECL_FUNCTION_CODE (function) = built_in_function ();
#endif
}

/* The symbol table.  */

inline void
finish_function (tree function)
{
#if CBC_GCC >= 500
  cgraph_node::finalize_function (function, true);
#else
  cgraph_finalize_function (function, true);
#endif
}

/* Enter FUNCTION in the table, under the function that it is nested in.  */
inline void
enter_function (tree function)
{
#if CBC_GCC >= 500
  cgraph_node::get_create (function);
#elif CBC_GCC >= 407
  cgraph_get_create_node (function);
#else
  cgraph_node (function);
#endif
}

inline std::vector<tree>
all_functions ()
{
  std::vector<tree> functions;
  struct cgraph_node *node;
#if CBC_GCC >= 409
  FOR_EACH_FUNCTION (node)
    functions.push_back (node->decl);
#elif CBC_GCC >= 408
  FOR_EACH_FUNCTION (node)
    functions.push_back (node->symbol.decl);
#else
  for (node = cgraph_nodes; node; node = node->next)
    functions.push_back (node->decl);
#endif
  return functions;
}

/* Whether FUNCTION is `main', or is likewise known to run only once.  */
inline bool
runs_once (tree function)
{
#if CBC_GCC >= 500
  const cgraph_node *node = cgraph_node::get (function);
#else
  const struct cgraph_node *node = cgraph_get_node (function);
#endif
  return node->frequency == NODE_FREQUENCY_EXECUTED_ONCE;
}

inline void
add_toplevel_asm (const std::string &text)
{
  tree string = build_string (text.size (), text.c_str ());
#if CBC_GCC >= 500
  symtab->finalize_toplevel_asm (string);
#elif CBC_GCC >= 408
  add_asm_node (string);
#else
  cgraph_add_asm_node (string);
#endif
}

/* Passes.  */

enum class pass_kind
{
  gimple,
  rtl,
  whole_file
};

using pass_body = unsigned (*) ();

#if CBC_GCC >= 409
template <class Base> class simple_pass : public Base
{
public:
  simple_pass (const pass_data &data, pass_body body)
      : Base (data, g), m_body (body)
  {
  }

  unsigned
#if CBC_GCC >= 500
  execute (function *) override
#else
  execute () override
#endif
  {
    return m_body ();
  }

private:
  pass_body m_body;
};
#endif

inline opt_pass *
make_pass (pass_kind kind, const char *name, pass_body body)
{
#if CBC_GCC >= 409
  pass_data data{};
#else
  opt_pass &data = *new opt_pass{};
#endif
  data.name = name;
  data.tv_id = TV_NONE;
  data.type = kind == pass_kind::rtl      ? RTL_PASS
              : kind == pass_kind::gimple ? GIMPLE_PASS
                                          : SIMPLE_IPA_PASS;
#if CBC_GCC >= 409
#if CBC_GCC < 500
  data.has_execute = true;
#endif
  if (kind == pass_kind::rtl)
    return new simple_pass<rtl_opt_pass> (data, body);
  if (kind == pass_kind::whole_file)
    return new simple_pass<simple_ipa_opt_pass> (data, body);
  return new simple_pass<gimple_opt_pass> (data, body);
#else
  data.execute = body;
  return &data;
#endif
}

/* GIMPLE.  */

#if CBC_GCC >= 600
using statement = gimple *;
#else
using statement = gimple;
#endif

#if CBC_GCC >= 500
inline gcall *
as_call (statement stmt)
{
  return as_a<gcall *> (stmt);
}
#else
inline statement
as_call (statement stmt)
{
  return stmt;
}
#endif

inline tree
called_type (statement call)
{
#if CBC_GCC >= 407
  return gimple_call_fntype (call);
#else
  tree function = gimple_call_fndecl (call);
  return TREE_TYPE (function ? function : TREE_TYPE (gimple_call_fn (call)));
#endif
}

inline const char *
asm_text (statement stmt)
{
#if CBC_GCC >= 500
  return gimple_asm_string (as_a<gasm *> (stmt));
#else
  return gimple_asm_string (stmt);
#endif
}

inline statement
build_call (tree function, const std::vector<tree> &arguments)
{
#if CBC_GCC >= 409
  auto_vec<tree> copy (arguments.size ());
  for (tree argument : arguments)
    copy.quick_push (argument);
  return gimple_build_call_vec (function, copy);
#else
  statement call = gimple_build_call_from_tree (build_call_array_loc (
      UNKNOWN_LOCATION, void_type_node, build_fold_addr_expr (function),
      arguments.size (), arguments.data ()));
  return call;
#endif
}

inline std::vector<statement>
phi_nodes_of (basic_block block)
{
  std::vector<statement> phis;
  for (auto i = gsi_start_phis (block); !gsi_end_p (i); gsi_next (&i))
    phis.push_back (gsi_stmt (i));
  return phis;
}

/* Have BLOCK's loop unrolled completely if it turns at most TIMES times.  */
inline void
unroll_if_short ([[maybe_unused]] basic_block block,
                 [[maybe_unused]] int times)
{
#if CBC_GCC >= 800
  if (!block->loop_father->unroll)
    block->loop_father->unroll = times + 1;
#endif
}

/* Say that CALL need not end its block.  Older versions keep no record.  */
inline void
keep_within_block ([[maybe_unused]] statement call)
{
#if CBC_GCC >= 500
  gimple_call_set_ctrl_altering (call, false);
#endif
}

/* Return a new SSA name of type TYPE.  */
inline tree
new_ssa_name (tree type)
{
#if CBC_GCC >= 408
  return make_ssa_name (type, nullptr);
#else
  tree variable = create_tmp_reg (type, nullptr);
  add_referenced_var (variable);
  return make_ssa_name (variable, nullptr);
#endif
}

/* Have the pass manager recompute the SSA form of memory.  */
inline unsigned
renumber_memory_states ()
{
#if CBC_GCC >= 408
  mark_virtual_operands_for_renaming (cfun);
#else
  mark_sym_for_renaming (gimple_vop (cfun));
#endif
  return TODO_update_ssa;
}

#if CBC_TUNES_GIMPLE
/* Have GCC forget that it has seen all the calls of FUNCTION.  */
inline void
allow_indirect_calls (cgraph_node *function)
{
#if CBC_GCC >= 1000
  function->local = false;
#else
  function->local.local = false;
#endif
}
#endif

/* Options.  */

#if CBC_GCC >= 409
#define SANITIZES(what) (flag_sanitize & SANITIZE_##what)
#else
#define SANITIZES(what) false
#endif

inline bool
reports_stack_usage ()
{
#if CBC_GCC >= 407
  return flag_stack_usage_info;
#else
  return flag_stack_usage;
#endif
}

/* Return N for x86's -mregparm=N, in the versions where it matters to us.  */
inline int
regparm_option ()
{
#ifdef ix86_regparm
  return ix86_regparm;
#else
  return 0;
#endif
}

/* Whether x86 code may return by an indirect jump: GCC must have that
   instruction, and no option may guard jumps or returns.  */
inline bool
allows_indirect_return ()
{
#if CBC_GCC >= 800 && defined ix86_function_return
  return !(flag_cf_protection & CF_FULL)
         && ix86_function_return == indirect_branch_keep
         && ix86_indirect_branch == indirect_branch_keep;
#else
  return false;
#endif
}

/* Whether -fipa-ra is on, which lets a caller rely on its callee's code.  */
inline bool
tracks_registers_across_calls ()
{
#if CBC_GCC >= 700
  return flag_ipa_ra;
#else
  return false;
#endif
}

inline bool
sanitizes_addresses ()
{
  return SANITIZES (ADDRESS);
}

inline bool
sanitizes_threads ()
{
  return SANITIZES (THREAD);
}

inline bool
tags_stack_memory ()
{
#if CBC_GCC >= 1100
  return SANITIZES (HWADDRESS);
#else
  return false;
#endif
}

/* These return the variable behind an option, or null if there is none.  */

inline int *
asan_fake_stack_flag ()
{
#if CBC_GCC >= 1000
  return &param_asan_use_after_return;
#elif CBC_GCC >= 409
  return &global_options.x_param_values[PARAM_ASAN_USE_AFTER_RETURN];
#else
  return nullptr;
#endif
}

inline int *
largest_copied_block ()
{
#if CBC_GCC >= 1000
  return &param_max_grow_copy_bb_insns;
#elif CBC_GCC >= 409
  return &global_options.x_param_values[PARAM_MAX_GROW_COPY_BB_INSNS];
#else
  return nullptr;
#endif
}

/* Keep GCC from assuming that the current function's loops end, unless the
   user has told it to.  */
inline void
doubt_that_loops_end ()
{
#if CBC_GCC >= 1000
  if (current_loops && !flag_finite_loops)
    for (loop_p each : *get_loops (cfun))
      if (each)
        each->finite_p = false;
#endif
}

/* Keep GCC from working out which memory FUNCTION leaves alone.  */
inline void
conceal_stores ([[maybe_unused]] tree function)
{
#if CBC_GCC >= 1100
  gcc_options options = global_options, chosen = global_options_set;
  cl_optimization_restore (&options, &chosen, opts_for_fn (function));
  options.x_flag_ipa_modref = 0;
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (function)
      = build_optimization_node (&options, &chosen);
#endif
}

/* Unless the user has chosen, let GCC inline a callee of up to SIZE into the
   current function unasked, as it would if asked, but not the function itself.
   Return whether it does.  Older versions have one setting for the whole
   file.  */
inline bool
raise_inlining_limit ([[maybe_unused]] int size)
{
#if CBC_GCC >= 1000
  gcc_options options = global_options;
  size = std::max (std::min (size, param_max_inline_insns_single),
                   param_max_inline_insns_auto);
  SET_OPTION_IF_UNSET (&options, &global_options_set,
                       param_max_inline_insns_auto, size);
  SET_OPTION_IF_UNSET (&options, &global_options_set,
                       param_max_inline_recursive_depth_auto, 0);
  SET_OPTION_IF_UNSET (&options, &global_options_set,
                       param_max_inline_recursive_depth, 0);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (current_function_decl)
#if CBC_GCC >= 1100
      = build_optimization_node (&options, &global_options_set);
#else
      = build_optimization_node (&options);
#endif
  return flag_inline_functions
         && !global_options_set.x_param_max_inline_insns_auto;
#else
  return false;
#endif
}

#if CBC_TUNES_GIMPLE
/* Whether the options let GCC vectorize CANDIDATE.  At -O2, newer versions do,
   but only if it runs a fixed number of times.  */
inline bool
may_vectorize ([[maybe_unused]] loop_p candidate)
{
#if CBC_GCC >= 1100
  /* Any counter's type gives a bound, but a higher one.  */
  constexpr int most_steps = 1 << 24;
  if (HOST_WIDE_INT steps = get_max_loop_iterations_int (candidate);
      flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP
      && (steps < 0 || steps > most_steps))
    return false;
#endif
  return flag_tree_loop_vectorize;
}
#endif

/* Whether a `hot' or `cold' label outranks GCC's guess about a loop's exit. */
constexpr bool trusts_labels = CBC_GCC >= 900;

inline bool
initializes_all_locals ()
{
#if CBC_GCC >= 1200
  return flag_auto_var_init != AUTO_INIT_UNINITIALIZED;
#else
  return false;
#endif
}

inline int *
store_merging_flag ()
{
#if CBC_GCC >= 700
  return &flag_store_merging;
#else
  return nullptr;
#endif
}

inline int *
tail_merge_flag ()
{
#if CBC_GCC >= 407
  return &flag_tree_tail_merge;
#else
  return nullptr;
#endif
}

/* Passing arguments.  The hooks describe an argument in one of two ways;
   `argument_type' takes whatever follows a hook's first parameter.  */

#if CBC_GCC >= 1000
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
#else
inline const_tree
argument_type (machine_mode, const_tree type, bool)
{
  return type;
}

inline machine_mode
argument_mode (machine_mode mode, const_tree, bool)
{
  return mode;
}
#endif

/* Walks through a list of arguments as the platform's convention does.  */
class platform_arguments
{
public:
  platform_arguments ([[maybe_unused]] tree function_type,
                      [[maybe_unused]] tree function,
                      [[maybe_unused]] int count)
  {
    INIT_CUMULATIVE_ARGS (m_state, function_type, NULL_RTX, function, count);
  }

  /* Pass an argument.  Return its registers, or null unless all of it goes in
     registers.  */
  rtx
  advance (tree type, machine_mode mode)
  {
#if CBC_GCC >= 407
    cumulative_args_t state = pack_cumulative_args (&m_state);
#else
    CUMULATIVE_ARGS *state = &m_state;
#endif
#if CBC_GCC >= 1000
#define ARGUMENT function_arg_info (type, mode, true)
    bool on_stack = targetm.calls.must_pass_in_stack (ARGUMENT);
#else
#define ARGUMENT mode, type, true
    bool on_stack = targetm.calls.must_pass_in_stack (mode, type);
#endif
    if (on_stack || targetm.calls.pass_by_reference (state, ARGUMENT))
      return NULL_RTX;
    rtx registers = targetm.calls.function_arg (state, ARGUMENT);
    if (!registers || targetm.calls.arg_partial_bytes (state, ARGUMENT))
      return NULL_RTX;
    targetm.calls.function_arg_advance (state, ARGUMENT);
    return registers;
#undef ARGUMENT
  }

private:
  CUMULATIVE_ARGS m_state;
};

/* Whether a short argument lies at the far end of its stack slot.  */
inline bool
is_padded_below ([[maybe_unused]] machine_mode mode, tree type)
{
#if CBC_GCC >= 800
  return targetm.calls.function_arg_padding (mode, type) == PAD_DOWNWARD;
#else
  return BYTES_BIG_ENDIAN
         && int_size_in_bytes (type) < PARM_BOUNDARY / BITS_PER_UNIT;
#endif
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
require_tail_call ([[maybe_unused]] tree call)
{
#if CBC_GCC >= 700
  CALL_EXPR_MUST_TAIL_CALL (call) = 1;
#endif
}

/* RTL.  */

#if CBC_GCC >= 500
using insn = rtx_insn *;
#else
using insn = rtx;
#endif

/* Return VALUE, a size that newer versions let depend on the processor.  */
template <class Size>
HOST_WIDE_INT
constant (Size value)
{
#if CBC_GCC >= 800
  return constant_lower_bound (poly_int64 (value));
#else
  return value;
#endif
}

/* Return how often BLOCK runs, relative to the function's other blocks.  */
inline int
frequency (basic_block block)
{
#if CBC_GCC >= 800
  return block->count.to_frequency (cfun);
#else
  return block->frequency;
#endif
}

inline rtx
make_set (rtx destination, rtx source)
{
#if CBC_GCC >= 600
  return gen_rtx_SET (destination, source);
#else
  return gen_rtx_SET (VOIDmode, destination, source);
#endif
}

inline rtx
plain_return ()
{
#if CBC_GCC >= 407
  return simple_return_rtx;
#else
  return gen_rtx_RETURN (VOIDmode);
#endif
}

/* Make REG, which no data-flow analysis has seen yet, register REGNO.  */
inline void
renumber (rtx reg, unsigned regno)
{
#if CBC_GCC >= 600
  set_regno_raw (reg, regno, 1);
#else
  SET_REGNO_RAW (reg, regno);
#endif
  ORIGINAL_REGNO (reg) = regno;
}

/* Add USAGE, a USE or CLOBBER, to what CALL is known to do.  */
inline void
add_to_usage (insn call, rtx usage)
{
  CALL_INSN_FUNCTION_USAGE (call)
      = gen_rtx_EXPR_LIST (VOIDmode, usage, CALL_INSN_FUNCTION_USAGE (call));
}

inline void
set_memory_size (rtx memory, HOST_WIDE_INT size)
{
#if CBC_GCC >= 407
  set_mem_size (memory, size);
#else
  set_mem_size (memory, GEN_INT (size));
#endif
}

inline rtx
offset_address (rtx address, HOST_WIDE_INT offset)
{
#if CBC_GCC >= 408
  return plus_constant (Pmode, address, offset);
#else
  return plus_constant (address, offset);
#endif
}

/* Return the part of MEMORY, in MODE, that begins at OFFSET.  Its address may
   not be valid.  */
inline rtx
part_of_memory (rtx memory, machine_mode mode, HOST_WIDE_INT offset)
{
#if CBC_GCC >= 500
  return adjust_address_nv (memory, mode, offset);
#else
  return gen_rtx_MEM (mode, offset_address (XEXP (memory, 0), offset));
#endif
}

/* Return a register or stack slot for a value of type TYPE.  */
inline rtx
temporary_place (tree type)
{
#if CBC_GCC >= 408
  return assign_temp (type, 0, 1);
#else
  return assign_temp (type, 0, 0, 1);
#endif
}

/* The target reads this to decide what a prologue saves.  What a call clobbers
   is kept elsewhere.  */
inline char &
is_free_to_use (unsigned regno)
{
  return this_target_hard_regs->x_call_used_regs[regno];
}

/* Tell the passes that the current function may clobber REGISTERS.  */
inline void
widen_own_clobbers ([[maybe_unused]] const std::vector<unsigned> &registers)
{
#if CBC_GCC >= 1000
  static predefined_function_abi abi;
  abi = *crtl->abi;
  for (unsigned regno : registers)
    abi.add_full_reg_clobber (regno);
  crtl->abi = &abi;
#endif
}

inline bool
is_preserved_by_calls (unsigned regno)
{
  return !TEST_HARD_REG_BIT (this_target_hard_regs->x_regs_invalidated_by_call,
                             regno);
}

/* Debugging.  */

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

/* Before GCC 9, -fopt-info is applied to the passes before a plugin can add
   any.  Give the dump named OURS the settings of the one named THEIRS.  */
inline void
share_remark_settings ([[maybe_unused]] const char *ours,
                       [[maybe_unused]] const char *theirs)
{
#if CBC_GCC >= 409 && CBC_GCC < 900
  std::map<std::string, dump_file_info *> dumps;
  for (int i = 0; auto *dump = g->get_dumps ()->get_dump_file_info (i); i++)
    if (dump->glob)
      dumps.emplace (dump->glob, dump);
  dump_file_info *to = dumps[ours], *from = dumps[theirs];
  if (!to || !from)
    return;
  to->alt_state = from->alt_state;
  to->alt_flags = from->alt_flags;
  to->alt_filename
      = from->alt_filename ? xstrdup (from->alt_filename) : nullptr;
#endif
}

} // namespace cbc::compat

#endif
