;;; The primitive expressions and the conditionals.  Derived forms are special
;;; forms too, not syntax-rules macros, for speed and for plain error messages.

(for-each (lambda (name)
            (define-special name 0 #f
              (lambda (form scope)
                (syntax-violation "misplaced keyword" form))))
          '(else => ... _ unquote unquote-splicing syntax-rules))

(define-special 'quote 1 1
  (lambda (form scope) (make-constant (strip-syntax (cadr form)))))

(define-special 'lambda 2 #f
  (lambda (form scope) (expand-lambda (cadr form) (cddr form) scope)))

(define-special 'case-lambda 0 #f
  (lambda (form scope)
    (apply system-call '%instantiate (system-node '%case-lambda)
           (map (lambda (clause)
                  (unless (and (pair? clause) (list? clause)) (malformed form))
                  (expand-lambda (car clause) (cdr clause) scope))
                (cdr form)))))

(define-special 'set! 2 2
  (lambda (form scope)
    (let ((binding (head-binding (cdr form) scope))
          (value (expand (caddr form) scope)))
      (cond ((variable? binding) (assign binding value))
            ((not (%cell? binding)) (malformed form))
            ((assignable? binding (cadr form) scope)
             (%cell-changing! binding)
             (make-assignment (make-global binding current-place) value #f))
            (else (syntax-violation "cannot assign an imported variable"
                                    form))))))

(define-special 'syntax-error 1 #f
  (lambda (form scope)
    (raise-syntax-error (cadr form) (cddr form) current-place)))

;;; Conditionals.

(define-special 'if 2 3
  (lambda (form scope)
    (make-conditional (expand (cadr form) scope)
                      (expand (caddr form) scope)
                      (expand-sequence (cdddr form) scope))))

(define-special 'when 2 #f
  (lambda (form scope)
    (make-conditional (expand (cadr form) scope)
                      (expand-sequence (cddr form) scope)
                      unspecified-node)))

(define-special 'unless 2 #f
  (lambda (form scope)
    (make-conditional (expand (cadr form) scope)
                      unspecified-node
                      (expand-sequence (cddr form) scope))))

(define-special 'and 0 #f
  (lambda (form scope)
    (join-nodes (expand-each (cdr form) scope)
                (lambda (first rest)
                  (make-conditional first rest (make-constant #f)))
                #t)))

(define-special 'or 0 #f
  (lambda (form scope)
    (join-nodes (expand-each (cdr form) scope) make-disjunction #f)))

(define (arrow-clause? clause scope)
  (and (pair? (cdr clause))
       (means? (cadr clause) '=> scope)
       (or (= (length clause) 3)
           (syntax-violation "malformed => clause" clause))))

;; The node for what follows the test of CLAUSE, whose value is in TESTED.
(define (expand-consequent clause tested scope)
  (cond ((null? (cdr clause))
         (syntax-violation "clause has no expression" clause))
        ((and tested (arrow-clause? clause scope))
         (make-call (expand (caddr clause) scope) (list tested)))
        (else (expand-sequence (cdr clause) scope))))

;; Expand the clauses of a cond or case, whose key is in KEY.  EXPAND-CLAUSE
;; takes a clause other than else, and a thunk for those after it.
(define (expand-clauses clauses key scope expand-clause)
  (cond ((null? clauses) unspecified-node)
        ((not (and (pair? (car clauses)) (list? (car clauses))))
         (syntax-violation "malformed clause" (car clauses)))
        ((not (means? (caar clauses) 'else scope))
         (expand-clause
          (car clauses)
          (lambda () (expand-clauses (cdr clauses) key scope expand-clause))))
        ((null? (cdr clauses)) (expand-consequent (car clauses) key scope))
        (else (syntax-violation "else clause is not the last" (car clauses)))))

(define-special 'cond 1 #f
  (lambda (form scope)
    (expand-clauses
     (cdr form)
     #f
     scope
     (lambda (clause expand-rest)
       (let ((test (expand (car clause) scope)))
         (cond ((null? (cdr clause)) (make-disjunction test (expand-rest)))
               ((arrow-clause? clause scope)
                (with-temporary test
                  (lambda (tested)
                    (make-conditional tested
                                      (expand-consequent clause tested scope)
                                      (expand-rest)))))
               (else (make-conditional test
                                       (expand-consequent clause #f scope)
                                       (expand-rest)))))))))

(define (membership-test key data)
  (unless (list? data) (syntax-violation "not a list of data" data))
  (join-nodes (map (lambda (datum)
                     (system-call 'eqv? key (make-constant datum)))
                   (strip-syntax data))
              make-disjunction
              #f))

(define-special 'case 2 #f
  (lambda (form scope)
    (with-temporary (expand (cadr form) scope)
      (lambda (key)
        (expand-clauses (cddr form) key scope
                        (lambda (clause expand-rest)
                          (make-conditional (membership-test key (car clause))
                                            (expand-consequent clause key scope)
                                            (expand-rest))))))))
