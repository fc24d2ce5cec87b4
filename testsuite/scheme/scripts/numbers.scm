;;; The numeric tower, at the edges of each representation.

(import (support))

(define largest (- (expt 2 60) 1))
(list (+ largest 1) (- (- largest) 2) (* largest 2))
;; => (1152921504606846976 -1152921504606846977 2305843009213693950)
(eq? (- (+ largest 1) 1) largest)               ; => #t
(list (quotient (- -1 largest) -1) (abs (- -1 largest)))
;; => (1152921504606846976 1152921504606846976)
(list (modulo -7 2)
      (modulo 7 -2)
      (remainder -7 2)
      (quotient -7 2)
      (modulo 7.0 2))
;; => (1 -1 -1 -3 1.0)
(call-with-values (lambda () (floor/ (- (expt 10 20)) 7)) list)
;; => (-14285714285714285715 5)
(call-with-values (lambda () (exact-integer-sqrt (+ (expt 10 40) 1))) list)
;; => (100000000000000000000 1)
(list (gcd) (gcd 12 -18) (lcm 4 6) (gcd 0 5.0))  ; => (0 6 12 5.0)

(list (+ 1/2 1/3) (* 2/3 3/2) (/ 6 -4) (expt 2/3 -2))  ; => (5/6 1 -3/2 9/4)
(map round '(1/2 3/2 -5/2 2.5 3.5))             ; => (0 2 -2 2.0 4.0)
(list (floor -7/2) (ceiling -7/2) (truncate -7/2))  ; => (-4 -3 -3)
(list (rationalize 3/10 1/10) (exact 0.1) (numerator 0.75))
;; => (1/3 3602879701896397/36028797018963968 3.0)

;; Flonums on both sides of the range that needs no box.
(list (* 1e30 1e30) (/ 1e60 1e30) (* 1e-30 1e-30) (- 0.0) (/ 1.0 0.0))
;; => (1.0000000000000001e+60 9.999999999999999e+29 1.0000000000000001e-60 -0.0 +inf.0)
(list (eqv? 1e100 1e100) (eqv? 0.0 -0.0) (= 0.0 -0.0) (memv 1e100 '(1e100)))
;; => (#t #f #t (1.0e+100))
(let ((nan (/ 0.0 0.0)))
  (list (< nan 1.0) (>= nan 1) (= nan nan) (not (<= nan 0.0))))
;; => (#f #f #f #t)
(list (= (+ (expt 2 53) 1) 9007199254740992.0)
      (< (expt 10 400) +inf.0)
      (max 1 2.0 3))
;; => (#f #t 3.0)

;; Conversion rounds to nearest, and a tie to even.
(map (lambda (k) (exact (inexact (+ (expt 2 64) (* k 2048))))) '(1 3))
;; => (18446744073709551616 18446744073709559808)
(list (inexact (/ (+ (expt 10 400) 1) (expt 10 399)))
      (inexact (/ 3 (expt 2 1075)))
      (inexact (/ (expt 2 1075))))
;; => (10.0 1.0e-323 0.0)
(list 0.1 100.0 1e21 1e-7 1.5e-8 123456.789 5e-324)
;; => (0.1 100.0 1.0e+21 0.0000001 1.5e-8 123456.789 5.0e-324)

;; Seeded doubles of every size, and short decimals, read back as themselves.
(define (seeded count f)
  (do ((i 0 (+ i 1))
       (seed 1 (modulo (+ (* seed 6364136223846793005) 1) (expt 2 64)))
       (all #t (and all (f (quotient seed 2048) i))))
      ((= i count) all)))
(define (round-trips? x) (eqv? (string->number (number->string x)) x))
(seeded 2000
        (lambda (bits i) (round-trips? (inexact (* bits (expt 2 (- i 1080)))))))
;; => #t
(seeded 500
        (lambda (bits i)
          (round-trips? (* bits (expt 10.0 (- (remainder i 30) 28))))))  ; => #t
(seeded
 500
 (lambda (bits i)
   (< (string-length (number->string (/ (remainder bits 1000000) 1000.0))) 8)))
;; => #t

;; Small ratios take a short cut, which must agree with the long way.
(define (agree? op a b)
  (let ((big (expt 2 70)))
    (= (op a b) (/ (op (* a big) (if (memq op (list + -)) (* b big) b)) big))))
(seeded 300
        (lambda (bits i)
          (every (lambda (op)
                   (agree? op
                           (/ (- (remainder bits 1073741824) 536870912) (+ i 1))
                           (/ -536870911 (+ 1 (remainder bits 97)))))
                 (list + - * /))))              ; => #t

(list (sqrt 16/9) (sqrt -4) (sqrt 2) (sqrt (expt 10 401)))
;; => (4/3 +2i 1.4142135623730951 3.1622776601683794e+200)
(list (* +i +i) (/ 1+2i 3-4i) (expt 1+i 2) (magnitude 3+4i) (+ 1+i 0.5))
;; => (-1 -1/5+2/5i +2i 5 1.5+1.0i)
(list (round (log (expt 10 400)))
      (log 8 2)
      (expt 0 0)
      (expt 2.0 3)
      (exact (exp 0)))
;; => (921.0 3.0 1 8.0 1)

(map string->number '("#xff" "#e1.5e2" "#i1/4" "1e" "1/0" "+" "-i" "1@0" ""))
;; => (255 150 0.25 #f #f #f -i 1 #f)
(list (number->string -255 16)
      (number->string 1/3 2)
      (string->number (number->string 0.75 2) 2))
;; => ("-ff" "1/11" 0.75)
(error-of (exact +inf.0))  ; => ("exact: no exact representation" +inf.0)
