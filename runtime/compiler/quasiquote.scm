;;; Quasiquotation.  The parts of a template that unquote nothing become
;;; constants, and the rest calls of the runtime's own cons and append.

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

;; The node for a list of the template FIRST and the templates REST.  QUASI-REST
;; makes the node for those.
(define (quasi-element first rest quasi-rest depth scope)
  (if (and (= depth 0) (tagged-with? first 'unquote-splicing scope))
      (let ((spliced (expand (cadr first) scope)))
        (if (null? rest)
            spliced
            (system-call 'append spliced (quasi-rest rest depth scope))))
      (quasi-cons (quasi first depth scope) (quasi-rest rest depth scope))))

;; Unlike a list, a vector has no tail that could be an unquotation.
(define (quasi-elements elements depth scope)
  (if (null? elements)
      (make-constant '())
      (quasi-element (car elements) (cdr elements) quasi-elements depth scope)))

(define (quasi-vector template depth scope)
  (let ((elements (quasi-elements (vector->list template) depth scope)))
    (if (and (constant? elements) (list? (constant-value elements)))
        (make-constant (list->vector (constant-value elements)))
        (system-call 'list->vector elements))))

(define (quasi template depth scope)
  (cond ((vector? template) (quasi-vector template depth scope))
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
        (else (quasi-element (car template) (cdr template) quasi depth scope))))

(define-special 'quasiquote 1 1
  (lambda (form scope)
    (when (%circular? form) (syntax-violation "circular template" form))
    (quasi (cadr form) 0 scope)))
