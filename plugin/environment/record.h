/* What `__environment' points to: a record in the C function's frame.  */

#ifndef CBC_ENVIRONMENT_RECORD_H
#define CBC_ENVIRONMENT_RECORD_H

#include "options.h"
#include "trees.h"

namespace cbc
{

/* The record as one function sees it.  Each accessor returns a new lvalue.  */
class environment_record
{
public:
  /* Make a record for OWNER, which has LANDINGS places to come back to.  */
  environment_record (tree owner, return_strategy strategy, int landings);

  /* The record that is OBJECT.  */
  explicit environment_record (tree object) : m_object (object) {}

  /* The same record, reached through POINTER, or through the last parameter
     of HELPER.  */
  environment_record at (tree pointer) const;
  environment_record seen_from (tree helper) const;

  tree
  object () const
  {
    return m_object;
  }

  tree address () const;

  /* The frame address of the chain that the owner is running, or null.  */
  tree chain () const;

  /* The number of the landing to come back to.  */
  tree landing () const;

  /* What to return; null if the owner is void.  */
  tree value () const;

  /* The address of the jump buffer of landing NUMBER.  */
  tree buffer (tree number) const;

private:
  tree field (const char *name) const;

  tree m_object;
};

} // namespace cbc

#endif
