/* GCC's warnings know that a goto does not come back, and is no recursion.  */
/* { dg-options "-Wunused-parameter -Wshadow -Wconversion -Wcast-qual -Wredundant-decls -Wpedantic" { target gcc5 } } */

struct pair
{
  int first, second;
};

__code next (int);
int plain (int);

int
no_missing_return (int n)
{
  if (n)
    goto next (n);
  else
    goto plain (n);
}

struct pair
no_missing_struct (void)
{
  goto next (0);
}

__code
no_fall_through (int n)
{
  switch (n)
    {
    case 0:
      goto next (1);
    case 1:
      goto plain (2);
    case 2:
      if (plain (n))
        goto next (3);
      else
        goto next (4);
    default:
      goto next (5);
    }
}

__code
no_uninitialized_use (int n)
{
  int value;
  if (n)
    value = plain (n);
  else
    goto next (0);
  goto next (value);
}

__code
no_unused_value (int n)
{
  goto __builtin_abs (n);
}

__code
no_infinite_recursion (int n)
{
  goto no_infinite_recursion (plain (n));
}

int
no_clobbered_variable (int n,
                       __code (*start) (int, __code (*) (int, void *), void *))
{
  int doubled = plain (n);
  while (plain (doubled))
    doubled *= 2;
  goto start (doubled, __return, __environment);
}
