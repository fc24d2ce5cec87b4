;;; The special forms that bind: let and its relatives, and do.  Each makes a
;;; scope for its names, and blocks or fixes for their values.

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
