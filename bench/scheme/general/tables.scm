;;; Hash tables with numbers, strings and lists as keys.

(define (count! table key) (table-set! table key (+ (table-ref table key 0) 1)))

(define keys (random-list (* 200000 scale) (* 100000 scale)))
(define by-number (make-eqv-table))
(define by-contents (make-equal-table))

(for-each (lambda (key)
            (do ((i 0 (+ i 1))) ((= i 5)) (count! by-number (+ key i)))
            (count! by-contents (number->string key))
            (count! by-contents (list key 'tag)))
          keys)

(show (sum-over 1000
                (lambda (i)
                  (+ (table-ref by-number i 0)
                     (table-ref by-contents (list i 'tag) 0)))))
