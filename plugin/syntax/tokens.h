/* Reading ahead in the preprocessor's output, and putting tokens back.  */

#ifndef CBC_SYNTAX_TOKENS_H
#define CBC_SYNTAX_TOKENS_H

#include "gcc-compat.h"

namespace cbc
{

using tokens = std::vector<cpp_token>;

/* The tokens that follow a keyword, after macro expansion.  They are taken
   from the input as they are asked for, and must be put back.  */
class lookahead
{
public:
  /* Return token INDEX, which is CPP_EOF past the end of the file or of the
     macro argument that the keyword is in.  */
  cpp_token operator[] (size_t index);

  /* Given that token INDEX opens a bracket, return the index after the token
     that closes it.  */
  size_t skip_brackets (size_t index);

  /* Whether a token past the end was asked for.  */
  bool
  ran_out () const
  {
    return m_ran_out;
  }

  /* Return the tokens from FIRST up to LAST.  */
  tokens range (size_t first, size_t last) const;

  /* Put back what was read, with REPLACEMENT for the first COUNT tokens.  */
  void put_back (const tokens &replacement = {}, size_t count = 0);

private:
  void run_out (const cpp_token &end);

  /* All that was read.  Padding is kept, as it shows in `#' and in -E.  */
  tokens m_read;
  /* Where the tokens that are not padding are in M_READ.  */
  std::vector<size_t> m_significant;
  bool m_ran_out = false;
};

cpp_hashnode *preprocessor_name (const char *spelling);

/* Return how TOKEN is spelled if it is a name, and otherwise "".  */
const char *spelling_of (const cpp_token &token);

/* Whether TOKEN is one of the names in WORDS.  */
bool is_one_of (const cpp_token &token,
                std::initializer_list<const char *> words);

bool opens_bracket (const cpp_token &token);

cpp_token make_token (cpp_ttype type, location_t location);

/* Return the name SPELLING, marked so that it is not expanded as a macro.  */
cpp_token make_name (const char *spelling, location_t location);

inline void
append (tokens &to, const tokens &more)
{
  to.insert (to.end (), more.begin (), more.end ());
}

} // namespace cbc

#endif
