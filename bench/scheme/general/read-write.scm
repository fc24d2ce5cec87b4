;;; write and read, through string ports.

(define data
  (map (lambda (n)
         (list 'entry n (number->string n) (vector (/ n 8.0) #\x) '(a . b)))
       (random-list (* 10000 scale) 1000000)))

(define (round-trip i)
  (let ((out (open-output-string)))
    (write data out)
    (length (read (open-input-string (get-output-string out))))))

(show (sum-over 8 round-trip))
