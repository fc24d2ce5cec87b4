;;; The sieve of Eratosthenes on a vector.

(define (count-primes limit)
  (let ((composite (make-vector limit #f)))
    (let next ((n 2) (count 0))
      (cond ((= n limit) count)
            ((vector-ref composite n) (next (+ n 1) count))
            (else (do ((multiple (* n n) (+ multiple n))) ((>= multiple limit))
                    (vector-set! composite multiple #t))
                  (next (+ n 1) (+ count 1)))))))

(show (sum-over 30 (lambda (i) (count-primes (* 300000 scale)))))
