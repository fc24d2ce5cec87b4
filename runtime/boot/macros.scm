;;; Just enough syntax for the bootstrap compiler to load the core files.
;;; The macros are not hygienic, and check nothing.  None of this is in the
;;; image.

(%set-root! 'error
            (lambda (failure)
              ((lambda (port) (write failure port) (flush-output-port port))
               (%standard-port 1 "standard output"))
              (%continue-with #f values #f)))

(set! boot-macros '())

(set! boot-map
      (lambda (f items)
        (if (pair? items)
            (cons (f (car items)) (boot-map f (cdr items)))
            items)))

(set! boot-expand-pair
      (lambda (form macro)
        (if macro
            (boot-expand (apply (cdr macro) (cdr form)))
            (if (eq? (car form) 'lambda)
                (cons* 'lambda (cadr form) (boot-map boot-expand (cddr form)))
                (boot-map boot-expand form)))))

(set! boot-expand
      (lambda (form)
        (if (if (pair? form) (not (eq? (car form) 'quote)) #f)
            (boot-expand-pair form (assq (car form) boot-macros))
            form)))

(set! boot-macro!
      (lambda (name expander)
        (set! boot-macros (cons (cons name expander) boot-macros))))

;; Only global definitions: the core files have no others.
(boot-macro! 'define
             (lambda (target . body)
               (if (pair? target)
                   (list 'set! (car target) (cons* 'lambda (cdr target) body))
                   (cons* 'set! target body))))

(define (boot-template template)
  (if (pair? template)
      (if (eq? (car template) 'unquote)
          (cadr template)
          (if (if (pair? (car template))
                  (eq? (caar template) 'unquote-splicing)
                  #f)
              (list 'append
                    (cadr (car template))
                    (boot-template (cdr template)))
              (list 'cons
                    (boot-template (car template))
                    (boot-template (cdr template)))))
      (list 'quote template)))

(boot-macro! 'quasiquote boot-template)
(boot-macro! 'begin (lambda body `((lambda () ,@body))))
(boot-macro! 'when (lambda (test . body) `(if ,test (begin ,@body))))
(boot-macro! 'unless (lambda (test . body) `(when (not ,test) ,@body)))

(define (boot-let bindings body)
  `((lambda ,(boot-map car bindings) ,@body) ,@(boot-map cadr bindings)))

(define (boot-named-let name bindings body)
  `((let ((,name #f))
      (set! ,name (lambda ,(boot-map car bindings) ,@body))
      ,name)
    ,@(boot-map cadr bindings)))

(boot-macro! 'let
             (lambda (head . body)
               (if (symbol? head)
                   (boot-named-let head (car body) (cdr body))
                   (boot-let head body))))

(boot-macro! 'let*
             (lambda (bindings . body)
               (if (null? bindings)
                   `(begin ,@body)
                   `(let (,(car bindings)) (let* ,(cdr bindings) ,@body)))))

(boot-macro! 'and
             (lambda (first . rest)
               (if (null? rest) first `(if ,first (and ,@rest) #f))))

(boot-macro! 'or
             (lambda (first . rest)
               (if (null? rest)
                   first
                   `(let ((%tested ,first)) (if %tested %tested (or ,@rest))))))

(define (boot-clause test body otherwise)
  (if (eq? test 'else)
      `(begin ,@body)
      (if (null? body)
          `(or ,test ,otherwise)
          (if (eq? (car body) '=>)
              `(let ((%tested ,test))
                 (if %tested (,(cadr body) %tested) ,otherwise))
              `(if ,test (begin ,@body) ,otherwise)))))

(boot-macro! 'cond
             (lambda clauses
               (and (pair? clauses)
                    (boot-clause (caar clauses) (cdar clauses)
                                 `(cond ,@(cdr clauses))))))

(define (boot-case-clause clause)
  (if (eq? (car clause) 'else)
      clause
      `((memv %key ',(car clause)) ,@(cdr clause))))

(boot-macro! 'case
  (lambda (key . clauses)
    `(let ((%key ,key)) (cond ,@(boot-map boot-case-clause clauses)))))

(boot-macro! 'case-lambda
  (lambda clauses
    `(%instantiate %case-lambda
                   ,@(boot-map (lambda (c) (cons 'lambda c)) clauses))))

(boot-macro! 'define-traversal
  (lambda (name . clauses) `(define ,name (case-lambda ,@clauses))))

(define (boot-record-procedure type name model index)
  `(define ,name (%instantiate ,model ,type ,index ',name)))

(define (boot-field-procedures type fields field)
  (let ((index (- (length fields) (length (memq field fields)))))
    `(begin ,(boot-record-procedure type (cadr field) '%record-accessor index)
            ,(and (pair? (cddr field))
                  (boot-record-procedure type (caddr field) '%record-modifier
                                         index)))))

;; The constructor must take all the fields, in order.
(boot-macro! 'define-record-type
             (lambda (type constructor predicate . fields)
               `(begin
                  (define ,type (%make-record-type ',type '()))
                  ,(boot-record-procedure type (car constructor)
                                          '%record-constructor (length fields))
                  ,(boot-record-procedure type predicate '%record-predicate 0)
                  ,@(boot-map (lambda (f) (boot-field-procedures type fields f))
                              fields))))
