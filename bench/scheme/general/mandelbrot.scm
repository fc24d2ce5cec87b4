;;; Flonum arithmetic in a loop.

(define (escape-time cr ci)
  (let loop ((zr 0.0) (zi 0.0) (steps 0))
    (if (or (= steps 100) (> (+ (* zr zr) (* zi zi)) 4.0))
        steps
        (loop (+ (- (* zr zr) (* zi zi)) cr)
              (+ (* 2.0 zr zi) ci)
              (+ steps 1)))))

(define (coordinate i size) (- (/ (* 3.0 i) size) 2.0))

(show (sum-over
       (* 500 scale)
       (lambda (y)
         (let ((ci (+ 0.5 (coordinate y (* 500 scale)))))
           (sum-over 500 (lambda (x) (escape-time (coordinate x 500) ci)))))))
