;;; The rest of R7RS's procedures.

;;; Numbers.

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

;;; Mapping over vectors and strings.  Results are gathered in a list, so that
;;; entering a continuation again does not change one already returned.

(define-syntax tabulate-vector
  (syntax-rules ()
    ((_ i size element)
     (let ((count size))
       (do ((results '() (cons element results)) (i 0 (+ i 1)))
           ((= i count) (%reversed->vector results count)))))))

(define vector-map
  (case-lambda
    ((f items)
     (tabulate-vector i (vector-length items) (f (vector-ref items i))))
    ((f xs ys)
     (tabulate-vector i
                      (min (vector-length xs) (vector-length ys))
                      (f (vector-ref xs i) (vector-ref ys i))))
    ((f items . others)
     (list->vector (apply map f (map vector->list (cons items others)))))))

(define (string-map f text . others)
  (vector->string (apply vector-map f (map string->vector (cons text others)))))

(define-syntax define-indexed-for-each
  (syntax-rules ()
    ((_ name size ref)
     (define name
       (case-lambda
         ((f items)
          (do ((count (size items)) (i 0 (+ i 1))) ((= i count))
            (f (ref items i))))
         ((f items . others)
          (let* ((all (cons items others)) (count (apply min (map size all))))
            (do ((i 0 (+ i 1))) ((= i count))
              (apply f (map (lambda (items) (ref items i)) all))))))))))

(define-indexed-for-each vector-for-each vector-length vector-ref)
(define-indexed-for-each string-for-each string-length string-ref)

;;; Ports.  The host's first request binds these three.

(define (port-parameter who valid?)
  (%instantiate %parameter
                #f
                (lambda (port)
                  (if (valid? port) port (fail who "not a suitable port" port)))
                who))

(define current-input-port (port-parameter 'current-input-port input-port?))
(define current-output-port (port-parameter 'current-output-port output-port?))
(define current-error-port (port-parameter 'current-error-port output-port?))

(%set-root! 'input-port current-input-port)
(%set-root! 'output-port current-output-port)

(define (call-with-port port procedure)
  (let ((result (procedure port)))
    (close-port port)
    result))

(define (call-with-input-file name procedure)
  (call-with-port (open-input-file name) procedure))

(define (call-with-output-file name procedure)
  (call-with-port (open-output-file name) procedure))

(define (with-input-from-file name thunk)
  (call-with-input-file name
    (lambda (port) (parameterize ((current-input-port port)) (thunk)))))

(define (with-output-to-file name thunk)
  (call-with-output-file name
    (lambda (port) (parameterize ((current-output-port port)) (thunk)))))
