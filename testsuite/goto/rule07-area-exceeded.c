/* Arguments that do not fit the area are refused, with the option to raise. */

struct huge
{
  char byte[2000];
};

__code take (struct huge);

__code
direct (struct huge *huge)
{
  goto take (*huge); /* { dg-error "arg-area" } */
}

__code
indirect (struct huge *huge, __code (*next) (struct huge))
{
  goto next (*huge); /* { dg-error "arg-area" } */
}
