;;; The intermediate form: a tree of the nodes below, which the expander makes
;;; and each code generator reads.  Names are resolved and macros are gone.

(define-record-type constant (make-constant value) constant?
  (value constant-value))

;; A local variable.  The same object is every reference to it.
(define-record-type variable
  (new-variable name references calls assigned? checked? definition owner home)
  variable?
  (name variable-name)
  (references variable-references set-variable-references!)
  ;; The number of operands of each reference that is a call.
  (calls variable-calls set-variable-calls!)
  (assigned? variable-assigned? set-variable-assigned!)
  ;; Whether it may be read before it has a value.
  (checked? variable-checked? set-variable-checked!)
  ;; For letrec.scm.
  (definition variable-definition set-variable-definition!)
  ;; For the code generators: see emit.scm.
  (owner variable-owner set-variable-owner!)
  (home variable-home set-variable-home!))

(define (make-variable name) (new-variable name 0 '() #f #f #f #f #f))

(define-record-type global (make-global cell place) global?
  (cell global-cell)
  (place global-place))

;; TARGET is a variable or a global.  DEFINES? allows it to have no value yet.
(define-record-type assignment (make-assignment target value defines?)
  assignment?
  (target assignment-target)
  (value assignment-value)
  (defines? assignment-defines?))

(define-record-type conditional (make-conditional test then otherwise)
  conditional?
  (test conditional-test)
  (then conditional-then)
  (otherwise conditional-otherwise))

(define-record-type disjunction (make-disjunction first second) disjunction?
  (first disjunction-first)
  (second disjunction-second))

(define-record-type sequence (make-sequence first second) sequence?
  (first sequence-first)
  (second sequence-second))

;; A lambda expression.  If REST?, the last parameter takes a list.
(define-record-type abstraction (make-abstraction name parameters rest? body)
  abstraction?
  (name abstraction-name set-abstraction-name!)
  (parameters abstraction-parameters)
  (rest? abstraction-rest?)
  (body abstraction-body))

(define-record-type call (new-call operator operands place) call?
  (operator call-operator)
  (operands call-operands)
  (place call-place))

;; The cell of the call NODE's operator, which must be a global.
(define (operator-cell node) (global-cell (call-operator node)))

;; A let expression.
(define-record-type block (make-block variables inits body) block?
  (variables block-variables)
  (inits block-inits)
  (body block-body))

;; A letrec of abstractions, whose variables are never assigned.  It is a LOOP?
;; if all their uses are tail calls, which need no closure and no frame.
(define-record-type fix (new-fix variables abstractions body loop?) fix?
  (variables fix-variables)
  (abstractions fix-abstractions)
  (body fix-body)
  (loop? fix-loop?))

(define unspecified-node (make-constant unspecified))

;; JOIN the NODES from the right.  EMPTY is the value if there are none.
(define (join-nodes nodes join empty)
  (cond ((null? nodes) (make-constant empty))
        ((null? (cdr nodes)) (car nodes))
        (else (join (car nodes) (join-nodes (cdr nodes) join empty)))))

(define (make-sequence* nodes) (join-nodes nodes make-sequence unspecified))

;; Bind a hidden variable to NODE around what MAKE-BODY makes of it.
(define (with-temporary node make-body)
  (let ((temporary (make-variable 'temporary)))
    (make-block (list temporary) (list node) (make-body temporary))))

;; The nodes directly within NODE, which is a call, a conditional, a
;; disjunction, a sequence, a block or a fix.
(define (subnodes node)
  (cond ((call? node) (cons (call-operator node) (call-operands node)))
        ((conditional? node)
         (list (conditional-test node)
               (conditional-then node)
               (conditional-otherwise node)))
        ((disjunction? node)
         (list (disjunction-first node) (disjunction-second node)))
        ((sequence? node) (list (sequence-first node) (sequence-second node)))
        ((block? node) (cons (block-body node) (block-inits node)))
        (else (cons (fix-body node) (fix-abstractions node)))))

;; The node that runs ABSTRACTION in place, on OPERANDS.
(define (abstraction->block abstraction operands)
  (make-block (abstraction-parameters abstraction)
              operands
              (abstraction-body abstraction)))

(define (takes-exactly? node count)
  (and (abstraction? node)
       (not (abstraction-rest? node))
       (= (length (abstraction-parameters node)) count)))

;; How many calls in tail position in NODE satisfy WANTED?.  Fixes nested more
;; than DEPTH deep are left out, or a long body would take quadratic time.
(define (count-tail-calls wanted? node depth)
  (let walk ((node node) (found 0))
    (cond ((call? node) (if (wanted? node) (+ found 1) found))
          ((conditional? node)
           (walk (conditional-otherwise node)
                 (walk (conditional-then node) found)))
          ((sequence? node) (walk (sequence-second node) found))
          ((block? node) (walk (block-body node) found))
          ((disjunction? node) (walk (disjunction-second node) found))
          ((and (fix? node) (> depth 0))
           (fold (lambda (body found)
                   (+ found (count-tail-calls wanted? body (- depth 1))))
                 found
                 (cons (fix-body node)
                       (if (fix-loop? node)
                           (map abstraction-body (fix-abstractions node))
                           '()))))
          (else found))))

(define deepest-loop-nest 64)

;; All references to VARIABLES must have been counted.  Until code is generated,
;; their owner marks them as this fix's.
(define (make-fix variables abstractions body)
  (let* ((loop (new-fix variables abstractions body #t))
         (own-call? (lambda (call)
                      (and (variable? (call-operator call))
                           (eq? (variable-owner (call-operator call)) loop)))))
    (for-each (lambda (variable) (set-variable-owner! variable loop)) variables)
    (if (and (every only-called? variables abstractions)
             (= (apply + (map variable-references variables))
                (count-tail-calls own-call? loop deepest-loop-nest)))
        loop
        (new-fix variables abstractions body #f))))

;; Whether each use of VARIABLE is a call that ABSTRACTION accepts.
(define (only-called? variable abstraction)
  (and (not (abstraction-rest? abstraction))
       (= (variable-references variable) (length (variable-calls variable)))
       (every (lambda (count) (takes-exactly? abstraction count))
              (variable-calls variable))))

;; The runtime's own variables have no home, and no program can assign them.
(define (system-cell? cell) (not (%cell-home cell)))

(define (system-node name) (make-global (lookup name system-environment) #f))

(define (system-call name . operands)
  (new-call (system-node name) operands current-place))

;; Nodes for each of the COUNT values that the variable ALL holds.
(define (value-nodes all count)
  (if (= count 1)
      (list all)
      (map (lambda (i) (system-call '%value-ref all (make-constant i)))
           (iota count))))

;; Bind the parameters of CONSUMER, an abstraction, to the values of PRODUCER.
(define (make-receive producer consumer)
  (let ((count (length (abstraction-parameters consumer))))
    (if (abstraction-rest? consumer)
        (system-call '%apply-values consumer producer)
        (with-temporary producer
          (lambda (all)
            (make-conditional
             (system-call '%value-count? all (make-constant count))
             (abstraction->block consumer (value-nodes all count))
             (system-call 'wrong-value-count all (make-constant count))))))))

(define (wrong-value-count received count)
  (error (string-append "wrong number of values (expected " (text-of count) ")")
         (%apply-values list received)))

;; Whether these make a call of call-with-values on two lambda expressions.
(define (receiving? operator operands)
  (and (global? operator)
       (eq? (%cell-value (global-cell operator)) call-with-values)
       (= (length operands) 2)
       (takes-exactly? (car operands) 0)
       (abstraction? (cadr operands))))

(define (make-call operator operands)
  (when (variable? operator)
    (set-variable-calls! operator
                         (cons (length operands) (variable-calls operator))))
  (cond ((takes-exactly? operator (length operands))
         (abstraction->block operator operands))
        ((and (receiving? operator operands)
              (system-cell? (global-cell operator)))
         (make-receive (abstraction-body (car operands)) (cadr operands)))
        (else (new-call operator operands current-place))))

;; Whether NODE calls a procedure that only raises an error.  Such a call keeps
;; its caller's frame even in tail position, so the report can give its place.
(define (raising-call? node)
  (and (global? (call-operator node))
       (let ((callee (%cell-value (operator-cell node))))
         (or (eq? callee error)
             (eq? callee raise)
             (eq? callee wrong-value-count)))))
