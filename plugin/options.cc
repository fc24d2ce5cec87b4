#include "options.h"
#include "target/target.h"

namespace cbc
{

const char options_help[]
    = "Continuation based C.  Each argument is -fplugin-arg-cbc-NAME:\n"
      "      env=native|setjmp|nested       how __return works\n"
      "      convention=registers|platform  how segments take arguments\n"
      "      arg-area=BYTES                 room for arguments on the stack\n"
      "      trace                          record each thread's last gotos\n"
      "      graph=FILE                     write the gotos for Graphviz";

namespace
{

constexpr int default_area = 1024;
constexpr int largest_area = 1 << 24;

options current;

bool
refuse (const std::string &key, const char *value, const char *expected)
{
  error ("invalid value %qs for %<-fplugin-arg-cbc-%s%>; expected %s", value,
         key.c_str (), expected);
  return false;
}

bool
parse_strategy (const std::string &value)
{
  if (value == "native")
    current.strategy = return_strategy::native;
  else if (value == "setjmp")
    current.strategy = return_strategy::library_setjmp;
  else if (value == "nested")
    current.strategy = return_strategy::nested;
  else
    return refuse ("env", value.c_str (), "native, setjmp or nested");
  return true;
}

bool
parse_convention (const std::string &value)
{
  if (value == "platform")
    current.abi.convention = convention_kind::platform;
  else if (!target::has_register_convention)
    return refuse ("convention", value.c_str (),
                   "platform, the only convention for this GCC and target");
  else if (value == "registers")
    current.abi.convention = convention_kind::registers;
  else
    return refuse ("convention", value.c_str (), "registers or platform");
  return true;
}

bool
parse_area (const char *value)
{
  char *end;
  long bytes = strtol (value, &end, 10);
  if (!ISDIGIT (*value) || *end || bytes > largest_area)
    return refuse ("arg-area", value, "a number of bytes up to 16777216");
  current.abi.area = bytes;
  return true;
}

bool
parse_argument (const std::string &key, const char *value)
{
  if (key == "env")
    return parse_strategy (value);
  if (key == "convention")
    return parse_convention (value);
  if (key == "arg-area")
    return parse_area (value);
  if (key == "trace")
    {
      current.trace = true;
      return !*value || refuse (key, value, "no value");
    }
  if (key == "graph")
    {
      current.graph_file = value;
      return *value || refuse (key, value, "the name of a file");
    }
  error ("unknown argument %<-fplugin-arg-cbc-%s%>; the arguments are "
         "%<env%>, %<convention%>, %<arg-area%>, %<trace%> and %<graph%>",
         key.c_str ());
  return false;
}

} // namespace

std::string
chain_abi::name () const
{
  /* The version must change whenever a value's place does.  */
  return convention == convention_kind::registers
             ? "registers." + std::to_string (area) + ".v2"
             : "platform." + std::to_string (area);
}

bool
parse_options (const plugin_name_args &plugin)
{
  current.abi.convention = target::has_register_convention
                               ? convention_kind::registers
                               : convention_kind::platform;
  current.abi.area = default_area;

  bool valid = true;
  for (int i = 0; i < plugin.argc; i++)
    {
      const plugin_argument &argument = plugin.argv[i];
      valid &= parse_argument (argument.key,
                               argument.value ? argument.value : "");
    }
  return valid;
}

const options &
settings ()
{
  return current;
}

} // namespace cbc
