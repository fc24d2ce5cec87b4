\ What forth.c runs.  Every value fits in 31 bits.

array seed 1
: random seed @ 1103 * 12345 + 0xfffff and dup seed ! 4 rshift ;

: fib dup 2 < if exit then dup 1- fib swap 2 - fib + ;

\ The sieve of Eratosthenes.
array flags 8192
: strike 8192 over 2* do 0 flags i + ! dup +loop drop ;
: primes
  8192 0 do 1 flags i + ! loop
  0 8192 2 do flags i + @ if 1+ i 4096 < if i strike then then loop ;

\ The longest Collatz sequence that starts below a bound.
: collatz 0 swap
  begin dup 1 > while
    dup 1 and if 3 * 1+ else 2/ then swap 1+ swap
  repeat drop ;
: longest 0 swap 1 do i collatz max loop ;

\ Insertion sort.
array items 1000
: misplaced dup 0> if 1- items + @ < else 2drop 0 then ;
: insert dup items + @ swap
  begin 2dup misplaced while dup 1- items + @ over items + ! 1- repeat
  items + ! ;
: median 1000 0 do random items i + ! loop 1000 1 do i insert loop items 500 + @ ;

\ The product of two matrices of order 60.
array left 3600
array right 3600
array total 1
: dot 0 60 0 do 2 pick 60 * i + left + @ 2 pick i 60 * + right + @ * + loop nip nip ;
: product
  3600 0 do random 15 and left i + ! random 15 and right i + ! loop
  60 0 do 60 0 do j i dot total +! loop loop total @ ;

: gcd begin dup while tuck mod repeat drop ;
: coprimes 0 300 1 do 300 1 do i j gcd 1 = - loop loop ;

\ CRC-16, a bit at a time.
: crc-byte xor 8 0 do dup 1 and if 1 rshift 0xa001 xor else 1 rshift then loop ;
: crc 0xffff swap 0 do random 255 and crc-byte loop ;

\ The number of ways to place queens on a board of order 9.
array queens 9
: attacks >r 2dup swap i - swap i queens + @ - abs dup 0= rot rot = or r> drop ;
: safe -1 2 pick 0> if 2 pick 0 do 2 pick 2 pick i attacks nip nip invert and loop then nip nip ;
: place dup 9 = if drop 1 exit then
  0 9 0 do over i safe if over queens + i swap ! over 1+ place + then loop nip ;

: sieves 0 30 0 do primes + loop ;

30 fib . sieves . 10000 longest . median . product . coprimes . 50000 crc . 0 place .
