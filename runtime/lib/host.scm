;;; The Scheme side of the C interface.
;;;
;;; Each request of the host runs in an extent of its own, which is a
;;; continuation barrier.  It halts the machine with (status report . value),
;;; where the status is as in `enum cbc_scheme_status'.

(define status-ok 0)
(define status-error 1)
(define status-exit 2)
(define status-interrupted 3)

(define (host-extent) (enclosing-extent (%extent) 'host))

;; Run the after thunks that are outstanding, and end the request.
(define (finish-request status report value)
  (unwind-to (host-extent))
  (%flush-all-ports)
  (halt (cons* status report value)))

(define (fail-request condition)
  (finish-request status-error (describe-uncaught condition) condition))

(define (abandon-request interrupted?)
  (%set-extent! (host-extent))
  (if interrupted?
      (finish-request status-interrupted "interrupted\n"
                      (make-error-object "interrupted" '() 'error #f))
      (raise (out-of-memory))))

;; Give up the computation, in the way that the innermost request has chosen.
(define (abandon interrupted?) ((extent-second (host-extent)) interrupted?))

(define (serve request . arguments)
  (set-source! #f #f)
  (push-extent! 'host fail-request abandon-request)
  (finish-request status-ok #f (apply (cdr (assq request requests)) arguments)))

;; The first request.  It returns the extent in which all others start.
(define (configure plain? given-arguments given-path)
  (when plain? (set! generate-body generate-plain))
  (when given-arguments (set! arguments given-arguments))
  (when given-path (set! library-path given-path))
  (push-extent! 'parameters
                (list (cons current-input-port (%standard-port 0 "<stdin>"))
                      (cons current-output-port (%standard-port 1 "<stdout>"))
                      (cons current-error-port (%standard-port 2 "<stderr>")))
                #f))

(%set-root! 'entry serve)

(%set-root! 'host-failure
            (lambda (status value)
              (cond ((= status status-exit) (exit value))
                    ((= status status-error) (raise value))
                    (else (abandon #t)))))

(%set-root! 'abort abandon)

(define (exit-code rest)
  (let ((code (if (pair? rest) (car rest) #t)))
    (cond ((exact-integer? code) (modulo code 256))
          (code 0)
          (else 1))))

(define (exit . rest) (finish-request status-exit "exit\n" (exit-code rest)))

(define (emergency-exit . rest)
  (%set-extent! (host-extent))
  (apply exit rest))

(define arguments '("cbc-scheme"))

(define (command-line) (list-copy arguments))

(define (define-by-name name value)
  (%cell-set! (define-global! (string->symbol name) the-interaction-environment)
              value))

(define requests
  `((configure . ,configure)
    (run-string . ,run-string)
    (run-file . ,run-program)
    (load . ,load)
    (repl . ,repl)
    (apply . ,apply)
    (print . ,write-values)
    (display . ,(lambda (value) (finish-request status-ok (text-of value) #f)))
    (lookup . ,(lambda (name) (eval (string->symbol name))))
    (define . ,define-by-name)
    (define-function
      . ,(lambda (name index)
           (define-by-name name
             (%instantiate %host-procedure index (string->symbol name)))))
    (error . ,error)))
