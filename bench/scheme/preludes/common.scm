;;; What every program may use, in portable Scheme.

(define (show value) (write value) (newline))

;; The sum of (F I) for I below COUNT.
(define (sum-over count f)
  (do ((i 0 (+ i 1)) (sum 0 (+ sum (f i)))) ((= i count) sum)))

(define (next-random seed) (modulo (+ (* seed 1103515245) 12345) 2147483648))

(define (random-list count limit)
  (do ((i 0 (+ i 1))
       (seed 1 (next-random seed))
       (items '() (cons (modulo (quotient seed 256) limit) items)))
      ((= i count) items)))
