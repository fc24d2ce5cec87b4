;;; map and its relatives mean the same when they are inlined with their
;;; argument.

(import (support))

(define (double x) (* 2 x))
(define (all-of items)
  (list (map car items)
        (map (lambda (row) (map (lambda (x) (+ x (car row))) row)) items)
        (map double (map cadr items))
        (map + (map car items) '(10 20 30))
        (filter (lambda (row) (odd? (car row))) items)
        (remove pair? items)
        (count pair? items)
        (fold cons '() items)
        (fold-right (lambda (row rest) (append row rest)) '() items)))
(all-of '((1 2) (4 5)))
;; => ((1 4) ((2 3) (8 9)) (4 10) (11 24) ((1 2)) () 2 ((4 5) (1 2)) (1 2 4 5))
(list (vector-map (lambda (x) (vector-map double (vector x))) #(1 2))
      (string-map char-upcase "ab")
      (list-index even? '(1 2))
      (filter-map (lambda (x) (and (odd? x) (- x))) '(1 2 3)))
;; => (#(#(2) #(4)) "AB" 1 (-1 -3))
(list (find (lambda (x) (> x 1)) '(1 2 3))
      (any (lambda (x) (and (> x 2) (double x))) '(1 2 3))
      (any (lambda (x) (map (lambda (y) (+ x y)) '(1))) '(1 2))
      (every double '(1 2)))                    ; => (2 6 (2) 4)

;; any and every still make their last call a tail call.
(define (spin n sample)
  (when (= (remainder n 1000) 0) (sample))
  (or (= n 0)
      (any (lambda (m) (every (lambda (m) (spin m sample)) (list m)))
           (list (- n 1)))))
(stays-small? (lambda (sample) (spin 5000 sample)))  ; => #t

;; A backtrace shows the inlined procedure, and not the loop.
(define (frames-within items)
  (car (map (lambda (x) (continuation-backtrace (call/cc values) 2)) items)))
(map car (frames-within '(1)))                  ; => (#f frames-within)

;; Each call has variables of its own.
(map (lambda (thunk) (thunk))
     (map (lambda (x) (set! x (* x x)) (lambda () x)) '(1 2 3)))  ; => (1 4 9)

;; Entering again does not change a result that was returned.
(with-log log
  (define k #f)
  (define result
    (map (lambda (x) (if (= x 2) (call/cc (lambda (c) (set! k c) x)) x))
         '(1 2 3)))
  (log result)
  (if k (let ((c k)) (set! k #f) (c 'again)) 'end))
;; => ((1 2 3) (1 again 3) end)

(error-of (map (lambda (x) x) '(1 . 2)))  ; => ("map: not a proper list" (1 . 2))
(error-of (map (lambda (x y) x) '(1)))
;; => ("wrong number of arguments (given 1, expected 2)")
(error-of (map cons '(1)))
;; => ("cons: wrong number of arguments (given 1, expected 2)")
(map cons '())                                  ; => ()

;; The names in the runtime's loop are not the caller's.
(let ((reverse 1) (rest 2) (results 3))
  (map (lambda (x) (list x reverse rest results)) '(0)))  ; => ((0 1 2 3))

;; The procedure is the one that the variable held when the operand was
;; evaluated.
(define (redefine! form) (eval form) '(1 2))
(define (step x) (redefine! '(set! step -)) (+ x 1))
(define (steps form) (map step (redefine! form)))
(steps '(set! step list))                       ; => (2 3)
(steps 0)                                       ; => (-1 -2)
(define (firsts rows) (map car rows))
(define car cadr)
(firsts '((1 2)))                               ; => (2)

(define (sum-with extra items)
  (let ((sum 0)) (for-each (lambda (x) (set! sum (+ sum x extra))) items) sum))
(sum-with 10 '(1 2))                            ; => 23
(define (for-each f items) (f 100))
(sum-with 10 '(1 2))                            ; => 110
