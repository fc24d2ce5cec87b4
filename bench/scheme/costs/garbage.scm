;;; Ten million short-lived vectors of 800 bytes, under SCALE frames.

(define (at-depth depth)
  (if (= depth 0)
      (sum-over 10000000 (lambda (i) (vector-length (make-vector 99 i))))
      (- (at-depth (- depth 1)))))

(show (at-depth scale))
