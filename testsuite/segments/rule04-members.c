/* A struct's member is reported only if it surely holds the address.  */

struct message
{
  char *text;
  int code;
};

int puts (const char *);
__code next (struct message);

__code
only_lends (int verbose)
{
  char text[] = "text";
  struct message message;
  if (verbose)
    {
      message.text = text;
      puts (message.text);
      return;
    }
  message.code = 1;
  goto next (message);
}

__code
passes (void)
{
  char text[] = "text";
  struct message message;
  message.text = text;
  message.code = puts (text);
  goto next (message); /* { dg-error "address.*'text'" } */
}
