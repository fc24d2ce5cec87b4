/* Another file may have a sink that suits this buffer, so a guess must not
   draw a warning.  GCC 16 makes that guess itself, as it does for C.  */
/* { dg-require !gcc16 } */
/* { dg-options "-O2" } */

struct sink
{
  __code (*fill) (char *);
};

static __code
fills_wide (char *buffer)
{
  __builtin_memset (buffer, 1, 64);
}

struct sink wide = { fills_wide };
char narrow_buffer[8];

__code
fills_narrow (struct sink *narrow)
{
  goto narrow->fill (narrow_buffer);
}
