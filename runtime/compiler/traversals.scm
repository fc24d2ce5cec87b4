;;; Inlining map, for-each and the other traversals, together with the procedure
;;; that they are given.
;;;
;;; A traversal is a procedure of the runtime's whose first parameter is only
;;; called.  Its clauses are kept as forms.  If that argument is a small lambda
;;; expression, or a global that could itself be inlined, the clause is expanded
;;; afresh in the caller.  That leaves a loop with no call in it.

(define-special 'quote-syntax 1 1
  (lambda (form scope) (make-constant (cadr form))))

;; (define-traversal name clause ...), with the clauses of a case-lambda.
(define-transformer 'define-traversal 2 #f
  (lambda (form scope)
    (let ((name (cadr form)) (clauses (cddr form)))
      `(begin
         (define ,name
           ,(if (null? (cdr clauses))
                `(lambda ,@(car clauses))
                `(case-lambda ,@clauses)))
         (%table-set! traversals ,name (quote-syntax ,clauses))))))

;; Where the real call is needed too, it has the lambda expression's code again.
(define largest-callback 64)

;; A call that can be inlined as LOOP, an abstraction of its operands but the
;; first.  If that is a global, CALLBACK is the value that LOOP assumes of it.
(define-record-type traversal (make-traversal loop callback) traversal?
  (loop traversal-loop)
  (callback traversal-callback))

;; The clause that the call NODE would run, if it is one of a traversal.
(define (traversal-clause node)
  (let ((clauses (%table-ref traversals (assumed-callee node) #f)))
    (and clauses
         (find (lambda (clause)
                 (and (list? (car clause))
                      (= (length (car clause)) (length (call-operands node)))))
               clauses))))

;; Expand CLAUSE for the call NODE, with BINDING in place of its first
;; parameter.
(define (expand-traversal clause node binding)
  (let ((scope (make-scope system-environment)))
    (bind! (caar clause) binding scope)
    (set! current-place (call-place node))
    (expand-lambda (cdar clause) (cdr clause) scope)))

(define (traversal-of-abstraction clause node abstraction)
  (and (fits? largest-callback abstraction #f)
       (let* ((variable (make-variable 'callback))
              (loop (expand-traversal clause node variable)))
         (and (inline-variable! variable abstraction)
              (make-traversal loop #f)))))

(define (traversal-of-global clause node global)
  (let ((value (%cell-steady-value (global-cell global))))
    (and (or (%procedure-source value)
             (%calls-primitive? value 1)
             (%calls-primitive? value 2))
         (make-traversal (expand-traversal clause node (constant-cell value))
                         value))))

;; The traversal for the call NODE, or false.
(define (traversal-of node)
  (let* ((clause (traversal-clause node))
         (callback (and clause (car (call-operands node)))))
    (cond ((abstraction? callback)
           (traversal-of-abstraction clause node callback))
          ((global? callback) (traversal-of-global clause node callback))
          (else #f))))

;; Test what TRAVERSAL assumes of the call NODE, whose operands are now
;; OPERANDS.
(define (guard-traversal! traversal node operands unit call!)
  (let ((callback (car (call-operands node))))
    (when (or (may-change? (call-operator node)) (may-change? callback))
      (let ((changed (postpone-call! node operands unit call!)))
        (when (may-change? (call-operator node))
          (emit-guard! node changed unit))
        (when (may-change? callback)
          (emit! unit (list 'unless-eq-k
                            (ready-slot (car operands) unit)
                            (traversal-callback traversal)
                            changed)))))))

;; Like `with-evaluated', but a lambda expression in front is left as it is.
(define (with-evaluated-operands node unit top continue)
  (let ((operands (call-operands node)))
    (if (abstraction? (car operands))
        (with-evaluated (cdr operands) unit top
          (lambda (others top) (continue (cons (car operands) others) top)))
        (with-evaluated operands unit top continue))))

(define (generate-traversal! node traversal target next unit top)
  (with-join target next unit
    (lambda (next)
      (with-evaluated-operands node unit top
        (lambda (operands top)
          (guard-traversal! traversal node operands unit
            (lambda (call) (generate-real-call! call target next unit top)))
          (generate! (abstraction->block (traversal-loop traversal)
                                         (cdr operands))
                     target next unit top))))))
