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
