/* `__rectype' needs a pointer, and a type that is being declared.  */

__rectype *at_file_scope; /* { dg-error "rectype" } */

struct infinite
{
  __rectype itself; /* { dg-error "" } */
};

void
c_function (void)
{
  __rectype *local = 0; /* { dg-error "rectype" } */
  (void)local;
}
