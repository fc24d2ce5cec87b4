/* A loop as a segment: its variables are parameters, and each turn is a goto.

   Usage: factorial [N]  */

#include <stdio.h>
#include <stdlib.h>

static __code
print (int n, unsigned long long product)
{
  printf ("%d! = %llu\n", n, product);
}

static __code
factorial (int n, int factor, unsigned long long product)
{
  if (factor > n)
    goto print (n, product);
  goto factorial (n, factor + 1, product * factor);
}

int
main (int argc, char **argv)
{
  const char *text = argc > 1 ? argv[1] : "10";
  char *end;
  long n = strtol (text, &end, 10);

  if (end == text || *end || n < 0 || n > 20)
    {
      fputs ("factorial: N must be a number from 0 to 20\n", stderr);
      return EXIT_FAILURE;
    }
  goto factorial (n, 1, 1);
}
