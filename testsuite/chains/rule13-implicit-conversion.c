/* Neither kind of pointer converts to the other without a cast.  */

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
function_pointer global_function = segment;	/* { dg-error "segment|__code|incompatible" } */
segment_pointer global_segment = function;	/* { dg-error "segment|__code|incompatible" } */
segment_pointer table[] = { segment, function }; /* { dg-error "segment|__code|incompatible" } */

function_pointer
converts (function_pointer f, segment_pointer s, pthread_t *id)
{
  void (*open_function) () = segment;		/* { dg-error "segment|__code|incompatible" } */
  __code (*open_segment) () = function;		/* { dg-error "segment|__code|incompatible" } */
  struct { function_pointer f; } member = { s }; /* { dg-error "segment|__code|incompatible" } */
  f = s;					/* { dg-error "segment|__code|incompatible" } */
  s = &function;				/* { dg-error "segment|__code|incompatible" } */
  atexit (segment);				/* { dg-error "segment|__code|incompatible" } */
  qsort (id, 1, 1, compare);			/* { dg-error "segment|__code|incompatible" } */
  pthread_create (id, NULL, thread, NULL);	/* { dg-error "segment|__code|incompatible" } */
  if (open_function && open_segment && member.f && f)
    goto takes_segment (function);		/* { dg-error "segment|__code|incompatible" } */
  return segment;				/* { dg-error "segment|__code|incompatible" } */
}
/* clang-format on */
