;;; Inlined procedures stay right when their variables change.

(import (support))

(define (first-of x) (car x))
(define (sum a b c) (+ a b c))
(define (increment x) (+ 1 x))
(define (sign x) (if (not (< x 0)) 'up 'down))
(define (size x) (string-length x))
(list (first-of '(1)) (sum 1 2 3) (increment 1) (sign 1) (size "ab"))
;; => (1 6 2 up 2)

(define old+ +)
(define (car x) 'mine)
(set! + list)
(set! string-length vector)
(list (first-of '(1)) (sum 1 2 3) (increment 5) (size "ab"))
;; => (mine (1 2 3) (1 5) #("ab"))
(set! + old+)
(sum 1 2 3)                                     ; => 6
(set! < >)
(sign 1)                                        ; => down
(define (not x) x)
(sign 1)                                        ; => up

;; The runtime and the standard macros keep the originals.
(map cadr '((1 2)))                             ; => (2)
(define (eqv? a b) #f)
(case 1 ((1) 'one) (else 'other))               ; => one

;; In a frame that is waiting, and in a loop that is running.
(define (break-cdr!) (eval '(set! cdr (lambda (x) 'broken))))
(define (before-and-after x)
  (let ((before (cdr x))) (break-cdr!) (list before (cdr x))))
(before-and-after '(1 . 2))                     ; => (2 broken)

;; A call that replaces an inlined one in tail position is a tail call.
(define (bounce n) (abs n))
(stays-small?
 (lambda (sample)
   (set! abs (lambda (n)
               (when (= (remainder n 1000) 0) (sample))
               (if (= n 0) 'done (bounce (- n 1)))))
   (bounce 4000)))                              ; => #t

(define-record-type point (make-point x) point? (x point-x))
(define (x-of p) (point-x p))
(define (doubled p) (* 2 (x-of p)))
(doubled (make-point 1))                        ; => 2
(set! point-x (lambda (p) 10))
(doubled (make-point 1))                        ; => 20
(define (x-of p) 100)
(doubled (make-point 1))                        ; => 200

;; Until its definition has run, a name has the value that it had.
(eval '(begin (define abs (let ((old abs)) (lambda (x) (list (old x)))))
              (abs -1))
      (make-interaction-environment))           ; => (1)
(define-library (greeting)
  (import (scheme base))
  (export greeting)
  (begin (define greeting "hello")))
(import (greeting))
(define greeting (string-upcase greeting))
greeting                                        ; => "HELLO"

;; A portable program may call its own reset and shift before it defines them.
(with-output-to-file "redefinition.tmp"
  (lambda ()
    (for-each write '((define (main) (list (reset) (shift 1 2)))
                      (define (reset) 'own)
                      (define (shift a b) (+ a b))
                      (main)))))
(load "redefinition.tmp" (make-interaction-environment))  ; => (own 3)
(delete-file "redefinition.tmp")
