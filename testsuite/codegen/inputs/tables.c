typedef __code (*state) (const unsigned char *, long);

#define STATE(name, table)                                                    \
  __code name (const unsigned char *p, long sum)                              \
  {                                                                           \
    goto table[p[1]](p + 1, sum + __LINE__);                                  \
  }

__code digit (const unsigned char *, long), dot (const unsigned char *, long);
const state by_character[256] = { ['0' ... '9'] = digit, ['.'] = dot };
STATE (digit, by_character)
STATE (dot, by_character)

__code word (const unsigned char *, long);
static const state after_word[] = { dot, word, digit };
STATE (word, after_word)

state filled_later[256];
STATE (letter, filled_later)
STATE (newline, filled_later)

void
fill (int count)
{
  for (int c = 0; c < count; c++)
    filled_later[c] = c == '.' ? dot : letter;
  filled_later['\n'] = newline;
}

__code push (const unsigned char *, long), pop (const unsigned char *, long);
const state by_opcode[] = { push, pop };
STATE (push, by_opcode)
STATE (pop, by_opcode)
