#ifndef CBC_DEBUGGING_DEBUGGING_H
#define CBC_DEBUGGING_DEBUGGING_H
#include "gotos.h"
namespace cbc
{
inline tree
trace_goto (tree, const goto_site &)
{
  return NULL_TREE;
}
}
#endif
