/* A goto is judged after macro expansion, and its macros expand once.  */
/* { dg-do run } */

#include "check.h"

static OPAQUE __code
show (int event)
{
  note (event);
}

#define NEXT show (event)
#define NEXT_AGAIN NEXT
#define TARGET show
#define ARGUMENTS (event)
#define LABEL(name) label_##name
#define PLAIN_LABEL label_b
#define NOTHING
#define STAR *
#define GOTO goto
#define SAME(...) __VA_ARGS__
#define PASTE(a, b) a##b
#define JUMP(to, ...)                                                         \
  do                                                                          \
    {                                                                         \
      goto to (__VA_ARGS__);                                                  \
    }                                                                         \
  while (0)
#define WHOLE_STATEMENT goto show (event);
#define QUOTE(text) #text
#define QUOTE_EXPANDED(text) QUOTE (text)
#define label_e(unused) is not expanded without arguments
#define show(event) show (event)

/* clang-format off */
static OPAQUE __code
jumps (int event)
{
  switch (event)
    {
    case 'a': goto NEXT;
    case 'b': goto NEXT_AGAIN;
    case 'c': goto TARGET (event);
    case 'd': goto TARGET ARGUMENTS;
    case 'e': goto NOTHING show NOTHING (event) NOTHING;
    case 'f': GOTO NEXT;
    case 'g': SAME (goto) show (event);
    case 'h': SAME (SAME (goto show (event)));
    case 'i': goto SAME (show) (event);
    case 'j': PASTE (go, to) PASTE (sh, ow) (event);
    case 'k': JUMP (show, event);
    case 'l': WHOLE_STATEMENT
    case 'm':
      goto
#if 0
	nowhere
#else
	show (event)
#endif
	;
    case 'n': goto show (event + __COUNTER__);
    case 'o': goto show (event + __COUNTER__ - 1);
    }
  UNREACHED ();
}

static OPAQUE __code
stays_c (void)
{
  void *address = &&label_d;
  goto LABEL (a);
 label_f: note ('f'); SAME (goto label_g;)
 label_e: note ('e'); SAME (goto) label_f;
 label_d: note ('d'); GOTO label_e;
 label_c: note ('c'); goto STAR address;
 label_b: note ('b'); goto NOTHING label_c NOTHING;
 label_a: note ('a'); goto PLAIN_LABEL;
 label_g: note ('g');
}

static const char quoted[] = QUOTE (goto next (1));
static const char quoted_label[] = QUOTE_EXPANDED (goto done;);
/* clang-format on */

#if defined goto || defined __return || defined __environment
#error "keywords must not look like macros"
#endif

int
main (void)
{
  for (int event = 'a'; event <= 'o'; event++)
    jumps (event);
  CHECK_EVENTS ("abcdefghijklmno");
  stays_c ();
  CHECK_EVENTS ("abcdefg");
  CHECK (strcmp (quoted, "goto next (1)") == 0);
  CHECK (strcmp (quoted_label, "goto done;") == 0);
  return passed ();
}
