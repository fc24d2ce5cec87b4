;;; A generator that switches continuations twice for each item.

(define (make-counter)
  (define return #f)
  (define (resume ignored)
    (let count ((n 0))
      (call/cc (lambda (k) (set! resume k) (return n)))
      (count (+ n 1))))
  (lambda (ignored) (call/cc (lambda (k) (set! return k) (resume #f)))))

(show (sum-over (* 2000000 scale) (make-counter)))
