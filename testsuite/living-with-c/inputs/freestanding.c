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

int
answer (void)
{
  goto count (1000000, (struct pair){ 40, 2 }, __return, __environment);
}

/* Call `answer', and exit with its result.  */
#if defined __x86_64__
#define START "call answer; mov %eax, %edi; mov $60, %eax; syscall"
#elif defined __i386__
#define START "call answer; mov %eax, %ebx; mov $1, %eax; int $0x80"
#else
#define START "bl answer; mov x8, 93; svc 0"
#endif

__asm__(".pushsection .text; .globl _start; _start: " START "; .popsection");
