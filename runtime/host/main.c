/* The cbc-scheme command.  */

#include "host/embed.h"
#include "host/terminal.h"

#include <errno.h>
#include <getopt.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>
#include <unistd.h>

static const char usage[]
    = "Usage: cbc-scheme [OPTION]... [FILE [ARGUMENT]...]\n"
      "Run the R7RS program FILE, or read and evaluate standard input.\n\n"
      "  -e EXPR            evaluate EXPR\n"
      "  -p EXPR            evaluate EXPR and print its value\n"
      "  -I DIR             look for libraries in DIR first\n"
      "  -A DIR             look for libraries in DIR last\n"
      "  -O0                run plain code, without optimisation\n"
      "  --heap-limit=SIZE  limit live data and stack to SIZE, such as 512M "
      "or 8G\n"
      "  --gc-stress        collect garbage at every allocation\n"
      "  --help             show this help\n"
      "  --version          show the version\n";

enum
{
  OPTION_HEAP_LIMIT = 256,
  OPTION_GC_STRESS,
  OPTION_HELP,
  OPTION_VERSION
};

enum
{
  KEEP_GOING = -1,
  EXIT_INTERRUPTED = 128 + SIGINT
};

struct expression
{
  const char *text;
  bool print;
};

/* Each array has room for all the arguments.  */
struct command
{
  struct cbc_scheme_options options;
  struct expression *expressions;
  size_t expression_count;
  const char **first_directories, **last_directories;
  size_t first_count, last_count;
  const char *file;
};

/* The only global: a signal handler has no other way to it.  */
static cbc_scheme *running;

static void
on_interrupt (int signal UNUSED)
{
  cbc_scheme_interrupt (running);
}

static int
refuse (const char *complaint, const char *text)
{
  if (complaint)
    fprintf (stderr, "cbc-scheme: %s: '%s'\n", complaint, text);
  fputs ("Try 'cbc-scheme --help' for more information.\n", stderr);
  return EX_USAGE;
}

static int
show (const char *text)
{
  if (fputs (text, stdout) != EOF && fflush (stdout) == 0)
    return EXIT_SUCCESS;
  perror ("cbc-scheme: standard output");
  return EX_SOFTWARE;
}

/* Return zero unless TEXT is a number of bytes, with an optional K, M or G. */
static size_t
parse_size (const char *text)
{
  static const char units[] = "KMG";
  char *end;
  errno = 0;
  size_t size = strtoull (text, &end, 10);
  const char *unit = *end ? strchr (units, *end & ~('a' - 'A')) : NULL;
  if (errno || *text < '0' || *text > '9'
      || (*end && (!unit || !*unit || end[1])))
    return 0;
  int shift = unit ? 10 * (unit - units + 1) : 0;
  return size > SIZE_MAX >> shift ? 0 : size << shift;
}

/* Return an exit status, or KEEP_GOING.  */
static int
parse_options (struct command *command, int argc, char **argv)
{
  static const struct option long_options[]
      = { { "heap-limit", required_argument, NULL, OPTION_HEAP_LIMIT },
          { "gc-stress", no_argument, NULL, OPTION_GC_STRESS },
          { "help", no_argument, NULL, OPTION_HELP },
          { "version", no_argument, NULL, OPTION_VERSION },
          { NULL, 0, NULL, 0 } };
  for (int option;
       (option = getopt_long (argc, argv, "+e:p:I:A:O:", long_options, NULL))
       != -1;)
    switch (option)
      {
      case 'e':
      case 'p':
        command->expressions[command->expression_count++]
            = (struct expression){ optarg, option == 'p' };
        break;
      case 'I':
        command->first_directories[command->first_count++] = optarg;
        break;
      case 'A':
        command->last_directories[command->last_count++] = optarg;
        break;
      case 'O':
        if (*optarg < '0' || *optarg > '3' || optarg[1])
          return refuse ("invalid optimisation level", optarg);
        command->options.plain = *optarg == '0';
        break;
      case OPTION_HEAP_LIMIT:
        if (!(command->options.heap_limit = parse_size (optarg)))
          return refuse ("invalid size", optarg);
        break;
      case OPTION_GC_STRESS:
        command->options.gc_stress = true;
        break;
      case OPTION_HELP:
        return show (usage);
      case OPTION_VERSION:
        return show ("cbc-scheme " PACKAGE_VERSION "\n");
      default:
        return refuse (NULL, NULL);
      }
  command->file = argv[optind];
  if (command->file)
    command->options.arguments = (const char *const *)argv + optind;
  return KEEP_GOING;
}

