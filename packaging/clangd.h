/* Makes clangd read CbC as C.  Name this file in your project's .clangd;
   no compiler should ever see it.  */

#define __CBC__ 1

typedef void __code;
typedef void __rectype ();
#define typedefrec typedef

/* A statement that takes a call and never falls through.  */
#define goto for (;;)

extern void *__return, *_CbC_return, *__environment, *_CbC_environment;
