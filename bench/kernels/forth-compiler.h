/* Forth source to instructions.  A program is definitions (`: name ... ;' and
   `array name size') followed by the words to run.  Jumps are relative.  The
   source is the benchmark's own, so only unknown words are diagnosed.  */

#ifndef FORTH_COMPILER_H
#define FORTH_COMPILER_H

enum
{
  CELL_COUNT = 1 << 16
};

struct definition
{
  const char *name;
  struct instruction meaning;
};

#define PRIMITIVE_DEFINITION(name, spelling, effect)                          \
  { spelling, { OP_##name, 0 } },

static struct definition dictionary[256]
    = { { ";", { OP_exit, 0 } },
        { "exit", { OP_exit, 0 } },
        PRIMITIVES (PRIMITIVE_DEFINITION) };

static struct instruction code[4096];
static int here;

/* Where the control structures that are still open began.  */
static int marks[64], mark_count;

static const char *
next_word (char *source)
{
  const char *name = strtok (source, " \n");
  while (name && !strcmp (name, "\\"))
    {
      strtok (NULL, "\n");
      name = strtok (NULL, " \n");
    }
  return name;
}

/* Return the definition of NAME, or else the first free entry.  */
static struct definition *
look_up (const char *name)
{
  struct definition *entry = dictionary;
  while (entry->name && strcmp (entry->name, name))
    entry++;
  return entry;
}

static void
define (const char *name, enum opcode opcode, int operand)
{
  *look_up (name) = (struct definition){ name, { opcode, operand } };
}

static void
emit (enum opcode opcode, int operand)
{
  code[here++] = (struct instruction){ opcode, operand };
}

static void
jump_forward (enum opcode opcode)
{
  marks[mark_count++] = here;
  emit (opcode, 0);
}

static void
jump_back (enum opcode opcode)
{
  emit (opcode, marks[--mark_count] - here);
}

/* Make the latest forward jump land OFFSET instructions from here.  */
static void
land (int offset)
{
  int jump = marks[--mark_count];
  code[jump].operand = here + offset - jump;
}

/* Compile NAME if it is part of a control structure, and return whether.  */
static int
compile_control (const char *name)
{
  if (!strcmp (name, "if") || !strcmp (name, "while"))
    jump_forward (OP_branch_if_zero);
  else if (!strcmp (name, "else"))
    land (1), jump_forward (OP_branch);
  else if (!strcmp (name, "then"))
    land (0);
  else if (!strcmp (name, "begin"))
    marks[mark_count++] = here;
  else if (!strcmp (name, "repeat"))
    land (1), jump_back (OP_branch);
  else if (!strcmp (name, "do"))
    emit (OP_enter_loop, 0), marks[mark_count++] = here;
  else if (!strcmp (name, "loop"))
    jump_back (OP_loop);
  else if (!strcmp (name, "+loop"))
    emit (OP_step_loop, 0), jump_back (OP_loop);
  else
    return 0;
  return 1;
}

static void
compile_word (const char *name)
{
  const struct definition *entry = look_up (name);
  struct instruction meaning = entry->meaning;
  char *end;
  int number = strtol (name, &end, 0);
  if (entry->name)
    emit (meaning.opcode,
          meaning.operand - (meaning.opcode == OP_call ? here : 0));
  else if (!*end)
    emit (OP_literal, number);
  else if (!compile_control (name))
    fail ("unknown word", name);
}

/* Compile SOURCE and return its first instruction.  */
static const struct instruction *
compile (char *source)
{
  int start = 0, cells_used = 0;
  for (const char *name = next_word (source); name; name = next_word (NULL))
    if (!strcmp (name, ":"))
      define (next_word (NULL), OP_call, here);
    else if (!strcmp (name, "array"))
      {
        define (next_word (NULL), OP_literal, cells_used);
        cells_used += atoi (next_word (NULL));
      }
    else
      {
        compile_word (name);
        if (!strcmp (name, ";"))
          start = here;
      }
  emit (OP_halt, 0);
  return code + start;
}

#endif
