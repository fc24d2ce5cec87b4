;;; Derived syntax that the compiler itself does not use, and promises.

(define-syntax parameterize
  (syntax-rules ()
    ((_ ((parameter value) ...) first rest ...)
     (with-parameters (list parameter ...) (list value ...)
                      (lambda () first rest ...)))))

(define-syntax guard
  (syntax-rules (else)
    ((_ (variable clause ... (else . last)) first rest ...)
     (with-guard (lambda () first rest ...)
                 (lambda (variable raiser) (cond clause ... (else . last)))
                 #f))
    ((_ (variable clause ...) first rest ...)
     (with-guard (lambda () first rest ...)
                 (lambda (condition raiser)
                   (let ((variable condition))
                     (cond clause
                           ...
                           (else
                            (continue-in raiser raise-continuable condition)))))
                 #t))))

(define (formals->list formals)
  (cond ((pair? formals) (cons (car formals) (formals->list (cdr formals))))
        ((null? formals) '())
        (else (list formals))))

(define-transformer 'define-values 2 2
  (lambda (form scope)
    (unless (spine-length (cadr form)) (malformed form))
    (let ((names (formals->list (cadr form))) (all (standard 'all)))
      `(,(standard 'begin)
        (,(standard 'define)
         ,all
         (,(standard 'let-values) (,(cdr form)) (,(standard 'vector) ,@names)))
        ,@(map
           (lambda (name index)
             `(,(standard 'define) ,name (,(standard 'vector-ref) ,all ,index)))
           names
           (iota (length names)))))))

(define-syntax reset
  (syntax-rules ()
    ((_ first rest ...) (with-prompt (lambda () first rest ...)))))

(define-syntax shift
  (syntax-rules ()
    ((_ k first rest ...) (shift-to-prompt (lambda (k) first rest ...)))))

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
