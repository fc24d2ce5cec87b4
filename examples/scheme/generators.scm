;;; Generators on call/cc: any traversal becomes a stream of values.

(import (scheme base) (scheme write))

;; Return a thunk that gives the next value that PRODUCE passes to its argument,
;; and an end-of-file object once PRODUCE has returned.
(define (make-generator produce)
  (define return #f)
  (define (yield value)
    (call/cc (lambda (k)
               (set! resume k)
               (return value))))
  (define (resume ignored)
    (produce yield)
    (let finished () (yield (eof-object)) (finished)))
  (lambda ()
    (call/cc (lambda (k)
               (set! return k)
               (resume #f)))))

(define (leaves tree)
  (make-generator
   (lambda (yield)
     (let walk ((tree tree))
       (cond ((pair? tree) (walk (car tree)) (walk (cdr tree)))
             ((not (null? tree)) (yield tree)))))))

;; Walk two trees in step, and stop at the first difference.
(define (same-fringe? a b)
  (let ((next-a (leaves a)) (next-b (leaves b)))
    (let compare ()
      (let ((x (next-a)) (y (next-b)))
        (and (eqv? x y) (or (eof-object? x) (compare)))))))

(define (show value) (write value) (newline))

(show (same-fringe? '(1 (2 3) ((4))) '((1 2) 3 4)))     ; prints: #t
(show (same-fringe? '(1 (2 3)) '(1 (3 2))))             ; prints: #f
