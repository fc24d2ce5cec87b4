/* Line editing, history and completion, from libedit.  */

#include "host/terminal.h"
#include "io/lexer.h"

#include <errno.h>
#include <histedit.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

enum
{
  HISTORY_LINES = 1000,
  MOST_COMPLETIONS_SHOWN = 100
};

struct terminal
{
  struct vm *vm;
  EditLine *editor;
  History *history;
  char *history_path; /* Or null.  */
  bool fresh;
};

static struct terminal *
terminal_of (EditLine *editor)
{
  void *terminal;
  el_get (editor, EL_CLIENTDATA, &terminal);
  return terminal;
}

static const char *
prompt (EditLine *editor)
{
  return terminal_of (editor)->fresh ? "> " : "  ";
}

/* The names that are bound, and start with the LENGTH characters at PREFIX. */
static value
names_starting (struct vm *vm, const wchar_t *prefix, size_t length)
{
  value names = NIL;
  for (value rest = table_to_alist (vm, vm->roots[ROOT_VISIBLE_NAMES]);
       rest != NIL; rest = cdr (rest))
    {
      value name = car (car (rest)), binding = cdr (car (rest));
      bool bound = !has_type (binding, TYPE_CELL)
                   || cell_of (binding)->contents != UNBOUND;
      if (bound && is_symbol (name) && object_length (name) >= length
          && wmemcmp ((wchar_t *)symbol_of (name)->chars, prefix, length) == 0)
        names = cons (vm, name, names);
    }
  return list_reverse (vm, names);
}

static size_t
common_length (value names)
{
  size_t length = object_length (car (names));
  for (value rest = cdr (names); rest != NIL; rest = cdr (rest))
    {
      size_t i = 0;
      while (i < length && i < object_length (car (rest))
             && symbol_of (car (rest))->chars[i]
                    == symbol_of (car (names))->chars[i])
        i++;
      length = i;
    }
  return length;
}

static void
list_names (value names)
{
  putchar ('\n');
  for (size_t shown = 0; names != NIL && shown < MOST_COMPLETIONS_SHOWN;
       names = cdr (names), shown++)
    {
      for (size_t i = 0; i < object_length (car (names)); i++)
        printf ("%lc", (wint_t)symbol_of (car (names))->chars[i]);
      fputs ("  ", stdout);
    }
  puts (names == NIL ? "" : "...");
}

/* Extend the name before the cursor, or else list what it could become.  */
static unsigned char
complete (EditLine *editor, int key UNUSED)
{
  const LineInfoW *line = el_wline (editor);
  const wchar_t *start = line->cursor;
  while (start > line->buffer && !is_delimiter (start[-1])
         && !wcschr (L"'`,@", start[-1]))
    start--;
  size_t typed = line->cursor - start;
  if (typed == 0)
    return el_winsertstr (editor, L"  ") == 0 ? CC_REFRESH : CC_ERROR;

  value names = names_starting (terminal_of (editor)->vm, start, typed);
  if (names == NIL)
    return CC_ERROR;
  size_t common = common_length (names);
  for (size_t i = typed; i < common; i++)
    el_winsertstr (editor,
                   (wchar_t[]){ symbol_of (car (names))->chars[i], 0 });
  if (common > typed || cdr (names) == NIL)
    return CC_REFRESH;
  list_names (names);
  return CC_REDISPLAY;
}

/* Wait for input, unless there is an interrupt.  The signal is blocked between
   the test and the wait, or one that came there would go unnoticed.  */
static bool
await_input (struct terminal *terminal)
{
  sigset_t interrupts, usual;
  sigemptyset (&interrupts);
  sigaddset (&interrupts, SIGINT);
  sigprocmask (SIG_BLOCK, &interrupts, &usual);
  while (
      !terminal->vm->interrupted
      && ppoll (&(struct pollfd){ STDIN_FILENO, POLLIN, 0 }, 1, NULL, &usual)
             < 0
      && errno == EINTR)
    if (!terminal->vm->interrupted)
      el_set (terminal->editor, EL_REFRESH);
  sigprocmask (SIG_SETMASK, &usual, NULL);
  return !terminal->vm->interrupted;
}

/* Give libedit the next character.  Return 1, or 0 at the end of input.  */
static int
read_key (EditLine *editor, wchar_t *key)
{
  mbstate_t state = { 0 };
  for (char byte; await_input (terminal_of (editor));)
    {
      ssize_t count = read (STDIN_FILENO, &byte, 1);
      if (count <= 0)
        return count;
      size_t used = mbrtowc (key, &byte, 1, &state);
      if (used <= 1)
        return 1;
      if (used == (size_t)-1)
        state = (mbstate_t){ 0 };
    }
  errno = EINTR;
  return -1;
}

static const char *
edit_line (struct vm *vm, bool fresh)
{
  struct terminal *terminal = vm->editor;
  HistEvent event;
  int count;
  terminal->fresh = fresh;
  /* libedit shows the prompt first, and a Ctrl-D typed in between is lost.  */
  el_set (terminal->editor, EL_PREP_TERM, 1);
  const char *line = el_gets (terminal->editor, &count);
  if (!line)
    putchar ('\n');
  else if (line[strspn (line, " \t\n")])
    history (terminal->history, &event, H_ENTER, line);
  fflush (stdout);
  return line;
}

/* If libedit cannot start, the terminal's own line editing remains.  */
void
terminal_open (struct vm *vm)
{
  struct terminal *terminal = calloc (1, sizeof *terminal);
  HistEvent event;
  setlocale (LC_CTYPE, "");
  if (!(vm->editor = terminal) || !(terminal->history = history_init ())
      || !(terminal->editor = el_init ("cbc-scheme", stdin, stdout, stderr)))
    return;
  terminal->vm = vm;
  history (terminal->history, &event, H_SETSIZE, HISTORY_LINES);
  history (terminal->history, &event, H_SETUNIQUE, 1);
  if (getenv ("HOME")
      && asprintf (&terminal->history_path, "%s/.cbc-scheme-history",
                   getenv ("HOME"))
             < 0)
    terminal->history_path = NULL;
  if (terminal->history_path)
    history (terminal->history, &event, H_LOAD, terminal->history_path);

  el_set (terminal->editor, EL_CLIENTDATA, terminal);
  el_set (terminal->editor, EL_EDITOR, "emacs");
  el_set (terminal->editor, EL_SIGNAL, 1);
  el_set (terminal->editor, EL_PROMPT, prompt);
  el_wset (terminal->editor, EL_GETCFN, read_key);
  el_set (terminal->editor, EL_HIST, history, terminal->history);
  el_set (terminal->editor, EL_ADDFN, "complete", "Complete a name", complete);
  el_set (terminal->editor, EL_BIND, "^I", "complete", NULL);
  el_source (terminal->editor, NULL);
  vm->edit_line = edit_line;
}

void
terminal_close (struct vm *vm)
{
  struct terminal *terminal = vm->editor;
  HistEvent event;
  if (!terminal)
    return;
  if (terminal->history_path)
    history (terminal->history, &event, H_SAVE, terminal->history_path);
  if (terminal->editor)
    el_end (terminal->editor);
  if (terminal->history)
    history_end (terminal->history);
  free (terminal->history_path);
  free (terminal);
  vm->edit_line = NULL;
}
