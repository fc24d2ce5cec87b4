;;; Identifiers, and what they are bound to.
;;;
;;; Hygiene is by renaming.  Each use of a macro wraps the identifiers of its
;;; template in fresh aliases.  An alias that the expansion does not bind means
;;; what its name means where the macro was defined.

(define-record-type alias (make-alias name scope) alias?
  (name alias-name)
  (scope alias-scope))

(define (identifier? x) (or (symbol? x) (alias? x)))

(define (identifier->symbol id)
  (if (alias? id) (identifier->symbol (alias-name id)) id))

;; An identifier is bound to a variable, a cell, or a keyword.  A macro has a
;; TRANSFORM, from a form and its scope to a form.  A special form has an
;; EXPAND, from the same to a node, or a SCAN if it defines: see expand.scm.
(define-record-type keyword (make-keyword transform expand scan) keyword?
  (transform keyword-transform)
  (expand keyword-expand)
  (scan keyword-scan))

;; BINDINGS is a dictionary.  An environment is a scope without a parent.  Its
;; KIND is system, strict, or open: an open one starts with its own copies of
;; the standard variables.  WEIGHT counts the scope itself and its bindings.
(define-record-type scope (new-scope bindings parent kind depth weight) scope?
  (bindings scope-bindings set-scope-bindings!)
  (parent scope-parent set-scope-parent!)
  (kind scope-kind)
  (depth scope-depth)
  (weight scope-weight set-scope-weight!))

(define (own-binding id scope) (dictionary-ref (scope-bindings scope) id))

(define (bind! id binding scope)
  (set-scope-bindings! scope
                       (dictionary-set! (scope-bindings scope) id binding))
  (set-scope-weight! scope (+ (scope-weight scope) 1))
  binding)

(define deepest-plain-scope 32)

;; Unless PARENT is an environment, all its names must be bound by now.
(define (make-scope parent)
  (when (> (scope-depth parent) deepest-plain-scope) (merge-outwards! parent))
  (new-scope empty-dictionary parent #f (+ (scope-depth parent) 1) 1))

;; Let SCOPE take over the bindings of those around it that are not much
;; heavier.  Weights then double from each scope to its parent, so a name is
;; found in logarithmic time however deep the program nests.
(define (merge-outwards! scope)
  (let ((outer (scope-parent scope)))
    (when (and (scope-parent outer)
               (<= (scope-weight outer) (* 2 (scope-weight scope))))
      (let ((weight (+ (scope-weight scope) (scope-weight outer))))
        (for-each (lambda (entry)
                    (unless (own-binding (car entry) scope)
                      (bind! (car entry) (cdr entry) scope)))
                  (dictionary->alist (scope-bindings outer)))
        (set-scope-weight! scope weight))
      (set-scope-parent! scope (scope-parent outer))
      (merge-outwards! scope))))

(define (make-environment kind) (new-scope (%make-eqv-table) #f kind 0 1))

(define (environment-bindings environment)
  (%table->alist (scope-bindings environment)))

(define (environment-of scope)
  (if (scope-parent scope) (environment-of (scope-parent scope)) scope))

(define system-environment (make-environment 'system))

;; What an open environment starts from.
(define standard-environment (make-environment 'strict))

(define (home-of environment)
  (and (not (eq? (scope-kind environment) 'system)) environment))

(define (new-global! id environment)
  (bind! id
         (%make-cell (identifier->symbol id) (home-of environment))
         environment))

;; The cell that a definition of ID in ENVIRONMENT assigns.
(define (define-global! id environment)
  (let ((binding (own-binding id environment)))
    (if (and (%cell? binding) (eq? (%cell-home binding) (home-of environment)))
        binding
        (new-global! id environment))))

(define (copy-global! id cell environment)
  (let ((copy (define-global! id environment)))
    (%cell-set! copy (%cell-value cell))
    copy))

(define (import-binding! id binding environment)
  (if (and (eq? (scope-kind environment) 'open)
           (%cell? binding)
           (system-cell? binding))
      (copy-global! id binding environment)
      (bind! id binding environment)))

;; The binding of ID, or false.
(define (find-binding id scope)
  (cond ((own-binding id scope))
        ((scope-parent scope) (find-binding id (scope-parent scope)))
        ((alias? id) (find-binding (alias-name id) (alias-scope id)))
        ((and (eq? (scope-kind scope) 'open)
              (own-binding id standard-environment))
         => (lambda (binding) (import-binding! id binding scope)))
        (else #f)))

;; Whether CELL holds what the standard variable ID does.
(define (holds-standard-value? cell id)
  (let ((standard (own-binding id standard-environment)))
    (and (%cell? standard) (eq? (%cell-value standard) (%cell-value cell)))))

;; Like `define-global!', but in an open environment the name keeps the value
;; that it had from elsewhere until the definition has run.  A standard value is
;; not worth inlining meanwhile, as in the new definition's recursive calls.
(define (redefine-global! id environment)
  (let* ((old (and (symbol? id)
                   (eq? (scope-kind environment) 'open)
                   (find-binding id environment)))
         (cell (if (%cell? old)
                   (copy-global! id old environment)
                   (define-global! id environment))))
    (when (holds-standard-value? cell id) (%cell-changing! cell))
    cell))

;; A name that is bound nowhere gets a cell, which may be defined later.
(define (lookup id scope)
  (cond ((find-binding id scope))
        ((alias? id) (lookup (alias-name id) (alias-scope id)))
        (else (new-global! id (environment-of scope)))))

;; Whether the global variable CELL, to which ID refers, is not an import.
(define (assignable? cell id scope)
  (or (eq? (%cell-home cell) (home-of (environment-of scope)))
      (and (alias? id) (assignable? cell (alias-name id) (alias-scope id)))))

(define (same-meaning? a a-scope b b-scope)
  (let ((x (lookup a a-scope)) (y (lookup b b-scope)))
    (or (eq? x y)
        (and (%cell? x) (%cell? y) (eq? (%cell-name x) (%cell-name y))))))

;; Whether FORM is an identifier that means the standard keyword NAME.
(define (means? form name scope)
  (and (identifier? form)
       (eq? (find-binding form scope) (own-binding name system-environment))))

;; An identifier that has its standard meaning anywhere.
(define (standard name) (make-alias name system-environment))

;; Replace the aliases in FORM by symbols, copying only what holds one.  Unless
;; FORM is surely a tree, a table sees that no part is visited twice.
(define (strip-syntax form)
  (let ((seen (and (not (%tree? form)) (%make-eqv-table))))
    (let strip ((form form))
      (cond ((alias? form) (identifier->symbol form))
            ((not (or (pair? form) (vector? form))) form)
            ((and seen (%table-ref seen form #f)))
            (else
             (when seen (%table-set! seen form form))
             (let ((result (strip-parts form strip)))
               (when seen (%table-set! seen form result))
               result))))))

(define (strip-parts form strip)
  (if (pair? form)
      (let ((first (strip (car form))) (rest (strip (cdr form))))
        (if (and (eq? first (car form)) (eq? rest (cdr form)))
            form
            (cons first rest)))
      (let* ((items (vector->list form)) (stripped (strip items)))
        (if (eq? stripped items) form (list->vector stripped)))))
