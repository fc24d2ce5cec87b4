;;; Interning symbols, most of them known already.

(define (name-of i)
  (string-append "symbol-" (number->string (modulo i (* 50000 scale)))))

(show (sum-over
       (* 600000 scale)
       (lambda (i)
         (string-length (symbol->string (string->symbol (name-of i)))))))
