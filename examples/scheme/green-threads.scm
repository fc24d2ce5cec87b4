;;; Green threads on call/cc.  Each thread keeps its own parameters, because a
;;; continuation includes its dynamic extent.

(import (scheme base) (scheme write))

;; The continuations of the threads that wait for their turn.
(define ready '())

(define (enqueue! k) (set! ready (append ready (list k))))

(define (run-next)
  (let ((k (car ready)))
    (set! ready (cdr ready))
    (k #f)))

(define (yield) (call/cc (lambda (k) (enqueue! k) (run-next))))

(define (spawn thunk)
  (unless (call/cc (lambda (k) (enqueue! k) #t))
    (thunk)
    (run-next)))

(define (wait-for-all)
  (unless (null? ready) (yield) (wait-for-all)))

(define name (make-parameter 'main))

(define (count-to limit)
  (do ((n 1 (+ n 1))) ((> n limit))
    (write (list (name) n))
    (newline)
    (yield)))

(define (main)
  (spawn (lambda () (parameterize ((name 'hare)) (count-to 3))))
  (spawn (lambda () (parameterize ((name 'tortoise)) (count-to 2))))
  (wait-for-all))

(main)
;; prints: (hare 1)
;; prints: (tortoise 1)
;; prints: (hare 2)
;; prints: (tortoise 2)
;; prints: (hare 3)
