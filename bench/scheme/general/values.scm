;;; apply, rest arguments and multiple values.

(define (divide n d) (values (quotient n d) (remainder n d)))

(define (total . numbers) (apply + numbers))

(show (sum-over (* 2000000 scale)
                (lambda (i)
                  (call-with-values (lambda () (divide i 7))
                    (lambda (q r) (apply total q r '(1 2)))))))
