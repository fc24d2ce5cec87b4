;;; map, for-each, append and reverse.

(define items (random-list (* 1000 scale) 100))

(define (churn i)
  (let ((total 0))
    (for-each
     (lambda (x) (set! total (+ total x)))
     (map + (reverse items) (append (map (lambda (x) (* x i)) items) '())))
    (+ total (length items))))

(show (sum-over 2500 churn))
