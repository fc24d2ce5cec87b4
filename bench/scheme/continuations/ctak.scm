;;; Takeuchi's function, with a continuation for every return.

(define (ctak k x y z)
  (if (not (< y x))
      (k z)
      (call/cc
       (lambda (k)
         (ctak k
               (call/cc (lambda (k) (ctak k (- x 1) y z)))
               (call/cc (lambda (k) (ctak k (- y 1) z x)))
               (call/cc (lambda (k) (ctak k (- z 1) x y))))))))

(show (sum-over (* 3 scale)
                (lambda (i) (call/cc (lambda (k) (ctak k 22 16 8))))))
