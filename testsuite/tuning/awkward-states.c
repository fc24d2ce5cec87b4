/* Segments that a tuning pass could leave in a form that GCC rejects.  */
/* { dg-require gcc7 } */
/* { dg-options "-fchecking" } */

struct large
{
  long n, more[40];
};

typedef __code (*state) (const unsigned char *, struct large);

static inline __code repeats (const unsigned char *, struct large)
    __attribute__ ((always_inline));
__code finish (const unsigned char *, struct large);

const state table[] = { finish, repeats, repeats };

static inline __code
repeats (const unsigned char *p, struct large large)
{
  large.n++;
  goto table[*p](p + 1, large);
}

int more (long);
__code one (long), two (long);

__code
has_cycle_with_two_entrances (long n, int skips)
{
  __code (*chain) (long) = one;
  if (skips)
    {
      more (3);
      goto again;
    }
run:
  chain (n);
  if (more (0))
    goto one (n);
again:
  chain = two;
  if (more (1))
    goto run;
  more (2);
}

struct context
{
  unsigned next;
  __code (*steps[4]) (__rectype *, unsigned);
};

__code
passes_its_index (struct context *context)
{
  goto context->steps[context->next](context, context->next);
}
