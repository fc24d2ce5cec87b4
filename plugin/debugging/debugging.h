/* Seeing what a program does: what the debugger is told, the trace, the graph
   and the report for -fopt-info.  Only the trace changes the code.  */

#ifndef CBC_DEBUGGING_DEBUGGING_H
#define CBC_DEBUGGING_DEBUGGING_H

#include "gotos.h"

namespace cbc
{

/* debug-info.cc */

/* Have segments described to the debugger as they were written.  */
void set_up_debug_info ();

/* Have SEE called on each struct before the debugger is told of it.  */
void before_describing_structs (void (*see) (void *type));

/* frames.cc */

/* Whether INSN is of the prologue, or puts a parameter together.  */
bool is_entry_code (compat::insn insn);

void add_line_pass ();
void wrap_frame_hooks (gcc_debug_hooks &hooks);

/* locations.cc */

void add_location_pass ();
void wrap_location_hooks (gcc_debug_hooks &hooks);

/* targets.cc */

/* Return the function that CALLEE, the first operand of a call, names; or null
   if it is a pointer.  */
tree named_function (tree callee);

/* Return CALLEE roughly as it was written, such as "task->resume".  */
std::string spell_target (tree callee);

/* trace.cc */

/* PLUGIN_FILE is where the plugin was loaded from.  */
void set_up_trace (const char *plugin_file);

/* Return the statement to run at FUNCTION's goto SITE, or null.  */
tree trace_goto (tree function, const goto_site &site);

/* graph.cc */

void add_to_graph (const parsed_function &function);

/* The whole unit must have been parsed.  */
void write_graph ();

/* report.cc */

void set_up_argument_report ();

} // namespace cbc

#endif
