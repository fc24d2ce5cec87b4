/* Makes clangd read CbC as C.  Name this file in your project's .clangd;
   no compiler should ever see it.  */

#define __CBC__ 1

typedef void __code;
typedef void __rectype ();
#define typedefrec typedef

/* A statement that takes a call, drops its result and never falls through.
   Straight after a cast, clang would take the label `done' for `long'.  */
/* clang-format off */
#define goto for (;;) (void) __extension__
/* clang-format on */

/* What is left of C's own gotos would draw these.  */
#pragma clang diagnostic ignored "-Wunused-label"
#if __has_warning("-Wvoid-ptr-dereference")
#pragma clang diagnostic ignored "-Wvoid-ptr-dereference"
#endif

#define __return _CbC_return
#define __environment _CbC_environment
extern void *_CbC_return, *_CbC_environment;

/* As a value, `__return' has to suit any pointer.  As a target, it has to be a
   function.  */
__code __cbc_any_segment (int, ...);
#define _CbC_return(...) __cbc_any_segment (0, __VA_ARGS__)
