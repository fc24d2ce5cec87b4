;;; Choosing the instruction that does a primitive's work in place of a call.
;;;
;;; The choice goes by the value that a global variable has now.  It is recorded
;;; in a plan, which primitives.scm carries out.

;; NAME stores its result.  A predicate also has IF and UNLESS, which jump.
;; SHAPE lists the format's letters for the operands that come before the
;; result.  OPERANDS are the nodes for its r, k and *, and EXTRAS the values
;; for its o and i.
(define-record-type plan (make-plan name if unless shape operands extras mode)
  plan?
  (name plan-name)
  (if plan-if)
  (unless plan-unless)
  (shape plan-shape)
  (operands plan-operands)
  (extras plan-extras)
  (mode plan-mode))

(define (fill-plan plan operands extras mode)
  (make-plan (plan-name plan) (plan-if plan) (plan-unless plan)
             (plan-shape plan) operands extras mode))

(define (blank-plan name shape)
  (make-plan name #f #f (string->list shape) '() '() #f))

(define (blank-test-plan name shape)
  (let ((jumping (lambda (prefix)
                   (string->symbol (string-append prefix
                                                  (symbol->string name))))))
    (make-plan name (jumping "if-") (jumping "unless-") (string->list shape)
               '() '() #f)))

;; From a primitive to the blank plans that inline it, those with a constant
;; operand first.
(define primitive-plans
  (let ((table (%make-eqv-table)) (instructions (%inline-instructions)))
    (for-each
     (lambda (instruction)
       (let* ((name (car instruction))
              (format (cadr instruction))
              (last (- (string-length format) 1))
              (shape (substring format 0 last))
              (test (blank-test-plan name shape)))
         (when (eqv? (string-ref format last) #\w)
           (%table-set! table (caddr instruction)
                        (cons (if (assq (plan-if test) instructions)
                                  test
                                  (blank-plan name shape))
                              (%table-ref table (caddr instruction) '()))))))
     (reverse instructions))
    table))

(define record-plan (blank-plan 'record "o*"))
(define is-record-plan (blank-test-plan 'is-record "or"))
(define record-ref-plan (blank-plan 'record-ref "ori"))
(define record-set-plan (blank-plan 'record-set "orri"))
(define primitive-1-plan (blank-plan 'primitive-1 "or"))
(define primitive-2-plan (blank-plan 'primitive-2 "orr"))
(define primitive-n-plan (blank-plan 'primitive-n "o*"))

;; MAX_OPERANDS in C.
(define most-operands 32)

;; NODE, or the constant that it is known to be.
(define (resolve node)
  (if (and (variable? node) (constant? (variable-home node)))
      (variable-home node)
      node))

(define (small-constant? node)
  (and (constant? node)
       (exact-integer? (constant-value node))
       (< -2147483648 (constant-value node) 2147483647)))

;; Whether `equal?' to this node's value means `eq?' to it.
(define (unique-constant? node)
  (and (constant? node)
       (let ((value (constant-value node)))
         (or (symbol? value) (char? value) (boolean? value) (null? value)
             (small-constant? node)))))

(define (fits-shape? plan operands)
  (let match ((shape (plan-shape plan)) (operands operands))
    (cond ((null? shape) (null? operands))
          ((eqv? (car shape) #\*))
          ((null? operands) #f)
          (else (and (or (eqv? (car shape) #\r)
                         (small-constant? (car operands))
                         (and (eq? (plan-name plan) 'eq-k)
                              (constant? (car operands))))
                     (match (cdr shape) (cdr operands)))))))

(define (plan-instruction primitive operands mode)
  (let try ((plans (%table-ref primitive-plans primitive '())))
    (cond ((null? plans) #f)
          ((fits-shape? (car plans) operands)
           (fill-plan (car plans) operands '() mode))
          (else (try (cdr plans))))))

(define (plan-binary primitive a b)
  (let ((primitive (if (and (or (eq? primitive eqv?) (eq? primitive equal?))
                            (or (unique-constant? a) (unique-constant? b)))
                       eq?
                       primitive)))
    (if (and (unique-constant? a)
             (or (eq? primitive eq?)
                 (eq? primitive +)
                 (eq? primitive *)
                 (eq? primitive =)))
        (plan-instruction primitive (list b a) 'swapped)
        (plan-instruction primitive (list a b) #f))))

;; The data of a record's procedure are its type, an index or a count, and a
;; name.
(define (plan-record procedure operands count)
  (let* ((data (%procedure-data procedure))
         (index (and (> (length data) 1) (cadr data))))
    (cond ((not (and (exact-integer? index) (< index 65536))) #f)
          ((%instance? procedure %record-accessor)
           (fill-plan record-ref-plan operands (list procedure index) #f))
          ((%instance? procedure %record-modifier)
           (fill-plan record-set-plan operands (list procedure index) #f))
          ((%instance? procedure %record-predicate)
           (fill-plan is-record-plan operands (list procedure) #f))
          (else (and (%instance? procedure %record-constructor)
                     (= count index)
                     (fill-plan record-plan operands (list procedure) #f))))))

;; The value that the operator of the call NODE may be assumed to have, or
;; false.
(define (assumed-callee node)
  (let ((operator (call-operator node)))
    (and (global? operator) (%cell-steady-value (global-cell operator)))))

;; The plan for the call NODE, or false if it must be a real call.
(define (plan-call node)
  (let ((callee (assumed-callee node)) (count (length (call-operands node))))
    (and (%calls-primitive? callee count)
         (<= count most-operands)
         (let ((operands (map resolve (call-operands node))))
           (or (if (= count 2)
                   (plan-binary callee (car operands) (cadr operands))
                   (plan-instruction callee operands #f))
               (plan-record callee operands count)
               (fill-plan (case count
                            ((1) primitive-1-plan)
                            ((2) primitive-2-plan)
                            (else primitive-n-plan))
                          operands (list callee) #f))))))

;; Whether NODE is a sum, difference, product or quotient of several operands,
;; which becomes a chain of instructions.
(define (arithmetic-chain? node)
  (let ((callee (assumed-callee node)))
    (and (or (eq? callee +) (eq? callee -) (eq? callee *) (eq? callee /))
         (< 2 (length (call-operands node)) most-operands))))
