#include "syntax/tokens.h"

namespace cbc
{

/* Copy TOKENS to storage that lasts, as the preprocessor keeps pointers to
   them and has no way to say when it is done.  */
static cpp_token *
keep (const tokens &copied)
{
  cpp_token *storage = XNEWVEC (cpp_token, copied.size ());
  std::copy (copied.begin (), copied.end (), storage);
  return storage;
}

void
lookahead::run_out (const cpp_token &end)
{
  m_ran_out = true;
  /* Only the end of the file has a location.  It can be read just once, so no
     macro may look there for its arguments.  */
  if (end.src_loc != UNKNOWN_LOCATION)
    for (cpp_token &token : m_read)
      if (token.type == CPP_NAME)
        token.flags |= NO_EXPAND;
}

cpp_token
lookahead::operator[] (size_t index)
{
  while (index >= m_significant.size ())
    {
      /* The end of a macro argument has to stay where its reader finds it.
         Peeking also keeps a new line from overwriting the keyword's token. */
      if (!m_ran_out)
        if (const cpp_token *next = cpp_peek_token (parse_in, 0);
            next->type == CPP_EOF)
          run_out (*next);
      if (m_ran_out)
        return make_token (CPP_EOF, input_location);

      location_t location;
      cpp_token token = *cpp_get_token_with_location (parse_in, &location);
      token.src_loc = location;
      if (token.type == CPP_EOF)
        {
          run_out (token);
          continue;
        }
      if (token.type == CPP_PADDING && token.val.source)
        token.val.source = keep ({ *token.val.source });
      if (token.type != CPP_PADDING && token.type != CPP_COMMENT)
        m_significant.push_back (m_read.size ());
      m_read.push_back (token);
    }
  return m_read[m_significant[index]];
}

size_t
lookahead::skip_brackets (size_t index)
{
  size_t depth = 0;
  do
    {
      cpp_token token = (*this)[index++];
      if (opens_bracket (token))
        depth++;
      else if (token.type == CPP_CLOSE_PAREN || token.type == CPP_CLOSE_SQUARE
               || token.type == CPP_CLOSE_BRACE)
        depth--;
    }
  while (depth > 0 && !m_ran_out);
  return index;
}

tokens
lookahead::range (size_t first, size_t last) const
{
  if (first >= last)
    return {};
  return tokens (m_read.begin () + (first ? m_significant[first - 1] + 1 : 0),
                 m_read.begin () + m_significant[last - 1] + 1);
}

void
lookahead::put_back (const tokens &replacement, size_t count)
{
  tokens all = replacement;
  size_t replaced = count ? m_significant[count - 1] + 1 : 0;
  all.insert (all.end (), m_read.begin () + replaced, m_read.end ());
  if (!all.empty ())
    _cpp_push_token_context (parse_in, nullptr, keep (all), all.size ());
}

cpp_hashnode *
preprocessor_name (const char *spelling)
{
  return cpp_lookup (parse_in,
                     reinterpret_cast<const unsigned char *> (spelling),
                     strlen (spelling));
}

const char *
spelling_of (const cpp_token &token)
{
  if (token.type != CPP_NAME)
    return "";
  return reinterpret_cast<const char *> (NODE_NAME (token.val.node.node));
}

bool
is_one_of (const cpp_token &token, std::initializer_list<const char *> words)
{
  const char *spelling = spelling_of (token);
  return std::any_of (words.begin (), words.end (), [=] (const char *word) {
    return strcmp (word, spelling) == 0;
  });
}

bool
opens_bracket (const cpp_token &token)
{
  return token.type == CPP_OPEN_PAREN || token.type == CPP_OPEN_SQUARE
         || token.type == CPP_OPEN_BRACE;
}

cpp_token
make_token (cpp_ttype type, location_t location)
{
  cpp_token token;
  memset (&token, 0, sizeof token);
  token.type = type;
  token.src_loc = location;
  token.flags = PREV_WHITE;
  return token;
}

cpp_token
make_name (const char *spelling, location_t location)
{
  cpp_token token = make_token (CPP_NAME, location);
  token.flags |= NO_EXPAND;
  compat::set_token_name (token, preprocessor_name (spelling));
  return token;
}

} // namespace cbc
