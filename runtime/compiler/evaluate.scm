;;; Compiling and running forms at top level.

;; The code generator in use.
(define generate-body generate-optimised)

(define (compile-thunk node)
  (unit->procedure (generate-unit (make-abstraction '|top level| '() #f node)
                                  #f
                                  generate-body)))

;; A form that has a place keeps its frame, so that every error has one.
(define (item->node item)
  (let ((node ((item-expander item))))
    (cond ((item-target item)
           => (lambda (cell)
                (make-assignment (make-global cell current-place) node #t)))
          (current-place (with-temporary node identity))
          (else node))))

;; An error may have cut the last compilation short.
(define (start-compiling! places place)
  (set-source! places place)
  (set! nesting-left deepest-nesting)
  (set! receives-left deepest-receive))

(define (run-item item places)
  (start-compiling! places #f)
  (let ((thunk (compile-thunk (item->node item))))
    (set-source! #f #f)
    (thunk)))

;; Evaluate FORMS in ENVIRONMENT as the parts of one `begin'.  PLACES is the
;; table that was filled as they were read, and PLACE where they are; either
;; may be false.
(define (evaluate forms environment places place)
  (start-compiling! places place)
  (let* ((items (reverse (scan-all forms environment '())))
         ;; An `include' makes a table if there was none.
         (places source-places))
    (let run ((items items))
      (cond ((null? items) (set-source! #f #f) unspecified)
            ((null? (cdr items)) (run-item (car items) places))
            (else (run-item (car items) places) (run (cdr items)))))))

;;; The runtime's own files have no places, which keeps them out of backtraces.

(define (load-system-file name)
  (let ((port (open-input-file name)))
    (let load-next ((form (read port)))
      (unless (eof-object? form)
        (evaluate (list form) system-environment #f #f)
        (load-next (read port))))
    (close-port port)))

;; See boot/build.scm.
(define (load-system-library bindings files)
  (for-each (lambda (entry) (bind! (car entry) (cdr entry) system-environment))
            bindings)
  (for-each load-system-file files)
  (for-each (lambda (entry)
              (when (and (%cell? (cdr entry))
                         (eq? (%cell-value (cdr entry)) (%unbound)))
                (error "the runtime uses an undefined variable" (car entry))))
            (environment-bindings system-environment)))
