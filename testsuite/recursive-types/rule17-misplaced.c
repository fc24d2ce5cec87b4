/* `__rectype' needs a pointer, and a type that is being declared.  */

__rectype *at_file_scope; /* { dg-error "outside a segment" } */

struct infinite
{
  __rectype itself; /* { dg-error "its own struct" } */
};

void
c_function (void)
{
  __rectype *local = 0; /* { dg-error "outside a segment" } */
  (void)local;
}
