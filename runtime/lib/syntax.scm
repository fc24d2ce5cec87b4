;;; Derived syntax that the compiler itself does not use.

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
                     (cond clause ...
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
        ,@(map (lambda (name index)
                 `(,(standard 'define) ,name
                   (,(standard 'vector-ref) ,all ,index)))
               names
               (iota (length names)))))))
