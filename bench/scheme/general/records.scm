;;; Making, reading and changing records.

(define-record-type particle (make-particle position speed) particle?
  (position position-of set-position!)
  (speed speed-of set-speed!))

(define (move! p)
  (set-position! p (+ (position-of p) (speed-of p)))
  (if (> (position-of p) 1000) (make-particle 0 (speed-of p)) p))

(define (simulate speed)
  (do ((step 0 (+ step 1)) (p (make-particle 0 speed) (move! p)))
      ((= step 10000) (if (particle? p) (position-of p) 0))))

(show (sum-over (* 700 scale) simulate))