/* Libraries are looked for in the -I directories, beside the program, in the
   current directory, and in the -A directories.  */
static void
set_library_path (struct command *command, const char *program_directory)
{
  const char **next = command->first_directories + command->first_count;
  *next++ = program_directory;
  *next++ = ".";
  memcpy (next, command->last_directories, command->last_count * sizeof *next);
  command->options.library_path = command->first_directories;
}

/* Return the exit status that RESULT calls for, or KEEP_GOING.  */
static int
conclude (cbc_scheme_value *result)
{
  int64_t code;
  enum cbc_scheme_status status = cbc_scheme_status_of (result);
  if (status == CBC_SCHEME_OK)
    return KEEP_GOING;
  if (status == CBC_SCHEME_EXIT && cbc_scheme_to_integer (result, &code))
    return code;
  fputs (cbc_scheme_to_string (running, result), stderr);
  return status == CBC_SCHEME_INTERRUPTED ? EXIT_INTERRUPTED : EX_SOFTWARE;
}

/* FLAGS are those of sigaction.  A shell has a background job ignore the
   signal, and that stays so.  */
static void
catch_interrupts (int flags)
{
  struct sigaction action = { .sa_handler = on_interrupt, .sa_flags = flags },
                   inherited;
  if (sigaction (SIGINT, NULL, &inherited) == 0
      && inherited.sa_handler != SIG_IGN)
    sigaction (SIGINT, &action, NULL);
}

/* Without a terminal, input that had an error ends in failure.  */
static int
run_repl (void)
{
  bool interactive = isatty (STDIN_FILENO);
  if (interactive)
    {
      catch_interrupts (0);
      terminal_open (context_of (running));
    }
  cbc_scheme_value *result = make_request (running, "repl", NULL, NULL, NULL);
  terminal_close (context_of (running));
  int status = conclude (result);
  return status == KEEP_GOING && !interactive && !cbc_scheme_is_true (result)
             ? EX_SOFTWARE
             : status;
}

static int
run (const struct command *command)
{
  /* A second interrupt ends the process even in a critical section.  */
  catch_interrupts (SA_RESETHAND);
  for (size_t i = 0; i < command->expression_count; i++)
    {
      cbc_scheme_value *result
          = make_request (running, "run-string", command->expressions[i].text,
                          "<command line>", NULL);
      int status
          = conclude (command->expressions[i].print
                          ? make_request (running, "print", NULL, NULL, result)
                          : result);
      if (status != KEEP_GOING)
        return status;
    }
  if (command->file)
    return conclude (
        make_request (running, "run-file", command->file, NULL, NULL));
  return command->expression_count > 0 ? KEEP_GOING : run_repl ();
}

int
main (int argc, char **argv)
{
  struct expression expressions[argc];
  const char *first_directories[argc + 3], *last_directories[argc];
  memset (first_directories, 0, sizeof first_directories);
  struct command command = { .expressions = expressions,
                             .first_directories = first_directories,
                             .last_directories = last_directories };
  int status = parse_options (&command, argc, argv);
  if (status != KEEP_GOING)
    return status;
  char *program = strdupa (command.file ? command.file : ".");
  set_library_path (&command, dirname (program));

  /* Let a write beyond the limit on file size fail like any other.  */
  signal (SIGXFSZ, SIG_IGN);
  if (!(running = cbc_scheme_create (&command.options)))
    {
      fputs ("cbc-scheme: not enough memory to start\n", stderr);
      return EX_SOFTWARE;
    }
  status = run (&command);
  signal (SIGINT, SIG_IGN);
  cbc_scheme_destroy (running);
  return status == KEEP_GOING ? EXIT_SUCCESS : status;
}
