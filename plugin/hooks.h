/* The ways in which the plugin attaches itself to GCC.  */

#ifndef CBC_HOOKS_H
#define CBC_HOOKS_H

#include "gcc-compat.h"

namespace cbc
{

/* What the hook did before REPLACEMENT took its place.  */
template <auto Replacement> inline decltype (Replacement) previous;

/* Put REPLACEMENT in HOOK.  It chains by calling previous<REPLACEMENT>.  */
template <auto Replacement>
void
wrap (decltype (Replacement) &hook)
{
  previous<Replacement> = hook;
  hook = Replacement;
}

/* Prepare the functions below, given the name that GCC knows us by.  */
void set_up_hooks (const char *name);

/* Call HANDLER, with GCC's data for the event, at each EVENT.  */
void on_event (plugin_event event, void (*handler) (void *));

/* Run BODY on each function, next to the first pass named NEIGHBOUR.  */
void add_pass (compat::pass_kind kind, const char *name,
               pass_positioning_ops position, const char *neighbour,
               compat::pass_body body);

/* Set OPTION, unless it is null, until the current function is compiled.  */
void override_for_function (int *option, int value);

/* Gives a variable of GCC's another value for as long as it lives.  */
template <class T> class scoped_value
{
public:
  scoped_value (T &variable, T value) : m_variable (variable), m_old (variable)
  {
    variable = value;
  }
  ~scoped_value () { m_variable = m_old; }
  scoped_value (const scoped_value &) = delete;
  scoped_value &operator= (const scoped_value &) = delete;

private:
  T &m_variable;
  T m_old;
};

} // namespace cbc

#endif
