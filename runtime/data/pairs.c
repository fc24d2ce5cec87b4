/* Pairs, one at a time.  */

#include "core/objects.h"

PRIMITIVE (is_pair, "pair?", 1, 1) { return make_boolean (is_pair (args[0])); }

PRIMITIVE (cons, "cons", 2, 2) { return cons (vm, args[0], args[1]); }

/* Follow PATH, the middle of a name such as cadr, from X.  */
ALWAYS_INLINE value
follow (struct vm *vm, value x, const char *path)
{
  for (size_t i = strlen (path); i-- > 0;)
    x = pair_fields (check_pair (vm, x))[path[i] == 'a' ? CAR : CDR];
  return x;
}

PRIMITIVE (car, "car", 1, 1) { return follow (vm, args[0], "a"); }

PRIMITIVE (cdr, "cdr", 1, 1) { return follow (vm, args[0], "d"); }

PRIMITIVE (caar, "caar", 1, 1) { return follow (vm, args[0], "aa"); }

PRIMITIVE (cadr, "cadr", 1, 1) { return follow (vm, args[0], "ad"); }

PRIMITIVE (cdar, "cdar", 1, 1) { return follow (vm, args[0], "da"); }

PRIMITIVE (cddr, "cddr", 1, 1) { return follow (vm, args[0], "dd"); }

PRIMITIVE (caaar, "caaar", 1, 1) { return follow (vm, args[0], "aaa"); }

PRIMITIVE (caadr, "caadr", 1, 1) { return follow (vm, args[0], "aad"); }

PRIMITIVE (cadar, "cadar", 1, 1) { return follow (vm, args[0], "ada"); }

PRIMITIVE (caddr, "caddr", 1, 1) { return follow (vm, args[0], "add"); }

PRIMITIVE (cdaar, "cdaar", 1, 1) { return follow (vm, args[0], "daa"); }

PRIMITIVE (cdadr, "cdadr", 1, 1) { return follow (vm, args[0], "dad"); }

PRIMITIVE (cddar, "cddar", 1, 1) { return follow (vm, args[0], "dda"); }

PRIMITIVE (cdddr, "cdddr", 1, 1) { return follow (vm, args[0], "ddd"); }

PRIMITIVE (caaaar, "caaaar", 1, 1) { return follow (vm, args[0], "aaaa"); }

PRIMITIVE (caaadr, "caaadr", 1, 1) { return follow (vm, args[0], "aaad"); }

PRIMITIVE (caadar, "caadar", 1, 1) { return follow (vm, args[0], "aada"); }

PRIMITIVE (caaddr, "caaddr", 1, 1) { return follow (vm, args[0], "aadd"); }

PRIMITIVE (cadaar, "cadaar", 1, 1) { return follow (vm, args[0], "adaa"); }

PRIMITIVE (cadadr, "cadadr", 1, 1) { return follow (vm, args[0], "adad"); }

PRIMITIVE (caddar, "caddar", 1, 1) { return follow (vm, args[0], "adda"); }

PRIMITIVE (cadddr, "cadddr", 1, 1) { return follow (vm, args[0], "addd"); }

PRIMITIVE (cdaaar, "cdaaar", 1, 1) { return follow (vm, args[0], "daaa"); }

PRIMITIVE (cdaadr, "cdaadr", 1, 1) { return follow (vm, args[0], "daad"); }

PRIMITIVE (cdadar, "cdadar", 1, 1) { return follow (vm, args[0], "dada"); }

PRIMITIVE (cdaddr, "cdaddr", 1, 1) { return follow (vm, args[0], "dadd"); }

PRIMITIVE (cddaar, "cddaar", 1, 1) { return follow (vm, args[0], "ddaa"); }

PRIMITIVE (cddadr, "cddadr", 1, 1) { return follow (vm, args[0], "ddad"); }

PRIMITIVE (cdddar, "cdddar", 1, 1) { return follow (vm, args[0], "ddda"); }

PRIMITIVE (cddddr, "cddddr", 1, 1) { return follow (vm, args[0], "dddd"); }

PRIMITIVE (set_car, "set-car!", 2, 2)
{
  store (vm, &pair_fields (check_pair (vm, args[0]))[CAR], args[1]);
  return UNSPECIFIED;
}

PRIMITIVE (set_cdr, "set-cdr!", 2, 2)
{
  store (vm, &pair_fields (check_pair (vm, args[0]))[CDR], args[1]);
  return UNSPECIFIED;
}
