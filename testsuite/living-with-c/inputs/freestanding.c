/* A program with no library at all.  It exits with status 42.  */

struct pair
{
  long first, second;
};

typedef __code (*int_return) (int, void *);

static __attribute__ ((noinline)) __code
count (long left, struct pair pair, int_return ret, void *env)
{
  if (left == 1000)
    count (10, pair, ret, env);
  if (left == 0)
    goto ret (pair.first + pair.second, env);
  goto count (left - 1, (struct pair){ pair.second, pair.first }, ret, env);
}

static __attribute__ ((noinline)) int
answer (void)
{
  goto count (1000000, (struct pair){ 40, 2 }, __return, __environment);
}

#ifndef __aarch64__
__attribute__ ((force_align_arg_pointer))
#endif
void
_start (void)
{
#if defined __x86_64__
  __asm__ volatile("syscall" : : "a"(60), "D"(answer ()));
#elif defined __i386__
  __asm__ volatile("mov %0, %%ebx; int $0x80" : : "c"(answer ()), "a"(1));
#else
  __asm__ volatile("mov w0, %w0; mov x8, 93; svc 0" : : "r"(answer ()));
#endif
}
