;;; Calls and fixnum arithmetic.

(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))

(show (sum-over scale (lambda (i) (fib 35))))
