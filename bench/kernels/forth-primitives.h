/* The Forth's instructions that take no operand and fall through.  X gets the
   name, the spelling in Forth, and the effect of each.  */

#ifndef FORTH_PRIMITIVES_H
#define FORTH_PRIMITIVES_H

#define POP (*sp--)
#define PUSH(value) (sp[1] = top, top = (value), sp++)

/* clang-format off */
#define PRIMITIVES(X) \
  X (add, "+", top += POP) \
  X (subtract, "-", top = POP - top) \
  X (multiply, "*", top *= POP) \
  X (divide, "/", top = POP / top) \
  X (modulo, "mod", top = POP % top) \
  X (negate, "negate", top = -top) \
  X (absolute, "abs", top = labs (top)) \
  X (minimum, "min", long n = POP; top = n < top ? n : top) \
  X (maximum, "max", long n = POP; top = n > top ? n : top) \
  X (increment, "1+", top++) \
  X (decrement, "1-", top--) \
  X (twice, "2*", top *= 2) \
  X (halve, "2/", top >>= 1) \
  X (bit_and, "and", top &= POP) \
  X (bit_or, "or", top |= POP) \
  X (bit_xor, "xor", top ^= POP) \
  X (invert, "invert", top = ~top) \
  X (shift_left, "lshift", top = (word)POP << top) \
  X (shift_right, "rshift", top = (word)POP >> top) \
  X (equal, "=", top = -(POP == top)) \
  X (unequal, "<>", top = -(POP != top)) \
  X (less, "<", top = -(POP < top)) \
  X (greater, ">", top = -(POP > top)) \
  X (at_most, "<=", top = -(POP <= top)) \
  X (at_least, ">=", top = -(POP >= top)) \
  X (is_zero, "0=", top = -(top == 0)) \
  X (is_negative, "0<", top = -(top < 0)) \
  X (is_positive, "0>", top = -(top > 0)) \
  X (dup, "dup", *++sp = top) \
  X (drop, "drop", top = POP) \
  X (swap, "swap", long n = *sp; *sp = top; top = n) \
  X (over, "over", PUSH (*sp)) \
  X (nip, "nip", sp--) \
  X (tuck, "tuck", sp[1] = *sp; *sp++ = top) \
  X (rot, "rot", long n = sp[-1]; sp[-1] = *sp; *sp = top; top = n) \
  X (pick, "pick", top = sp[-top]) \
  X (dup_pair, "2dup", sp[1] = top; sp[2] = *sp; sp += 2) \
  X (drop_pair, "2drop", sp--; top = POP) \
  X (to_r, ">r", *++rp = top; top = POP) \
  X (from_r, "r>", PUSH (*rp--)) \
  X (index, "i", PUSH (*rp)) \
  X (outer_index, "j", PUSH (rp[-2])) \
  X (unloop, "unloop", rp -= 2) \
  X (fetch, "@", top = cells[top]) \
  X (store, "!", cells[top] = POP; top = POP) \
  X (add_to, "+!", cells[top] += POP; top = POP) \
  X (print, ".", print_word (top); top = POP)
/* clang-format on */

#endif
