;;; Thirty million captures and throws, under SCALE frames.

(define (at-depth depth)
  (if (= depth 0)
      (sum-over 30000000 (lambda (i) (call/cc (lambda (k) (k 1)))))
      (- (at-depth (- depth 1)))))

(show (at-depth scale))
