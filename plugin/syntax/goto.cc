/* Tell CbC's goto from C's, and rewrite

     goto CALL;   as   { (__cbc_goto (), (void) CALL); }

   The parser then checks and converts the call's arguments as it would any
   others.  The marker does not return, so the front end's warnings know that
   control ends here, and the braces keep the goto a statement.  The
   parentheses keep the comma from dividing a macro's argument.  */

#include "syntax/syntax.h"

namespace cbc
{

namespace
{

/* c-goto:  goto NAME ;  |  goto * ...  |  asm goto QUALIFIER... ( STRING ...

   What is wrong in either language is also left to GCC's parser.  */
bool
is_c_goto (lookahead &ahead)
{
  if (ahead[0].type == CPP_OPEN_PAREN)
    return ahead[1].type == CPP_STRING;
  if (ahead[0].type == CPP_NUMBER)
    return ahead[1].type != CPP_OPEN_SQUARE;
  if (ahead[0].type != CPP_NAME
      || is_one_of (ahead[0], { "volatile", "__volatile", "__volatile__",
                                "inline", "__inline", "__inline__" }))
    return true;
  cpp_ttype next = ahead[1].type;
  return next != CPP_OPEN_PAREN && next != CPP_OPEN_SQUARE && next != CPP_DOT
         && next != CPP_DEREF && next != CPP_PLUS_PLUS
         && next != CPP_MINUS_MINUS;
}

struct postfix_expression
{
  size_t length;
  bool is_call;
};

/* postfix:  NAME  |  NUMBER  |  ( ... )
           | postfix ( ... )  |  postfix [ ... ]  |  postfix { ... }
           | postfix . NAME  |  postfix -> NAME  |  postfix ++  |  postfix --

   The braces are those of a compound literal.  */
postfix_expression
scan_postfix_expression (lookahead &ahead)
{
  postfix_expression found
      = { opens_bracket (ahead[0]) ? ahead.skip_brackets (0) : 1, false };
  for (;;)
    {
      cpp_token token = ahead[found.length];
      if (opens_bracket (token))
        found.length = ahead.skip_brackets (found.length);
      else if (token.type == CPP_DOT || token.type == CPP_DEREF)
        found.length += 2;
      else if (token.type == CPP_PLUS_PLUS || token.type == CPP_MINUS_MINUS)
        found.length++;
      else
        return found;
      found.is_call = token.type == CPP_OPEN_PAREN;
    }
}

/* Whether the tokens look like a call but are a cast or an operator.  */
bool
is_false_call (lookahead &ahead)
{
  if (ahead[0].type == CPP_OPEN_PAREN)
    return is_one_of (ahead[1],
                      { "void", "char", "short", "int", "long", "float",
                        "double", "signed", "unsigned", "const", "enum" });
  return is_one_of (ahead[0], { "sizeof", "_Alignof", "__alignof__" });
}

tokens
marked_statement (const tokens &call, location_t start, location_t end)
{
  tokens statement = {
    make_token (CPP_OPEN_BRACE, start),  make_token (CPP_OPEN_PAREN, start),
    make_name (goto_marker, start),      make_token (CPP_OPEN_PAREN, start),
    make_token (CPP_CLOSE_PAREN, start), make_token (CPP_COMMA, start),
    make_token (CPP_OPEN_PAREN, start),  make_name ("void", start),
    make_token (CPP_CLOSE_PAREN, start)
  };
  append (statement, call);
  append (statement,
          { make_token (CPP_CLOSE_PAREN, end), make_token (CPP_SEMICOLON, end),
            make_token (CPP_CLOSE_BRACE, end) });
  return statement;
}

} // namespace

bool
rewrite_goto ()
{
  lookahead ahead;
  bool is_c = is_c_goto (ahead);
  postfix_expression target{};
  if (!is_c)
    target = scan_postfix_expression (ahead);
  if (is_c || ahead.ran_out ())
    {
      ahead.put_back ();
      return false;
    }

  location_t start = ahead[0].src_loc;
  cpp_token end = ahead[target.length];
  if (!target.is_call || is_false_call (ahead))
    error_at (start, "expected a label or a call after %<goto%>");
  else if (end.type != CPP_SEMICOLON)
    error_at (ahead[target.length - 1].src_loc,
              "expected %<;%> after the call that follows %<goto%>");
  else
    {
      ahead.put_back (marked_statement (ahead.range (0, target.length), start,
                                        end.src_loc),
                      target.length + 1);
      return true;
    }

  /* Let the parser go on as if the keyword were not there.  */
  ahead.put_back ();
  return true;
}

} // namespace cbc
