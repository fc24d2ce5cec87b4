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

;; A procedure that takes any number of values, as RESULT stands for them in
;; BODY.
(define-syntax continuation-lambda
  (syntax-rules ()
    ((_ (result) body)
     (case-lambda ((result) body)
                  (results (let ((result (apply values results))) body))))))

(define (call/ec receiver)
  (call/cc
   (lambda (k)
     (push-extent! 'escape #f k)
     (let ((result (receiver (continuation-lambda (result)
                               (escape-to k identity result)))))
       (pop-extent!)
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

;; Call THUNK in an extent of KIND.  An interrupt that has waited is taken as
;; soon as that is left.
(define (call-inside kind thunk)
  (define (raise-outside condition) (%poll-interrupt) (raise condition))
  (call/cc
   (lambda (k)
     (define (handle condition)
       ;; The frames that tell the error's place are about to be dropped.
       (when (error-object? condition)
         (set-error-object-place! condition (place-of-condition condition)))
       (unwind-to (extent-parent (extent-of-escape k)))
       (%continue-with k raise-outside condition))
     (push-extent! kind handle k)
     (let ((result (finish-extent thunk)))
       (%poll-interrupt)
       result))))

(define (with-continuation-barrier thunk) (call-inside 'barrier thunk))

(define (with-critical-section thunk) (call-inside 'critical thunk))
