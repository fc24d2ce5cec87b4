/* An undeclared target is an error that shows the prototype to add.  */

__code
from_segment (int count, const char *text)
{
  /* { dg-note "__code missing ?.int, +double, +const char ?\\*." } */
  /* { dg-error "'missing'" } */
  goto missing (count, 1.5, text);
}

int
from_c (void)
{
  /* { dg-note "__code also_missing ?.void." } */
  /* { dg-error "'also_missing'" } */
  goto also_missing ();
}
