;;; Inexact results from exact numbers that no double can hold.

(define huge (expt 10 400))
(define (near? x y) (< (magnitude (- x y)) (* 1e-12 (magnitude y))))

(list (expt -1.0 (+ (expt 2 53) 1)) (expt -1.0 huge) (expt -0.0 3) (expt -2 3.0))
;; => (-1.0 1.0 -0.0 -8.0)
(list (near? (expt huge 1/2) 1e200) (near? (expt (/ huge) 0.5) 1e-200))
;; => (#t #t)
(list (near? (expt (/ -1 huge) 1/2) +1e-200i) (near? (expt -8 1/3) 1+1.7320508075688772i))
;; => (#t #t)
(near? (log (/ -1 huge)) -921.0340371976183+3.141592653589793i)  ; => #t
(near? (log (/ 3 (expt 10 324))) -744.9389578414027)  ; => #t
(list (near? (atan huge (* 10 huge)) (atan 1 10))
      (near? (atan (/ -1 huge) (/ -2 huge)) (atan -1 -2))
      (near? (angle (make-rectangular (- huge) (* 3 huge))) (atan 3 -1)))
;; => (#t #t #t)
(list (log 0) (angle -1) (angle 1) (atan 0 (- huge)))
;; => (-inf.0 3.141592653589793 0 3.141592653589793)
