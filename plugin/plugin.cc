/* The entry point of the plugin that adds Continuation based C to GCC.  */

#include "debugging/debugging.h"
#include "front-end.h"
#include "hooks.h"
#include "jumps/jumps.h"
#include "jumps/resumption.h"
#include "lowering/lowering.h"
#include "segment.h"
#include "target/target.h"
#include "tuning/tuning.h"

#include "plugin-version.h"

#define EXPORTED __attribute__ ((visibility ("default")))

EXPORTED int plugin_is_GPL_compatible;

namespace cbc
{

namespace
{

/* Return the options in CONFIGURATION that do not name a directory.  Package
   managers change those in the headers when they install GCC elsewhere.  */
std::string
without_directories (const std::string &configuration)
{
  std::string kept;
  for (size_t start = 0, end; start < configuration.size (); start = end)
    {
      end = configuration.find (" -", start + 1);
      std::string option = configuration.substr (start, end - start);
      if (start > 0 && option.find ("=/") == std::string::npos)
        kept += option;
    }
  return kept;
}

/* Return whether RUNNING is the GCC that we were built for.  Its data
   structures change with any of these.  */
bool
check_version (const plugin_gcc_version &running)
{
  const struct
  {
    const char *what;
    std::string built, running;
  } properties[] = {
    { "version", gcc_version.basever, running.basever },
    { "date", gcc_version.datestamp, running.datestamp },
    { "development phase", gcc_version.devphase, running.devphase },
    { "revision", gcc_version.revision, running.revision },
    { "configuration",
      without_directories (gcc_version.configuration_arguments),
      without_directories (running.configuration_arguments) },
  };
  for (const auto &property : properties)
    if (property.built != property.running)
      {
        error ("the cbc plugin was built for a GCC with %s %qs, but this one "
               "has %qs; rebuild the plugin",
               property.what, property.built.c_str (),
               property.running.c_str ());
        return false;
      }
  return true;
}

/* The name is "GNU C", followed in newer versions by the standard's year.  */
bool
is_compiling_c ()
{
  const char *name = lang_hooks.name;
  return strncmp (name, "GNU C", 5) == 0 && (!name[5] || ISDIGIT (name[5]));
}

bool
is_linking ()
{
  return strcmp (lang_hooks.name, "GNU GIMPLE") == 0;
}

void
set_up_back_end ()
{
  set_up_segment_types ();
  set_up_optimizer_limits ();
  set_up_transfer_pass ();
  set_up_expansion ();
  set_up_footprint_pass ();
#if CBC_TUNES_GIMPLE
  set_up_resumption ();
#endif
  set_up_argument_hooks ();
  set_up_debug_info ();
  set_up_tuning ();
  target::set_up ();
}

} // namespace

} // namespace cbc

EXPORTED int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  using namespace cbc;
  if (!check_version (*version) || !parse_options (*plugin))
    return 1;

  static plugin_info info = { CBC_VERSION, options_help };
  register_callback (plugin->base_name, PLUGIN_INFO, nullptr, &info);
  set_up_trace (plugin->full_name);
  set_up_hooks (plugin->base_name);

  if (is_compiling_c ())
    set_up_front_end ();
  else if (is_linking ())
    on_event (PLUGIN_START_UNIT, [] (void *) { announce_plugin (); });
  else
    return 0;
  set_up_back_end ();
  return 0;
}
