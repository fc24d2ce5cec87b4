/* An address in the dying frame is refused as an argument.  */

struct pair
{
  int first, rest[2];
};
struct holder
{
  int *pointer;
};

__code take (const void *);
__code take_holder (struct holder);

__code
escapes (int which, int parameter, struct pair pair, __code (*next) (int *))
{
  int local = 0, array[4] = { 0 }, sized[which + 1];

  switch (which)
    {
    case 0:
      goto take (&local); /* { dg-error "address.*'local'" } */
    case 1:
      goto take (&parameter); /* { dg-error "address.*'parameter'" } */
    case 2:
      goto take (array); /* { dg-error "address.*'array'" } */
    case 3:
      goto take (&array[parameter]); /* { dg-error "address.*'array'" } */
    case 4:
      goto take (array + parameter); /* { dg-error "address.*'array'" } */
    case 5:
      goto take (&pair.first); /* { dg-error "address.*'pair'" } */
    case 6:
      goto take (pair.rest); /* { dg-error "address.*'pair'" } */
    case 7:
      goto take ((char *)&local + 1); /* { dg-error "address.*'local'" } */
    case 8:
      goto next (&local); /* { dg-error "address.*'local'" } */
    case 9:
      goto take (sized); /* { dg-error "address.*'sized'" } */
    case 10:
      goto take (&(int){ 1 }); /* { dg-error "address" } */
    case 11:
      goto take (parameter ? &local : array); /* { dg-error "address" } */
    case 12:
      goto take ((local++, &local)); /* { dg-error "address.*'local'" } */
    default:
      /* { dg-error "address.*'local'" } */
      goto take_holder ((struct holder){ &local });
    }
}
