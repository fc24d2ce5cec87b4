/* Only a C function has an activation to return from.  */

__code take (void *);

__code
in_segment (int which)
{
  if (which == 0)
    goto take (__environment); /* { dg-error "environment.*segment" } */
  if (which == 1)
    goto take (__return); /* { dg-error "return.*segment" } */
  if (which == 2)
    goto take (_CbC_environment); /* { dg-error "environment.*segment" } */
  goto take (_CbC_return);        /* { dg-error "return.*segment" } */
}

/* { dg-error "environment|not constant" } */
void *at_file_scope = __environment;
