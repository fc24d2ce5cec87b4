/* The plugin's entry point.  */

int plugin_is_GPL_compatible;

extern "C" int
plugin_init (struct plugin_name_args *, struct plugin_gcc_version *)
{
  return 0;
}
