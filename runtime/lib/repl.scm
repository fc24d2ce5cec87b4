;;; The REPL.  It is a request of the host: see host.scm.

(define (write-values result)
  (for-each (lambda (value)
              (unless (eq? value unspecified)
                (write value)
                (newline)))
            (%apply-values list result)))

;; Evaluate standard input until it ends.  All of it runs in one extent, so a
;; continuation can be entered again from a later line.  Return whether the
;; input had no error.
(define (repl)
  (define port (current-input-port))
  (define file (source-file-number "<stdin>"))
  (define clean? #t)
  (define (read-and-evaluate)
    (let* ((places (%make-eqv-table)) (form (%read-source port places file)))
      (when (eof-object? form) (finish-request status-ok #f clean?))
      (write-values (evaluate (list form) the-interaction-environment places
                              (%table-ref places #t #f)))
      (read-and-evaluate)))
  (define (recover report)
    (set! clean? #f)
    (write-string report (current-error-port))
    (unwind-to (host-extent))
    (%continue-with #f (lambda (ignored) (read-and-evaluate)) #f))
  (define (handle condition)
    (when (read-error? condition) (%discard-line port))
    ;; Without its standard ports, a REPL cannot go on.
    (if (and (input-port-open? port) (not (standard-port-failure? condition)))
        (recover (describe-uncaught condition))
        (fail-request condition)))
  (define (abandon-form interrupted?)
    (%set-extent! (host-extent))
    (%discard-line port)
    (if interrupted? (recover "interrupted\n") (raise (out-of-memory))))
  (for-each (lambda (entry) (lookup (car entry) the-interaction-environment))
            (environment-bindings standard-environment))
  (%set-root! 'visible-names (scope-bindings the-interaction-environment))
  (push-extent! 'host handle abandon-form)
  (read-and-evaluate))

(define (standard-port-failure? condition)
  (and (file-error? condition)
       (member (car (error-object-irritants condition))
               '("<stdin>" "<stderr>"))))
