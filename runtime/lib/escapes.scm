;;; Operators that leave an extent early: escapes, guards and barriers.  See
;;; control.scm for extents.

(define call-with-current-continuation call/cc)

;; The extent that was pushed for the continuation K.  It is looked for afresh,
;; because `shift' makes copies of extents.
(define (extent-of-escape k)
  (let search ((extent (%extent)))
    (cond ((not extent)
           (error "escape continuation invoked outside its extent"))
          ((eq? (extent-second extent) k) extent)
          (else (search (extent-parent extent))))))

;; Leave the extent of K, then call PROCEDURE on ARGUMENT in K.
(define (escape-to k procedure argument)
  (let ((outer (extent-parent (extent-of-escape k))))
    (check-crossing (%extent) outer #t)
    (unwind-to outer)
    (%continue-with k procedure argument)))

(define (call/ec receiver)
  (call/cc (lambda (k)
             (push-extent! 'escape #f k)
             (let ((result (receiver (case-lambda
                                       ((result) (escape-to k identity result))
                                       (results (escape-to k
                                                           identity
                                                           (apply values
                                                                  results)))))))
               (%set-extent! (extent-parent (%extent)))
               result))))

(define call-with-escape-continuation call/ec)

;; CLAUSES takes the condition and, if MAY-DECLINE?, the raiser's continuation.
(define (with-guard body clauses may-decline?)
  (call/cc
   (lambda (k)
     (define (catch condition raiser)
       (escape-to k (lambda (raiser) (clauses condition raiser)) raiser))
     (push-extent! 'handler
                   (lambda (condition)
                     (if may-decline?
                         (call/cc (lambda (raiser) (catch condition raiser)))
                         (catch condition #f)))
                   k)
     (finish-extent body))))

;;; Barriers and critical sections.

(define (call-inside kind thunk)
  (define (leave-by procedure)
    (lambda (argument) (%poll-interrupt) (procedure argument)))
  (call/cc (lambda (k)
             (push-extent! kind
                           (lambda (condition)
                             (when (error-object? condition)
                               (set-error-object-place! condition
                                                        (place-of-condition
                                                         condition)))
                             (unwind-to (extent-parent (extent-of-escape k)))
                             (%continue-with k (leave-by raise) condition))
                           k)
             ((leave-by identity) (finish-extent thunk)))))

(define (with-continuation-barrier thunk) (call-inside 'barrier thunk))

(define (with-critical-section thunk) (call-inside 'critical thunk))
