;;; Dynamic extents: dynamic-wind, exception handlers and parameters.
;;;
;;; All dynamic state is one immutable chain of extents, whose head is a
;;; register of the machine.  A continuation saves that register.  When it is
;;; invoked from another extent, the machine calls `travel' below.

;; C reads the first two fields.  KIND says what FIRST and SECOND are:
;;
;;   wind        the before and after thunks
;;   handler     the handler, and a continuation if it is a guard's
;;   handling    nothing: a handler is running
;;   parameters  an alist of parameters and values
;;   escape      nothing, and the continuation of a call/ec
;;   prompt      nothing, and the continuation of a reset
;;   barrier     a handler, and the continuation of the barrier
;;   critical    the same, for a critical section
;;   host        a handler, and what to call when the computation is abandoned
(define-record-type extent
  (make-extent bindings critical? handlers parent depth kind first second)
  extent?
  (bindings extent-bindings)
  (critical? extent-critical?)
  (handlers extent-handlers)
  (parent extent-parent)
  (depth extent-depth)
  (kind extent-kind)
  (first extent-first)
  (second extent-second))

(define (rebind binding bindings)
  (cons binding
        (if (assq (car binding) bindings)
            (filter (lambda (old) (not (eq? (car old) (car binding)))) bindings)
            bindings)))

(define (push-extent! kind first second)
  (let* ((parent (%extent)) (handlers (extent-handlers parent)))
    (%set-extent! (make-extent
                   (if (eq? kind 'parameters)
                       (fold rebind (extent-bindings parent) first)
                       (extent-bindings parent))
                   (or (eq? kind 'critical) (extent-critical? parent))
                   (case kind
                     ((wind escape prompt parameters) handlers)
                     ((handling)
                      (if (null? (cdr handlers)) handlers (cdr handlers)))
                     ((host) (list first))
                     (else (cons first handlers)))
                   parent
                   (+ (extent-depth parent) 1)
                   kind
                   first
                   second))))

(define (pop-extent!) (%set-extent! (extent-parent (%extent))))

;; The innermost extent of KIND from START outwards, or false.
(define (enclosing-extent start kind)
  (and start
       (if (eq? (extent-kind start) kind)
           start
           (enclosing-extent (extent-parent start) kind))))

;; Call THUNK, then leave the current extent.  It need not be the one that was
;; current at the start, since `shift' can move frames under another.
(define (finish-extent thunk)
  (let ((result (thunk)))
    (pop-extent!)
    result))

(define (dynamic-wind before thunk after)
  (check-procedure 'dynamic-wind after)
  (before)
  (push-extent! 'wind before after)
  (let ((result (thunk)))
    (pop-extent!)
    (after)
    result))

(define (common-ancestor a b)
  (cond ((eq? a b) a)
        ((> (extent-depth a) (extent-depth b))
         (common-ancestor (extent-parent a) b))
        (else (common-ancestor a (extent-parent b)))))

;; Raise an error unless control may pass between INNER and its ancestor OUTER.
(define (check-crossing inner outer leaving?)
  (unless (eq? inner outer)
    (case (extent-kind inner)
      ((barrier host)
       (error "a continuation may not cross a continuation barrier"))
      ((critical)
       (when leaving?
         (error "a continuation may not leave a critical section"))))
    (check-crossing (extent-parent inner) outer leaving?)))

(define (unwind-to outer)
  (let ((current (%extent)))
    (unless (eq? current outer)
      (%set-extent! (extent-parent current))
      (when (eq? (extent-kind current) 'wind) ((extent-second current)))
      (unwind-to outer))))

(define (run-before-thunk extent)
  (when (eq? (extent-kind extent) 'wind) ((extent-first extent))))

(define (rewind-to inner outer)
  (unless (eq? inner outer)
    (rewind-to (extent-parent inner) outer)
    (run-before-thunk inner)
    (%set-extent! inner)))

;; Call PROCEDURE on ARGUMENT in the continuation K.
(define (continue-in k procedure argument)
  (let* ((target (%continuation-extent k))
         (common (common-ancestor (%extent) target)))
    (check-crossing (%extent) common #t)
    (check-crossing target common #f)
    (unwind-to common)
    (rewind-to target common)
    (%continue-with k procedure argument)))

(define (travel k result) (continue-in k identity result))

(%set-root! 'travel travel)

;; Drop all frames, and give RESULT to the C code that started the machine.
(define (halt result) (%continue-with #f identity result))

(define (with-exception-handler handler thunk)
  (check-procedure 'with-exception-handler handler)
  (push-extent! 'handler handler #f)
  (finish-extent thunk))

(define (call-handler condition)
  (let ((handler (car (extent-handlers (%extent)))))
    (push-extent! 'handling #f #f)
    (handler condition)))

(define (raise-continuable condition)
  (let ((result (call-handler condition)))
    (pop-extent!)
    result))

(define (raise condition)
  (call-handler condition)
  (error "exception handler returned from a non-continuable raise" condition))

(define make-parameter
  (case-lambda
    ((value) (make-parameter value identity))
    ((value convert)
     (%instantiate %parameter (convert value) convert 'parameter))))

(define (with-parameters parameters new-values thunk)
  (push-extent! 'parameters
                (map (lambda (parameter value)
                       (unless (%instance? parameter %parameter)
                         (fail 'parameterize "not a parameter" parameter))
                       (cons parameter
                             ((cadr (%procedure-data parameter)) value)))
                     parameters
                     new-values)
                #f)
  (finish-extent thunk))

(define (call-with-values producer consumer)
  (%apply-values consumer (producer)))

;; The outermost extent.  Its handler serves only while the image is built.
(%set-extent!
 (make-extent '() #f
              (list (lambda (condition)
                      (let ((port (%standard-port 1 "standard output")))
                        (write-string (describe-uncaught condition) port)
                        (flush-output-port port)
                        (halt #f))))
              #f 0 'outermost #f #f))
