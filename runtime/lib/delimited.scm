;;; Delimited continuations: shift and reset.
;;;
;;; The body of a reset runs on no frames at all, and its prompt holds those
;;; that wait for it.  So the frames that call/cc captures there are exactly the
;;; delimited continuation.

(define (run-to-prompt thunk)
  (let* ((result (thunk)) (prompt (%extent)))
    (%set-extent! (extent-parent prompt))
    (%continue-with (extent-second prompt) identity result)))

(define (with-prompt thunk)
  (call/cc (lambda (k)
             (push-extent! 'prompt #f k)
             (%continue-with #f run-to-prompt thunk))))

;; Enter copies of the extents from INNER out to PROMPT.
(define (copy-extents inner prompt)
  (unless (eq? inner prompt)
    (copy-extents (extent-parent inner) prompt)
    (run-before-thunk inner)
    (push-extent! (extent-kind inner)
                  (extent-first inner)
                  (extent-second inner))))

(define (shift-to-prompt receiver)
  (let* ((inner (%extent))
         (prompt (or (enclosing-extent inner 'prompt)
                     (error "shift outside any reset"))))
    (check-crossing inner prompt #t)
    (call/cc
     (lambda (frames)
       (define (resume result)
         (call/cc (lambda (k)
                    (push-extent! 'prompt #f k)
                    (copy-extents inner prompt)
                    (%continue-with frames identity result))))
       (define (receive-frames)
         (receiver (continuation-lambda (result) (resume result))))
       (unwind-to prompt)
       (%continue-with #f run-to-prompt receive-frames)))))

(define-syntax reset
  (syntax-rules ()
    ((_ first rest ...) (with-prompt (lambda () first rest ...)))))

(define-syntax shift
  (syntax-rules ()
    ((_ k first rest ...) (shift-to-prompt (lambda (k) first rest ...)))))
