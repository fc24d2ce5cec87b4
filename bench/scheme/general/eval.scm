;;; eval of many small expressions.

(define (expression i)
  `(let loop ((n 10) (total ,i))
     (cond ((= n 0) total)
           (else (loop (- n 1) (+ total (* n ,i)))))))

(show (sum-over (* 5000 scale) (lambda (i) (evaluate (expression i)))))
