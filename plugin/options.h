/* The plugin's arguments.  */

#ifndef CBC_OPTIONS_H
#define CBC_OPTIONS_H

#include "gcc-compat.h"

namespace cbc
{

enum class convention_kind
{
  registers,
  platform
};

/* What all the segments of a chain, and its starter, must agree on.  */
struct chain_abi
{
  convention_kind convention;
  /* How many bytes of a goto's arguments may miss the registers.  */
  int area;

  /* Such as "registers.1024.v2", for use in symbols.  */
  std::string name () const;
};

enum class return_strategy
{
  native,
  library_setjmp,
  nested
};

struct options
{
  chain_abi abi;
  return_strategy strategy;
  bool trace;
  /* Where to write the graph of gotos, or null.  */
  const char *graph_file;
};

extern const char options_help[];

/* Take the settings from PLUGIN's arguments.  Return false after an error.  */
bool parse_options (const plugin_name_args &plugin);

const options &settings ();

} // namespace cbc

#endif
