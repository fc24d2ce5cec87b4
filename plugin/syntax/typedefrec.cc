/* Rewrite `typedefrec' as a `typedef' that says `__rectype' for its own name:

     typedefrec __code (*state) (int, state);
     typedef __code (*state) (int, __typeof__ (__rectype (*)));

   `__rectype' is the function or struct, so the part of the declarator that
   leads from there to the name goes with it.  */

#include "syntax/syntax.h"

namespace cbc
{

namespace
{

bool
is_qualifier (const cpp_token &token)
{
  return is_one_of (token, { "const", "__const", "__const__", "volatile",
                             "__volatile", "__volatile__", "restrict",
                             "__restrict", "__restrict__", "_Atomic" });
}

bool
is_attribute (const cpp_token &token)
{
  return is_one_of (token, { "__attribute__", "__attribute" });
}

bool
is_tag_keyword (const cpp_token &token)
{
  return is_one_of (token, { "struct", "union", "enum" });
}

/* Whether TOKEN is a type specifier that can follow another.  */
bool
is_arithmetic_keyword (const cpp_token &token)
{
  return is_one_of (token, { "char", "short", "int", "long", "float", "double",
                             "signed", "unsigned", "_Complex", "__int128" });
}

size_t
skip_attributes (lookahead &ahead, size_t index)
{
  while (is_attribute (ahead[index]))
    index = ahead.skip_brackets (index + 1);
  return index;
}

/* Return the index of the first declarator.  */
size_t
skip_specifiers (lookahead &ahead)
{
  bool has_type = false;
  for (size_t index = 0;;)
    {
      index = skip_attributes (ahead, index);
      cpp_token token = ahead[index];
      if (token.type != CPP_NAME
          || (has_type && !is_qualifier (token)
              && !is_arithmetic_keyword (token)))
        return index;
      has_type = has_type || !is_qualifier (token);
      index++;
      if (is_tag_keyword (token))
        {
          index = skip_attributes (ahead, index);
          index += ahead[index].type == CPP_NAME;
          if (ahead[index].type == CPP_OPEN_BRACE)
            index = ahead.skip_brackets (index);
        }
      else if (is_one_of (token, { "typeof", "__typeof", "__typeof__" }))
        index = ahead.skip_brackets (index);
    }
}

/* Return the index of the comma or semicolon after the declarator at INDEX. */
size_t
skip_declarator (lookahead &ahead, size_t index)
{
  for (;;)
    {
      cpp_token token = ahead[index];
      if (token.type == CPP_COMMA || token.type == CPP_SEMICOLON
          || token.type == CPP_EOF)
        return index;
      index = opens_bracket (token) ? ahead.skip_brackets (index) : index + 1;
    }
}

/* Return the index of the name that the declarator from FIRST to LAST
   declares, or LAST.  */
size_t
find_name (lookahead &ahead, size_t first, size_t last)
{
  for (size_t index = first; index < last; index++)
    {
      index = skip_attributes (ahead, index);
      if (ahead[index].type == CPP_NAME && !is_qualifier (ahead[index]))
        return std::min (index, last);
    }
  return last;
}

/* Return the type of the name at NAME in terms of `__rectype'.  */
tokens
own_type (lookahead &ahead, size_t first, size_t name, size_t last)
{
  /* Go outwards from the name as far as a parameter list.  */
  size_t left = name, right = name + 1;
  while (right < last && ahead[right].type != CPP_OPEN_PAREN
         && ahead[right].type != CPP_NAME)
    {
      if (ahead[right].type == CPP_CLOSE_PAREN)
        while (left > first && ahead[--left].type != CPP_OPEN_PAREN)
          ;
      right = opens_bracket (ahead[right]) ? ahead.skip_brackets (right)
                                           : right + 1;
    }
  if (ahead[right].type != CPP_OPEN_PAREN)
    left = first;

  tokens derivation = ahead.range (left, name);
  append (derivation, ahead.range (name + 1, right));
  if (std::none_of (derivation.begin (), derivation.end (), [] (auto &token) {
        return token.type == CPP_MULT || token.type == CPP_OPEN_SQUARE;
      }))
    derivation.clear ();

  location_t location = ahead[name].src_loc;
  tokens type = { make_name ("__typeof__", location),
                  make_token (CPP_OPEN_PAREN, location),
                  make_name ("__rectype", location) };
  append (type, derivation);
  type.push_back (make_token (CPP_CLOSE_PAREN, location));
  return type;
}

/* Return the tokens from FIRST to LAST, with TYPE for each use of the name at
   NAME as a type.  */
tokens
replace_uses (lookahead &ahead, size_t first, size_t last, size_t name,
              const tokens &type)
{
  const char *spelling = spelling_of (ahead[name]);
  tokens result;
  for (size_t index = first; index < last; index++)
    {
      bool is_use = index != name && is_one_of (ahead[index], { spelling });
      /* A tag or a parameter may have the same name.  */
      if (is_use && index > 0)
        {
          cpp_token before = ahead[index - 1];
          is_use = is_qualifier (before)
                   || (before.type != CPP_NAME && before.type != CPP_MULT);
        }
      append (result, is_use ? type : ahead.range (index, index + 1));
    }
  return result;
}

} // namespace

bool
rewrite_typedefrec ()
{
  lookahead ahead;
  /* With no type after it, it is some C program's identifier.  */
  if (ahead[0].type != CPP_NAME)
    {
      ahead.put_back ();
      return false;
    }
  tokens result = { make_name ("typedef", ahead[0].src_loc) };
  size_t done = 0;
  for (size_t first = skip_specifiers (ahead);; first = done + 1)
    {
      size_t last = skip_declarator (ahead, first);
      if (ahead.ran_out ())
        {
          ahead.put_back ();
          return false;
        }
      size_t name = find_name (ahead, first, last);
      if (name < last)
        append (result, replace_uses (ahead, done, last, name,
                                      own_type (ahead, first, name, last)));
      else
        append (result, ahead.range (done, last));
      done = last;
      if (ahead[last].type == CPP_SEMICOLON)
        break;
    }
  ahead.put_back (result, done);
  return true;
}

} // namespace cbc
