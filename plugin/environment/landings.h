/* The places where `__return' comes back into a C function, and the ways to
   get there.

   There is a landing at the top of the function and one in the scope of each
   cleanup, and the record says which is the innermost.  A landing returns the
   record's value, and so runs just the cleanups that are due.  */

#ifndef CBC_ENVIRONMENT_LANDINGS_H
#define CBC_ENVIRONMENT_LANDINGS_H

#include "environment/record.h"

namespace cbc
{

class landings
{
public:
  landings (tree owner, return_strategy strategy);

  const environment_record &
  record () const
  {
    return m_record;
  }

  /* Return the statement with which HELPER goes to the innermost landing.  */
  tree unwind_from (tree helper) const;

  /* Put the landings and the record in the owner's body.  */
  void install () const;

  /* A scope with a cleanup, and the number of the landing around it.  Scope N
     has landing N + 1.  */
  struct cleanup_scope
  {
    tree statement;
    int outer_landing;
  };

private:
  tree make_landing (int number) const;

  tree m_owner;
  location_t m_location;
  return_strategy m_strategy;
  std::vector<cleanup_scope> m_scopes;
  environment_record m_record;
  /* The landings, under the nested strategy.  */
  trees m_labels;
};

} // namespace cbc

#endif
