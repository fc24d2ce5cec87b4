/* `goto' and `typedefrec' are conditional macros, the device that libcpp has
   for PowerPC's `vector': each time it meets one, it asks which macro to
   expand, if any.  They are invisible to #ifdef, and since the rewritten text
   is plain tokens, -E and -save-temps need nothing more.  */

#include "hooks.h"
#include "options.h"
#include "syntax/syntax.h"

namespace cbc
{

namespace
{

constexpr char empty_macro[] = "__cbc_nothing";

struct keyword
{
  const char *spelling;
  bool (*rewrite) ();
};

constexpr keyword keywords[]
    = { { "goto", rewrite_goto }, { "typedefrec", rewrite_typedefrec } };

cpp_hashnode *
choose_macro (cpp_reader *reader, const cpp_token *token)
{
  for (const keyword &word : keywords)
    if (is_one_of (*token, { word.spelling }))
      return word.rewrite () ? preprocessor_name (empty_macro) : nullptr;
  return previous<choose_macro> ? previous<choose_macro> (reader, token)
                                : nullptr;
}

void
define_macros ()
{
  /* These are not the user's: keep them out of -dD, -g3 and warnings.  */
  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);
  scoped_value<decltype (callbacks->define)> unreported (callbacks->define,
                                                         nullptr);
  auto &warns = cpp_get_options (parse_in)->warn_unused_macros;
  scoped_value<std::decay_t<decltype (warns)>> quiet (warns, 0);

  cpp_define (parse_in, "__CBC__");
  /* GCC rejects a precompiled header that saw another value of this.  */
  cpp_define (parse_in, ("__cbc_abi=" + settings ().abi.name ()).c_str ());
  cpp_define (parse_in, (std::string (empty_macro) + "=").c_str ());
  for (const keyword &word : keywords)
    {
      std::string definition = word.spelling;
      definition.append ("=").append (word.spelling);
      cpp_define (parse_in, definition.c_str ());
      preprocessor_name (word.spelling)->flags |= NODE_CONDITIONAL;
    }
}

/* Reading a precompiled header replaces all macros and declarations with its
   own, which lack ours if it was made without the plugin.  */
void
read_precompiled_header (cpp_reader *reader, const char *name, int descriptor,
                         const char *original_name)
{
  previous<read_precompiled_header> (reader, name, descriptor, original_name);
  if (identifier_global_value (get_identifier ("__code")))
    return;
  for (const keyword &word : keywords)
    preprocessor_name (word.spelling)->flags |= NODE_CONDITIONAL;
  declare_names ();
}

/* Some targets have conditional macros too, and install their hook with the
   built-in macros.  Ours goes on top at the first line of text.  */
void
begin_line (cpp_reader *reader, const cpp_token *token, int in_arguments)
{
  cpp_callbacks *callbacks = cpp_get_callbacks (reader);
  wrap<choose_macro> (callbacks->macro_to_expand);
  callbacks->line_change = previous<begin_line>;
  if (previous<begin_line>)
    previous<begin_line> (reader, token, in_arguments);
}

/* The preprocessor exists by now, and has read nothing.  */
void
prepare_preprocessor (void *)
{
  const cpp_options *preprocessor = cpp_get_options (parse_in);
  if (preprocessor->lang == CLK_ASM || preprocessor->traditional)
    return;
  /* Preprocessed input has been rewritten already.  */
  if (preprocessor->preprocessed && !preprocessor->directives_only)
    return;

  define_macros ();
  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);
  wrap<begin_line> (callbacks->line_change);
  if (callbacks->read_pch)
    wrap<read_precompiled_header> (callbacks->read_pch);
}

} // namespace

void
set_up_keywords ()
{
  on_event (PLUGIN_PRAGMAS, prepare_preprocessor);
}

} // namespace cbc
