/* A goto between segments is a jump instruction, and no call is left.  */
/* { dg-require x86_or_aarch64 } */
/* { dg-options "-fno-pic -fno-optimize-sibling-calls" } */

struct record
{
  long word[4];
};

__code few (int);
__code many (long, long, long, long, long, long, long, long, long, long, long,
             long, long, struct record);

__code
direct (int n)
{
  goto few (n + 1);
}

__code
growing (long n, struct record *record)
{
  goto many (n, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, *record);
}

__code
indirect (__code (*next) (int))
{
  goto next (1);
}

/* { dg-final { scan-assembler {\t(jmp|b)\t"?few} } } */
/* { dg-final { scan-assembler {\t(jmp|b)\t"?many} } } */
/* { dg-final { scan-assembler {\t(jmp\t\*|br\t)} } } */
/* { dg-final { scan-assembler-not {\t(call|bl|blr)\t} } } */
