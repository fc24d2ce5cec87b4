;;; Promises: the library (scheme lazy).

;; A promise's state is (#t . value), or (#f . thunk) where the thunk returns
;; another promise.  Promises come to share a state, so that a chain of
;; delay-force runs in constant space.
(define-record-type promise (new-promise state) promise?
  (state promise-state set-promise-state!))

(define-syntax delay-force
  (syntax-rules ()
    ((_ expression) (new-promise (cons #f (lambda () expression))))))

(define-syntax delay
  (syntax-rules ()
    ((_ expression) (delay-force (new-promise (cons #t expression))))))

(define (make-promise value)
  (if (promise? value) value (new-promise (cons #t value))))

(define (force promise)
  (cond ((not (promise? promise)) promise)
        ((car (promise-state promise)) (cdr (promise-state promise)))
        (else
         (let* ((next ((cdr (promise-state promise))))
                (state (promise-state promise)))
           (unless (promise? next) (fail 'delay-force "not a promise" next))
           (unless (car state)
             (set-car! state (car (promise-state next)))
             (set-cdr! state (cdr (promise-state next)))
             (set-promise-state! next state))
           (force promise)))))
