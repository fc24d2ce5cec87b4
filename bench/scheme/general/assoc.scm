;;; assoc and equal? on structured keys.

(define (key-of i) (list 'key (number->string i) (vector i)))

(define entries
  (map (lambda (i) (cons (key-of i) i)) (random-list (* 200 scale) 1000000)))

(define (nest depth)
  (if (= depth 0) (key-of 1) (list (nest (- depth 1)) (nest (- depth 1)))))

(show (sum-over
       120
       (lambda (i)
         (apply +
                (map (lambda (n) (cdr (assoc (key-of n) entries)))
                     (map cdr (list-tail entries (- (length entries) 100))))))))

(let ((a (nest 12)) (b (nest 12)))
  (show (sum-over (* 300 scale) (lambda (i) (if (equal? a b) 1 0)))))
