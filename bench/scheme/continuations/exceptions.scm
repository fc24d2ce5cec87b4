;;; A handler around a few frames, half of which raise.

(define (descend depth i)
  (cond ((> depth 0) (+ 1 (descend (- depth 1) i)))
        ((odd? i) (raise i))
        (else 0)))

(show (sum-over (* 800000 scale)
                (lambda (i)
                  (try (lambda () (descend 5 i)) (lambda (raised) 1)))))
