/* The C interface, as a host sees it.  */

#include <cbc-scheme.h>
#include <dirent.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                      \
  ((condition) ? (void)0                                                      \
               : (printf ("line %d: %s\n", __LINE__, #condition), exit (1)))

/* Whether RESULT has STATUS, and TEXT in its printed form.  */
static bool
is (cbc_scheme *scheme, cbc_scheme_value *result,
    enum cbc_scheme_status status, const char *text)
{
  bool right = cbc_scheme_status_of (result) == status
               && strstr (cbc_scheme_to_string (scheme, result), text);
  if (!right)
    printf ("got: %s\n", cbc_scheme_to_string (scheme, result));
  cbc_scheme_release (result);
  return right;
}

static bool
gives (cbc_scheme *scheme, const char *source, const char *text)
{
  return is (scheme, cbc_scheme_eval (scheme, source), CBC_SCHEME_OK, text);
}

static bool
fails (cbc_scheme *scheme, const char *source, const char *text)
{
  return is (scheme, cbc_scheme_eval (scheme, source), CBC_SCHEME_ERROR, text);
}

/* (through-c procedure argument ...), which counts its calls in DATA.  */
static cbc_scheme_value *
through_c (cbc_scheme *scheme, size_t count,
           cbc_scheme_value *const *arguments, void *data)
{
  ++*(int *)data;
  return cbc_scheme_call (scheme, arguments[0], count - 1, arguments + 1);
}

static cbc_scheme_value *
same (cbc_scheme *scheme, size_t count, cbc_scheme_value *const *arguments,
      void *data)
{
  (void)scheme, (void)count, (void)data;
  return arguments[0];
}

static void
test_values (cbc_scheme *scheme)
{
  int64_t integer;
  double real;
  cbc_scheme_value *kept = cbc_scheme_eval (scheme, "(list 1 \"two\")");
  cbc_scheme_value *items[]
      = { kept, cbc_scheme_from_integer (scheme, INT64_MIN),
          cbc_scheme_from_double (scheme, 1e300),
          cbc_scheme_from_string (scheme, "\xce\xbb"),
          cbc_scheme_from_bool (scheme, false) };
  CHECK (gives (scheme, "(make-list 1000) (collect-garbage) 'moved", "moved"));
  CHECK (cbc_scheme_to_integer (items[1], &integer) && integer == INT64_MIN);
  CHECK (cbc_scheme_to_double (items[2], &real) && real == 1e300);
  CHECK (!cbc_scheme_to_integer (items[2], &integer)
         && !cbc_scheme_to_double (kept, &real));
  CHECK (cbc_scheme_is_true (kept) && !cbc_scheme_is_true (items[4]));
  CHECK (is (
      scheme,
      cbc_scheme_call (scheme, cbc_scheme_lookup (scheme, "vector"), 5, items),
      CBC_SCHEME_OK, "#((1 two) -9223372036854775808 1.0e+300 \xce\xbb #f)"));
  cbc_scheme_release (cbc_scheme_define (scheme, "kept", kept));
  CHECK (gives (scheme, "(cadr kept)", "two"));
}

static void
test_failures (cbc_scheme *scheme)
{
  CHECK (fails (scheme, "\n(car 1)", "<string>:2:1: error: car: not a pair"));
  CHECK (fails (scheme, "(1", "syntax error"));
  CHECK (is (scheme, cbc_scheme_load (scheme, "missing.scm"), CBC_SCHEME_ERROR,
             "missing.scm"));
  CHECK (is (
      scheme,
      cbc_scheme_call (scheme, cbc_scheme_lookup (scheme, "absent"), 0, NULL),
      CBC_SCHEME_ERROR, "unbound variable: absent"));
  CHECK (is (
      scheme,
      cbc_scheme_retain (scheme, cbc_scheme_eval (scheme, "(raise '(a b))")),
      CBC_SCHEME_OK, "(a b)"));
  int64_t code;
  cbc_scheme_value *exited = cbc_scheme_eval (scheme, "(exit 7)");
  CHECK (cbc_scheme_status_of (exited) == CBC_SCHEME_EXIT
         && cbc_scheme_to_integer (exited, &code) && code == 7);
}

static void
test_calls (cbc_scheme *scheme)
{
  static int calls;
  calls = 0;
  cbc_scheme_define_function (scheme, "through-c", CBC_SCHEME_ANY_COUNT,
                              through_c, &calls);
  cbc_scheme_define_function (scheme, "same", 1, same, NULL);
  CHECK (gives (scheme, "(list 1 (through-c through-c + (same 2) 3) 4)",
                "(1 5 4)")
         && calls == 2);
  CHECK (fails (scheme, "(same)", "same: wrong number of arguments"));
  CHECK (gives (scheme, "(guard (e (#t (list e))) (through-c raise 'up))",
                "(up)"));
  CHECK (fails (scheme, "(call/cc (lambda (k) (through-c k 1)))", "barrier"));
  CHECK (gives (scheme, "(define k (call/cc values)) 'saved", "saved")
         && fails (scheme, "(k 1)", "barrier"));
  CHECK (fails (scheme, "(let f () (through-c f))", "nest deeper"));
  CHECK (is (scheme, cbc_scheme_eval (scheme, "(through-c exit)"),
             CBC_SCHEME_EXIT, "exit"));
}

static cbc_scheme_value *
make_text (cbc_scheme *scheme, size_t count,
           cbc_scheme_value *const *arguments, void *text)
{
  (void)count, (void)arguments;
  return cbc_scheme_from_string (scheme, text);
}

static void
test_memory (void)
{
  static char text[2 << 20];
  memset (text, 'x', sizeof text - 1);
  cbc_scheme *scheme = cbc_scheme_create (
      &(struct cbc_scheme_options){ .heap_limit = 4 << 20 });
  cbc_scheme_define_function (scheme, "text", 0, make_text, text);
  CHECK (fails (scheme, "(text)", "error: out of memory"));

  /* A heap that stays full refuses all work, until a handle is released.  */
  cbc_scheme_value *pair = cbc_scheme_eval (scheme, "(list 0)");
  cbc_scheme_value *fill = cbc_scheme_eval (
      scheme, "(lambda (p) (let f () (set-cdr! p (cons 0 (cdr p))) (f)))");
  for (int i = 0; i < 10; i++)
    CHECK (is (scheme, cbc_scheme_call (scheme, fill, 1, &pair),
               CBC_SCHEME_ERROR, "out of memory"));
  CHECK (fails (scheme, "(+ 1 2)", "out of memory"));
  cbc_scheme_release (pair);
  CHECK (gives (scheme, "(+ 1 2)", "3"));
  cbc_scheme_destroy (scheme);
}

static void *
define_and_count (void *name)
{
  cbc_scheme *scheme = cbc_scheme_create (
      &(struct cbc_scheme_options){ .heap_limit = 4 << 20 });
  cbc_scheme_define (scheme, "car", cbc_scheme_from_string (scheme, name));
  CHECK (fails (scheme, "(let f ((x '())) (f (cons x x)))", "out of memory"));
  CHECK (gives (scheme, "(do ((i 0 (+ i 1))) ((= i 100000) car) (list i))",
                name));
  cbc_scheme_destroy (scheme);
  return NULL;
}

static void *
interrupt (void *scheme)
{
  cbc_scheme_interrupt (scheme);
  return NULL;
}

static void
test_threads (void)
{
  pthread_t threads[3];
  cbc_scheme *scheme = cbc_scheme_create (NULL);
  CHECK (pthread_create (&threads[0], NULL, define_and_count, "first") == 0);
  CHECK (pthread_create (&threads[1], NULL, define_and_count, "second") == 0);
  CHECK (pthread_create (&threads[2], NULL, interrupt, scheme) == 0);
  CHECK (is (scheme, cbc_scheme_eval (scheme, "(let f () (f))"),
             CBC_SCHEME_INTERRUPTED, "interrupted"));
  for (size_t i = 0; i < 3; i++)
    pthread_join (threads[i], NULL);

  /* An interrupt between evaluations stops the next, and only that.  */
  cbc_scheme_interrupt (scheme);
  CHECK (is (scheme, cbc_scheme_eval (scheme, "(let f () (f))"),
             CBC_SCHEME_INTERRUPTED, "interrupted"));
  CHECK (gives (scheme, "(car '(own))", "own"));
  cbc_scheme_destroy (scheme);
}

static int
count_descriptors (void)
{
  int count = 0;
  DIR *directory = opendir ("/proc/self/fd");
  while (readdir (directory))
    count++;
  closedir (directory);
  return count;
}

int
main (void)
{
  int descriptors = count_descriptors ();
  for (int stress = 0; stress < 2; stress++)
    {
      cbc_scheme *scheme = cbc_scheme_create (
          &(struct cbc_scheme_options){ .gc_stress = stress });
      test_values (scheme);
      test_failures (scheme);
      test_calls (scheme);
      CHECK (gives (scheme, "(open-output-file \"left-open\")", "port"));
      cbc_scheme_destroy (scheme);
    }
  test_memory ();
  test_threads ();
  CHECK (count_descriptors () == descriptors);
  puts ("passed");
  return 0;
}
