;;; The special forms that make expressions.  The derived ones are here too,
;;; rather than in syntax-rules, for speed and for plain error messages.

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
    (raise (make-error-object (strip-syntax (cadr form))
                              (strip-syntax (cddr form))
                              'syntax
                              (unpack-place current-place)))))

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

(define (join-nodes nodes join empty)
  (cond ((null? nodes) (make-constant empty))
        ((null? (cdr nodes)) (car nodes))
        (else (join (car nodes) (join-nodes (cdr nodes) join empty)))))

(define-special 'and 0 #f
  (lambda (form scope)
    (join-nodes (expand-each (cdr form) scope)
                (lambda (first rest)
                  (make-conditional first rest (make-constant #f)))
                #t)))

(define-special 'or 0 #f
  (lambda (form scope)
    (join-nodes (expand-each (cdr form) scope) make-disjunction #f)))

;; Bind a hidden variable to NODE around what MAKE-BODY makes of it.
(define (with-temporary node make-body)
  (let ((temporary (make-variable 'temporary)))
    (make-block (list temporary) (list node) (make-body temporary))))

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

;;; Binding forms.

;; Return BINDINGS, which must be a list of lists of two to MOST elements.
(define (checked-bindings bindings most)
  (unless (list? bindings) (syntax-violation "malformed bindings" bindings))
  (for-each (lambda (binding)
              (unless (and (list? binding) (<= 2 (length binding) most))
                (syntax-violation "malformed binding" binding)))
            bindings)
  bindings)

(define (expand-init binding scope)
  (let ((node (expand (cadr binding) scope)))
    (if (identifier? (car binding)) (name-node node (car binding)) node)))

(define (expand-inits bindings scope)
  (map (lambda (binding) (expand-init binding scope)) bindings))

(define (bind-variables! bindings scope)
  (map (lambda (binding) (bind-variable! (car binding) scope)) bindings))

;; MAKE-BODY is given the new scope.
(define (expand-let bindings outer make-body)
  (let* ((inits (expand-inits bindings outer))
         (scope (make-scope outer))
         (variables (bind-variables! bindings scope)))
    (make-block variables inits (make-body scope))))

;; Call ABSTRACTION, which refers to itself as VARIABLE, on INITS.
(define (make-loop variable abstraction inits)
  (let ((start (make-call (reference variable) inits)))
    (if (variable-assigned? variable)
        (bind-unset (list variable)
                    (make-sequence (make-assignment variable abstraction #t)
                                   start))
        (make-fix (list variable) (list abstraction) start))))

(define (expand-named-let name bindings body outer)
  (let* ((inits (expand-inits bindings outer))
         (scope (make-scope outer))
         (variable (bind-variable! name scope)))
    (make-loop variable
               (name-node (expand-lambda (map car bindings) body scope) name)
               inits)))

(define-special 'let 2 #f
  (lambda (form scope)
    (if (identifier? (cadr form))
        (expand-named-let (cadr form) (checked-bindings (caddr form) 2)
                          (cdddr form) scope)
        (expand-let (checked-bindings (cadr form) 2) scope
                    (lambda (scope) (expand-body (cddr form) scope))))))

(define-special 'let* 2 #f
  (lambda (form scope)
    (let nest ((bindings (checked-bindings (cadr form) 2)) (scope scope))
      (if (null? bindings)
          (expand-body (cddr form) scope)
          (expand-let (list (car bindings)) scope
                      (lambda (scope) (nest (cdr bindings) scope)))))))

(define (expand-letrec* form outer)
  (let* ((bindings (checked-bindings (cadr form) 2)) (scope (make-scope outer)))
    (make-letrec*
     (bind-variables! bindings scope)
     (map (lambda (binding) (lambda () (expand-init binding scope))) bindings)
     (lambda () (expand-body (cddr form) scope)))))

(define-special 'letrec* 2 #f expand-letrec*)

;; A continuation can tell that letrec computes all values before it assigns.
(define (expand-general-letrec bindings body outer)
  (let* ((scope (make-scope outer))
         (variables (bind-variables! bindings scope))
         (temporaries (map (lambda (v) (make-variable 'temporary)) variables)))
    (bind-unset variables
                (make-block temporaries
                            (expand-inits bindings scope)
                            (make-sequence (make-sequence*
                                            (map assign variables temporaries))
                                           (expand-body body scope))))))

(define-special 'letrec 2 #f
  (lambda (form scope)
    (if (every (lambda (binding)
                 (or (not (pair? (cadr binding)))
                     (means? (car (cadr binding)) 'lambda scope)
                     (means? (car (cadr binding)) 'quote scope)))
               (checked-bindings (cadr form) 2))
        (expand-letrec* form scope)
        (expand-general-letrec (cadr form) (cddr form) scope))))

(define-special 'do 2 #f
  (lambda (form outer)
    (let* ((bindings (checked-bindings (cadr form) 3))
           (inits (expand-inits bindings outer))
           (ending (caddr form))
           (scope (make-scope outer))
           (loop (make-variable 'do))
           (steps (map (lambda (b) (if (null? (cddr b)) (car b) (caddr b)))
                       bindings)))
      (unless (and (pair? ending) (list? ending)) (malformed form))
      (make-loop loop
                 (abstract (map car bindings) scope
                   (lambda ()
                     (make-conditional
                      (expand (car ending) scope)
                      (expand-sequence (cdr ending) scope)
                      (make-sequence (expand-sequence (cdddr form) scope)
                                     (make-call (reference loop)
                                                (expand-each steps scope))))))
                 inits))))

;; Each binding's value is expanded in OUTER or, if SEQUENTIAL?, in the scope
;; of the bindings before it.
(define (expand-let-values form outer sequential?)
  (let nest ((bindings (checked-bindings (cadr form) 2)) (scope outer))
    (if (null? bindings)
        (expand-body (cddr form) scope)
        (let ((inner (make-scope scope)))
          (make-receive (expand (cadr (car bindings))
                                (if sequential? scope outer))
                        (abstract (caar bindings) inner
                          (lambda () (nest (cdr bindings) inner))))))))

(define-special 'let-values 2 #f
  (lambda (form scope) (expand-let-values form scope #f)))

(define-special 'let*-values 2 #f
  (lambda (form scope) (expand-let-values form scope #t)))

(define (expand-let-syntax form outer recursive?)
  (let ((scope (make-scope outer)))
    (for-each (lambda (binding)
                (unless (identifier? (car binding)) (malformed form))
                (bind! (car binding)
                       (expand-transformer (cadr binding)
                                           (if recursive? scope outer))
                       scope))
              (checked-bindings (cadr form) 2))
    (expand-body (cddr form) scope)))

(define-special 'let-syntax 2 #f
  (lambda (form scope) (expand-let-syntax form scope #f)))

(define-special 'letrec-syntax 2 #f
  (lambda (form scope) (expand-let-syntax form scope #t)))

;;; Quasiquotation.

(define (tagged-with? template name scope)
  (and (pair? template) (pair? (cdr template)) (null? (cddr template))
       (means? (car template) name scope)))

(define (quasi-cons first rest)
  (if (and (constant? first) (constant? rest))
      (make-constant (cons (constant-value first) (constant-value rest)))
      (system-call 'cons first rest)))

;; The node for (keyword operand), whose operand is at nesting DEPTH.
(define (quasi-nested template depth scope)
  (quasi-cons (make-constant (identifier->symbol (car template)))
              (quasi (cdr template) depth scope)))

(define (quasi template depth scope)
  (cond ((vector? template)
         (let ((items (quasi (vector->list template) depth scope)))
           (if (constant? items)
               (make-constant (list->vector (constant-value items)))
               (system-call 'list->vector items))))
        ((not (pair? template)) (make-constant (identifier->symbol template)))
        ((tagged-with? template 'unquote scope)
         (if (= depth 0)
             (expand (cadr template) scope)
             (quasi-nested template (- depth 1) scope)))
        ((tagged-with? template 'unquote-splicing scope)
         (when (= depth 0) (syntax-violation "nothing to splice into" template))
         (quasi-nested template (- depth 1) scope))
        ((tagged-with? template 'quasiquote scope)
         (quasi-nested template (+ depth 1) scope))
        ((and (= depth 0) (tagged-with? (car template) 'unquote-splicing scope))
         (let ((spliced (expand (cadr (car template)) scope)))
           (if (null? (cdr template))
               spliced
               (system-call 'append
                            spliced
                            (quasi (cdr template) depth scope)))))
        (else (quasi-cons (quasi (car template) depth scope)
                          (quasi (cdr template) depth scope)))))

(define-special 'quasiquote 1 1
  (lambda (form scope)
    (when (%circular? form) (syntax-violation "circular template" form))
    (quasi (cadr form) 0 scope)))
