;;; Large integers and ratios.

(define (factorial n) (if (= n 0) 1 (* n (factorial (- n 1)))))

(define (fibonacci n)
  (do ((i 0 (+ i 1)) (a 0 b) (b 1 (+ a b))) ((= i n) a)))

(define (harmonic n) (sum-over n (lambda (i) (/ 1 (+ i 1)))))

(show (sum-over scale
                (lambda (i)
                  (+ (string-length (number->string (factorial 15000)))
                     (modulo (fibonacci 100000) 1000003)
                     (modulo (numerator (harmonic 3000)) 1000003)))))
