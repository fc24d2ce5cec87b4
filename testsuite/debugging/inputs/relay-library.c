#pragma GCC visibility push(default)

__code
pass (int n, __code (*then) (int))
{
  goto then (n);
}

__code (*pass_pointer) (int, __code (*) (int)) = pass;
