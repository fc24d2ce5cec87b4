;;; The current ports, and the procedures that close a port after use.

;; These parameters have no value until the host's first request binds them.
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
