/* `__CBC__' is defined, in strict modes too.  */
/* { dg-options "-std=c89 -pedantic -Wundef" } */

#if !__CBC__
#error "__CBC__ is missing"
#endif

__code segment (void);
