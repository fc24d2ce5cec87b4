/* A file for clangd to read.  */

struct machine
{
  int count;
  __code (*next) (struct machine *);
  __code (*ret) (int, void *);
  void *env;
};

static __code
finish (struct machine *machine)
{
  goto machine->ret (machine->count, machine->env);
}

static __code
step (struct machine *machine)
{
  if (--machine->count == 0)
    goto finish (machine);
  else
    goto machine->next (machine);
}

int
at_once (const char *text)
{
  if (*text)
    goto __builtin_strlen (text);
  goto __return (1, __environment);
}

int
computed (void)
{
  static void *const target = &&reached;
  goto *target;
reached:
  return 0;
}

int
run (int count)
{
  struct machine machine = { count, step, __return, __environment };
  goto step (&machine);
}
