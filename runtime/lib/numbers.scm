;;; The numeric procedures that C does not provide.

(define complex? number?)
(define exact->inexact inexact)
(define inexact->exact exact)
(define floor-remainder modulo)
(define truncate-quotient quotient)
(define truncate-remainder remainder)

(define (floor/ n d) (values (floor-quotient n d) (modulo n d)))
(define (truncate/ n d) (values (quotient n d) (remainder n d)))

;; The simplest rational from LOW to HIGH, both positive.
(define (simplest-between low high)
  (let ((whole (floor low)))
    (cond ((= whole low) whole)
          ((< whole (floor high)) (+ whole 1))
          (else (+ whole
                   (/ (simplest-between (/ (- high whole))
                                        (/ (- low whole)))))))))

(define (rationalize x tolerance)
  (cond ((or (nan? x) (nan? tolerance)) +nan.0)
        ((infinite? tolerance) (if (infinite? x) +nan.0 0.0))
        ((infinite? x) x)
        ((or (inexact? x) (inexact? tolerance))
         (inexact (rationalize (exact x) (exact tolerance))))
        (else (let ((low (- x (abs tolerance))) (high (+ x (abs tolerance))))
                (cond ((positive? low) (simplest-between low high))
                      ((negative? high) (- (simplest-between (- high) (- low))))
                      (else 0))))))
