;;; The expander: from forms to the intermediate tree.  This file has the walk
;;; and the definitions.  The other special forms are in forms.scm, bindings.scm
;;; and quasiquote.scm.

(define (define-keyword name transform expand scan)
  (bind! name (make-keyword transform expand scan) system-environment))

(define (define-special name least most expand)
  (define-keyword name #f
    (lambda (form scope) (check-shape form least most) (expand form scope))
    #f))

(define (define-transformer name least most transform)
  (define-keyword name
    (lambda (form scope) (check-shape form least most) (transform form scope))
    #f #f))

(define (head-binding form scope)
  (and (pair? form) (identifier? (car form)) (lookup (car form) scope)))

(define (binding->node binding id)
  (cond ((variable? binding) (reference binding))
        ((keyword? binding) (syntax-violation "keyword used as a variable" id))
        (else (make-global binding current-place))))

;; A macro that expands without end is stopped long before memory runs out.
(define deepest-nesting 2000000)
(define nesting-left deepest-nesting)

;; Start on FORM, and return what to give to `leave-form!' afterwards.
(define (enter-form! form)
  (let ((outer current-place))
    (set! current-place (place-of form))
    (set! nesting-left (- nesting-left 1))
    (when (< nesting-left 0)
      (syntax-violation "expansion nests too deeply" form))
    outer))

(define (leave-form! outer result)
  (set! current-place outer)
  (set! nesting-left (+ nesting-left 1))
  result)

(define (expand form scope)
  (cond ((identifier? form) (binding->node (lookup form scope) form))
        ((pair? form)
         (let ((outer (enter-form! form)))
           (leave-form! outer (expand-pair form scope))))
        ((null? form) (syntax-violation "empty combination" form))
        ((vector? form) (make-constant (strip-syntax form)))
        (else (make-constant form))))

(define (expand-each forms scope)
  (if (null? forms)
      '()
      (let ((first (expand (car forms) scope)))
        (cons first (expand-each (cdr forms) scope)))))

(define (expand-sequence forms scope)
  (make-sequence* (expand-each forms scope)))

(define (expand-pair form scope)
  (let ((head (head-binding form scope)))
    (cond ((not (keyword? head))
           (unless (list? form) (syntax-violation "malformed call" form))
           (let ((operator
                  (if head (binding->node head #f) (expand (car form) scope))))
             (make-call operator (expand-each (cdr form) scope))))
          ((keyword-expand head) ((keyword-expand head) form scope))
          ((keyword-transform head)
           (expand ((keyword-transform head) form scope) scope))
          (else (syntax-violation "definition where an expression is expected"
                                  form)))))

;; Give the procedure that NODE makes, if it does, the name of ID.
(define (name-node node id)
  (cond ((abstraction? node)
         (unless (abstraction-name node)
           (set-abstraction-name! node (identifier->symbol id))))
        ((case-lambda-node? node)
         (for-each (lambda (clause) (name-node clause id))
                   (call-operands node))))
  node)

(define (case-lambda-node? node)
  (and (call? node)
       (global? (call-operator node))
       (eq? (%cell-value (operator-cell node)) %instantiate)))

(define (bind-variable! id scope)
  (cond ((not (identifier? id)) (syntax-violation "not an identifier" id))
        ((own-binding id scope) (syntax-violation "variable bound twice" id))
        (else (bind! id (make-variable (identifier->symbol id)) scope))))

;; Bind FORMALS in SCOPE, and make an abstraction of what (MAKE-BODY) returns.
(define (abstract formals scope make-body)
  (let walk ((formals formals) (variables '()))
    (cond ((pair? formals)
           (walk (cdr formals)
                 (cons (bind-variable! (car formals) scope) variables)))
          ((null? formals)
           (make-abstraction #f (reverse variables) #f (make-body)))
          (else (let ((rest (bind-variable! formals scope)))
                  (make-abstraction #f
                                    (reverse (cons rest variables))
                                    #t
                                    (make-body)))))))

(define (expand-lambda formals body outer)
  (let ((scope (make-scope outer)))
    (abstract formals scope (lambda () (expand-body body scope)))))

;;; A body, or a form at top level, is expanded in two passes.  The first scans
;;; for definitions, so that all names are bound before any value is expanded.
;;; It adds items to a list, last first.  An item is a pair of the variable or
;;; cell that it defines, or false, and a thunk that returns its node.

(define (add-item target make-node items)
  (let ((place current-place))
    (cons (cons target (lambda () (set! current-place place) (make-node)))
          items)))

(define (item-target item) (car item))
(define (item-expander item) (cdr item))

(define (scan form scope items)
  (let* ((head (head-binding form scope)) (outer (enter-form! form)))
    (leave-form!
     outer
     (cond ((and (keyword? head) (keyword-scan head))
            ((keyword-scan head) form scope items))
           ((and (keyword? head) (keyword-transform head))
            (scan ((keyword-transform head) form scope) scope items))
           (else (add-item #f (lambda () (expand form scope)) items))))))

(define (scan-all forms scope items)
  (if (null? forms)
      items
      (scan-all (cdr forms) scope (scan (car forms) scope items))))

(define (expand-items items)
  (make-sequence* (map (lambda (item) ((item-expander item))) items)))

;; The ITEMS up to the last definition make a letrec*, and the rest its body.
(define (body-node items)
  (let split ((items items) (expressions '()))
    (cond ((null? items) (expand-items expressions))
          ((item-target (car items))
           (let ((definitions (reverse items)))
             (make-letrec* (map item-target definitions)
                           (map item-expander definitions)
                           (lambda () (expand-items expressions)))))
          (else (split (cdr items) (cons (car items) expressions))))))

(define (expand-body forms outer)
  (let* ((place current-place) (items (scan-all forms (make-scope outer) '())))
    (when (null? items) (syntax-violation "body has no expression" forms))
    (let ((node (body-node items)))
      (set! current-place place)
      node)))

(define (scan-definition id make-node scope items)
  (unless (identifier? id) (syntax-violation "not an identifier" id))
  (let ((earlier (own-binding id scope))
        (make-node (lambda () (name-node (make-node) id))))
    (cond ((not (scope-parent scope))
           (add-item (redefine-global! id scope) make-node items))
          ((variable? earlier)
           (add-item #f (lambda () (assign earlier (make-node))) items))
          (else (add-item
                 (bind! id (make-variable (identifier->symbol id)) scope)
                 make-node
                 items)))))

(define (assign variable node)
  (set-variable-assigned! variable #t)
  (make-assignment (reference variable) node #f))

(define-keyword 'define #f #f
  (lambda (form scope items)
    (check-shape form 2 #f)
    (let ((target (cadr form)))
      (if (pair? target)
          (scan-definition (car target)
                           (lambda ()
                             (expand-lambda (cdr target) (cddr form) scope))
                           scope
                           items)
          (begin (check-shape form 2 2)
                 (scan-definition target
                                  (lambda () (expand (caddr form) scope))
                                  scope
                                  items))))))

(define-keyword 'begin #f
  (lambda (form scope)
    (check-shape form 0 #f)
    (expand-sequence (cdr form) scope))
  (lambda (form scope items)
    (check-shape form 0 #f)
    (scan-all (cdr form) scope items)))

;; The keyword that the transformer SPEC stands for.
(define (expand-transformer spec scope)
  (let ((head (head-binding spec scope))
        (other (and (identifier? spec) (lookup spec scope))))
    (cond ((keyword? other) other)
          ((not (keyword? head))
           (syntax-violation "not a macro transformer" spec))
          ((means? (car spec) 'syntax-rules scope)
           (make-keyword (make-rules-transformer spec scope) #f #f))
          ((keyword-transform head)
           (let* ((outer (enter-form! spec))
                  (expansion ((keyword-transform head) spec scope)))
             (leave-form! outer (expand-transformer expansion scope))))
          (else (syntax-violation "not a macro transformer" spec)))))

(define-keyword 'define-syntax #f #f
  (lambda (form scope items)
    (check-shape form 2 2)
    (unless (identifier? (cadr form)) (malformed form))
    (bind! (cadr form) (expand-transformer (caddr form) scope) scope)
    items))
