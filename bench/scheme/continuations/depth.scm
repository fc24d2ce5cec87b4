;;; Capture and throw under ten thousand frames.

(define (at-depth depth thunk)
  (if (= depth 0) (thunk) (+ 1 (at-depth (- depth 1) thunk))))

(show (at-depth 10000
                (lambda ()
                  (sum-over (* 4000000 scale)
                            (lambda (i) (call/cc (lambda (k) (k 1))))))))
