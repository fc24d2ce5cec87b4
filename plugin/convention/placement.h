/* The second half of the calling convention: where each value goes once the
   arguments have been split.  */

#ifndef CBC_CONVENTION_PLACEMENT_H
#define CBC_CONVENTION_PLACEMENT_H

#include "options.h"
#include "trees.h"

namespace cbc
{

struct placement
{
  enum class kind
  {
    /* In register REGNO, which the register convention chose.  */
    own_register,
    /* In whichever registers the platform gives it next.  */
    platform_register,
    /* In the argument area, at OFFSET.  */
    area
  };

  kind where;
  /* The mode that it is extended to on the way.  */
  machine_mode mode;
  /* Its first register.  */
  unsigned regno;
  /* Those that follow it, if the platform uses several.  */
  std::vector<unsigned> more_registers;
  HOST_WIDE_INT offset;
};

struct layout
{
  std::vector<placement> values;
  HOST_WIDE_INT area_used;
};

/* Place values of types TYPES for a segment, which is SEGMENT if that is
   known.  There must be a current function.  */
layout place_values (const trees &types, chain_abi abi, tree segment);

/* How many bytes the starter of a chain reserves.  It exceeds what a program
   may use, to leave room for the values that the plugin adds.  */
HOST_WIDE_INT reserved_area (chain_abi abi);

/* Return the size of an area that holds BYTES.  */
HOST_WIDE_INT aligned_area (HOST_WIDE_INT bytes);

} // namespace cbc

#endif
