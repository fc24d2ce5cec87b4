/* The address is as certain when a pointer variable carries it.  */

__code take (int *);

__code
escapes (void)
{
  int local = 0;
  int *pointer = &local;
  goto take (pointer); /* { dg-error "address.*'local'" } */
}
