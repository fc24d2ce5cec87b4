__code token (const unsigned char *), opens (const unsigned char *),
    closes (const unsigned char *);

__code
name (const unsigned char *p)
{
  if ((*p >= 'a' && *p <= 'z') || (*p >= '0' && *p <= '9') || *p == '_'
      || *p == '$' || *p >= 192)
    goto name (p + 1);
  goto token (p);
}

__code
brackets (const unsigned char *p)
{
  switch (*p)
    {
    case '(':
    case '[':
      goto opens (p);
    case ')':
    case '}':
      goto closes (p);
    case 0:
      return;
    }
  goto brackets (p + 1);
}

__code
comment (const unsigned char *p)
{
  if (*p == '*')
    goto token (p);
  if (*p == '\n')
    goto closes (p);
  goto comment (p + 1);
}

__code
masks (const unsigned char *restrict from, unsigned char *restrict to, long n)
{
  for (long i = 0; i < n; i++)
    {
      unsigned char c = from[i];
      int keeps = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
                  || (c >= '0' && c <= '9') || c == '_';
      to[i] = keeps ? c : ' ';
    }
  goto token (to);
}
