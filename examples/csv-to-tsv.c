/* A state machine with one segment for each state.  It turns comma-separated
   values into tab-separated ones, writing a tab, line break or backslash
   inside a field as \t, \n, \r or \\.

   Usage: csv-to-tsv [FILE]  */

#include <stdio.h>
#include <stdlib.h>

/* All that the machine remembers, apart from which segment it is in.  */
struct reader
{
  FILE *file;
  const char *name;
  long line;
};

static __code field_start (struct reader, int c);
static __code quoted (struct reader, long opening_line);

static void
put_escaped (int c)
{
  switch (c)
    {
    case '\t':
      fputs ("\\t", stdout);
      break;
    case '\n':
      fputs ("\\n", stdout);
      break;
    case '\r':
      fputs ("\\r", stdout);
      break;
    case '\\':
      fputs ("\\\\", stdout);
      break;
    default:
      putchar (c);
    }
}

static __code
fail (const char *name, long line, const char *problem)
{
  fprintf (stderr, "%s:%ld: %s\n", name, line, problem);
  goto exit (EXIT_FAILURE);
}

static __code
record_start (struct reader in, int c)
{
  if (c != EOF)
    goto field_start (in, c);
  if (ferror (in.file))
    goto fail (in.name, in.line, "cannot read");
  if (fflush (stdout) != 0 || ferror (stdout))
    goto fail (in.name, in.line, "cannot write");
}

static __code
record_end (struct reader in, int c)
{
  int next = getc (in.file);
  putchar ('\n');
  in.line++;
  goto record_start (in, c == '\r' && next == '\n' ? getc (in.file) : next);
}

static __code
field_end (struct reader in, int c)
{
  if (c == '\n' || c == '\r' || c == EOF)
    goto record_end (in, c);
  if (c != ',')
    goto fail (in.name, in.line, "text after a closing quote");
  putchar ('\t');
  goto field_start (in, getc (in.file));
}

static __code
unquoted (struct reader in, int c)
{
  if (c == ',' || c == '\n' || c == '\r' || c == EOF)
    goto field_end (in, c);
  put_escaped (c);
  goto unquoted (in, getc (in.file));
}

/* Two quotes stand for one; a single quote closes the field.  */
static __code
after_quote (struct reader in, long opening_line)
{
  int c = getc (in.file);
  if (c != '"')
    goto field_end (in, c);
  putchar ('"');
  goto quoted (in, opening_line);
}

static __code
quoted (struct reader in, long opening_line)
{
  int c = getc (in.file);
  if (c == '"')
    goto after_quote (in, opening_line);
  if (c == EOF)
    goto fail (in.name, opening_line, "this quote is never closed");
  in.line += c == '\n';
  put_escaped (c);
  goto quoted (in, opening_line);
}

static __code
field_start (struct reader in, int c)
{
  if (c == '"')
    goto quoted (in, in.line);
  goto unquoted (in, c);
}

/* Skip the byte-order mark that spreadsheets write.  MATCHED bytes of it have
   been read.  */
static __code
file_start (struct reader in, int matched)
{
  static const unsigned char mark[] = { 0xef, 0xbb, 0xbf };
  int c = getc (in.file);
  if (matched < 3 && c == mark[matched])
    goto file_start (in, matched + 1);
  if (matched == 0 || matched == 3)
    goto record_start (in, c);
  fwrite (mark, 1, matched, stdout);
  goto unquoted (in, c);
}

int
main (int argc, char **argv)
{
  struct reader in = { stdin, "stdin", 1 };

  if (argc > 1)
    in = (struct reader){ fopen (argv[1], "rb"), argv[1], 1 };
  if (!in.file)
    {
      perror (in.name);
      return EXIT_FAILURE;
    }
  goto file_start (in, 0);
}
