;;; An early return from for-each.

(define items (random-list 20 100))

(define (first-above limit)
  (call/cc (lambda (return)
             (for-each (lambda (x) (if (> x limit) (return x))) items)
             0)))

(show (sum-over (* 1500000 scale) (lambda (i) (first-above (modulo i 90)))))
