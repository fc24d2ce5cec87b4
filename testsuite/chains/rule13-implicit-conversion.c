/* Neither kind of pointer converts to the other without a cast.  */
/* { dg-options "-Wno-return-type" } */

#include <pthread.h>
#include <stdlib.h>

typedef void (*function_pointer) (void);
typedef __code (*segment_pointer) (void);

__code segment (void);
__code compare (const void *, const void *);
__code thread (void *);
__code takes_segment (segment_pointer);
void function (void);

/* clang-format off */
function_pointer global_function = segment;	/* { dg-error "as a C function" } */
segment_pointer global_segment = function;	/* { dg-error "as a segment" } */
segment_pointer table[] = { segment, function }; /* { dg-error "as a segment" } */

function_pointer
converts (function_pointer f, segment_pointer s, pthread_t *id)
{
  void (*open_function) () = segment;		/* { dg-error "as a C function" } */
  __code (*open_segment) () = function;		/* { dg-error "as a segment" } */
  struct { function_pointer f; } member = { s }; /* { dg-error "as a C function" } */
  f = s;					/* { dg-error "as a C function" } */
  s = &function;				/* { dg-error "as a segment" } */
  atexit (segment);				/* { dg-error "as a C function" } */
  qsort (id, 1, 1, compare);			/* { dg-error "as a C function" } */
  pthread_create (id, NULL, thread, NULL);	/* { dg-error "as a C function" } */
  if (open_function && open_segment && member.f && f)
    goto takes_segment (function);		/* { dg-error "as a segment" } */
  return segment;				/* { dg-error "as a C function" } */
}
/* clang-format on */
