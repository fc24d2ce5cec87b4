;;; call/cc is re-entrant and multi-shot, at any depth.

(import (support))

(+ 1 (call/cc (lambda (k) (+ 10 (k 2)))))       ; => 3
(call-with-values (lambda () (call/cc (lambda (k) (k 1 2)))) list)  ; => (1 2)
(call-with-values (lambda () (call/cc (lambda (k) (k)))) list)  ; => ()
((call/cc call/cc) (lambda (x) 'again))         ; => again
(apply call/cc (list (lambda (k) (apply k '(7)))))  ; => 7
(error-of (call/cc 5))                          ; => ("not a procedure" 5)

;; A later form enters the continuation of an earlier one.
(define again #f)
(* 2 (call/cc (lambda (k) (set! again k) 1)))   ; => 2
(again 21)                                      ; => 42

;; Entering again sees assignments, but not a changed result.
(define (results-of higher-order)
  (let ((k #f) (results '()))
    (let ((result (higher-order
                   (lambda (x)
                     (call/cc (lambda (c) (if (eqv? x 2) (set! k c)) x))))))
      (set! results (cons result results))
      (if (< (length results) 3)
          (k (* 10 (length results)))
          (reverse results)))))
(results-of (lambda (f) (map f '(1 2 3))))      ; => ((1 2 3) (1 10 3) (1 20 3))
(results-of (lambda (f) (vector-map f #(1 2 3))))
;; => (#(1 2 3) #(1 10 3) #(1 20 3))
(results-of (lambda (f) (map (lambda (a b c) (f a)) '(1 2) '(0 0) '(0 0))))
;; => ((1 2) (1 10) (1 20))
(results-of (lambda (f) (list-tabulate 4 f)))
;; => ((0 1 2 3) (0 1 10 3) (0 1 20 3))
(results-of (lambda (f) (filter (lambda (x) (> (f x) 2)) '(2 3))))
;; => ((3) (2 3) (2 3))
(results-of (lambda (f) (fold (lambda (x sum) (+ (f x) sum)) 0 '(1 2 3))))
;; => (6 14 24)
(results-of
 (lambda (f)
   (string-map (lambda (c) (integer->char (+ 65 (f (digit-value c))))) "123")))
;; => ("BCD" "BKD" "BUD")
(results-of (lambda (f) (eval `(list 1 (,f 2)))))  ; => ((1 2) (1 10) (1 20))

;; letrec computes every value before it assigns any.
(let ((k #f))
  (letrec ((x (call/cc (lambda (c) (set! k c) 0)))
           (y (call/cc (lambda (c) (set! k c) 0))))
    (if k (let ((c k)) (set! k #f) (set! x 1) (set! y 1) (c 0)) (+ x y))))
;; => 0

;; The stack grows, and a continuation made deep in it can be used many times.
(define (depth n) (if (= n 0) 0 (+ 1 (depth (- n 1)))))
(= (depth (large 10000000)) (large 10000000))   ; => #t
(define (dive n)
  (if (= n 0) (call/cc (lambda (k) (set! again k) 0)) (+ 1 (dive (- n 1)))))
(with-log log
  (let ((extra (- (dive 100000) 100000)))
    (log extra)
    (collect-garbage)
    (if (< extra 3) (again (+ extra 1)) 'done)))  ; => (0 1 2 3 done)

;; A generator, and continuations that are dropped, need no more memory.
(stays-small? (lambda (sample)
                (define return #f)
                (define (resume ignored)
                  (do ((n 0 (+ n 1)))
                      (#f)
                    (call/cc (lambda (k) (set! resume k) (return n)))))
                (do ((round 0 (+ round 1)))
                    ((= round 4))
                  (do ((i (large 500000) (- i 1)))
                      ((= i 0))
                    (call/cc (lambda (k) (set! return k) (resume #f))))
                  (sample))))                   ; => #t
