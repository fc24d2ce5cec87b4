/* Moves all of a program's code PADDING bytes past the start of a cache line.
   The linker puts this section before the other kinds of text.  */

#define STRING(text) #text
#define SKIP(bytes) "\t.skip 64 + " STRING (bytes) "\n"

__asm__("\t.pushsection .text.unlikely\n"
        "\t.balign 64\n" SKIP (PADDING) "\t.popsection");
