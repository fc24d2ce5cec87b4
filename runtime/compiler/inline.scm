;;; Inlining procedures that are written in Scheme.
;;;
;;; A local procedure is inlined, and needs no closure, if it is only ever
;;; called, and is either small or called once.  A small global procedure is
;;; inlined behind a test that its variable still holds it; the real call waits
;;; at the end of the code.  The tree is not copied: each use gives its
;;; variables new homes.

(define largest-inlined 16)
(define largest-called-once 200)
(define deepest-inlining 4)

;; What remains of BUDGET after counting NODE, or a negative number.  A node
;; that makes a procedure is never small, and a reference to SELF is too much.
(define (spend budget node self)
  (cond ((or (< budget 0) (eq? node self)) -1)
        ((constant? node) (- budget 1))
        ((global? node) (if (eq? (global-cell node) self) -1 (- budget 1)))
        ((variable? node)
         (if (abstraction? (variable-home node))
             (spend (- budget 1) (abstraction-body (variable-home node)) self)
             (- budget 1)))
        ((assignment? node) (spend (- budget 1) (assignment-value node) self))
        ((abstraction? node)
         (spend (- budget largest-inlined) (abstraction-body node) self))
        (else (let spend-each ((budget budget) (nodes (subnodes node)))
                (if (null? nodes)
                    budget
                    (spend-each (spend budget (car nodes) self)
                                (cdr nodes)))))))

(define (fits? budget abstraction self)
  (and (not (abstraction-rest? abstraction))
       (>= (spend budget (abstraction-body abstraction) self) 0)))

;; If the calls of VARIABLE are to inline ABSTRACTION, make that its home.  What
;; is inlined twice makes no procedure, so no postponed code needs its variables
;; after they have got new homes.
(define (inline-variable! variable abstraction)
  (and (only-called? variable abstraction)
       (fits? (if (= (variable-references variable) 1)
                  largest-called-once
                  largest-inlined)
              abstraction
              variable)
       (begin (set-variable-home! variable abstraction) #t)))

;; The same for the fix NODE, if it has one procedure.
(define (inline-local! node)
  (and (null? (cdr (fix-variables node)))
       (inline-variable! (car (fix-variables node))
                         (car (fix-abstractions node)))))

;; The value of the global definition NODE, as a procedure that remembers its
;; source if later code may inline it.
(define (defined-value node unit)
  (let ((value (assignment-value node)))
    (if (and (assignment-defines? node)
             (global? (assignment-target node))
             (abstraction? value)
             (fits? largest-inlined
                    value
                    (global-cell (assignment-target node))))
        (let ((procedure (unit->procedure
                          (generate-unit value #f (unit-generate unit)))))
          (%set-procedure-source! procedure value)
          (make-constant procedure))
        value)))

;; The abstraction to inline for the call NODE, or false.
(define (inlinee node unit)
  (let ((operator (call-operator node)))
    (if (variable? operator)
        (and (abstraction? (variable-home operator)) (variable-home operator))
        (let ((source (%procedure-source (assumed-callee node))))
          (and (takes-exactly? source (length (call-operands node)))
               (< (length (unit-inlined unit)) deepest-inlining)
               (not (assq source (unit-inlined unit)))
               source)))))

;; Evaluate NODES, and pass to CONTINUE nodes that need no more evaluation, and
;; the new top.
(define (with-evaluated nodes unit top continue)
  (let next ((nodes nodes) (done '()) (top top))
    (cond ((null? nodes) (continue (reverse done) top))
          ((constant? (resolve (car nodes)))
           (next (cdr nodes) (cons (resolve (car nodes)) done) top))
          (else (let ((slot (operand! (car nodes) unit top)))
                  (next (cdr nodes)
                        (cons (slot-node slot unit) done)
                        (next-top slot top)))))))

;; Return the label of code that (CALL! real-call) will make later, for the call
;; NODE on OPERANDS.
(define (postpone-call! node operands unit call!)
  (let ((label (new-label! unit)) (inlined (unit-inlined unit)))
    (set-unit-postponed!
     unit
     (cons (lambda ()
             (emit! unit label)
             (set-unit-inlined! unit inlined)
             (call! (new-call (call-operator node) operands (call-place node))))
           (unit-postponed unit)))
    label))

;; Go to CHANGED unless the operator of NODE is still what it is now.
(define (emit-guard! node changed unit)
  (let ((cell (operator-cell node)))
    (emit! unit (list 'guard cell (%cell-value cell) changed))))

;; Whether NODE is a global that a program can assign.
(define (may-change? node)
  (and (global? node) (not (system-cell? (global-cell node)))))

;; Inline the call NODE of ABSTRACTION.  (BODY! node top) makes the code for its
;; body, and (CALL! node top) that for a real call.
(define (inline! node abstraction unit top body! call!)
  (with-evaluated (call-operands node) unit top
    (lambda (operands top)
      (let ((outer (unit-inlined unit)))
        (when (may-change? (call-operator node))
          (emit-guard! node
                       (postpone-call! node operands unit
                                       (lambda (call) (call! call top)))
                       unit))
        (set-unit-inlined!
         unit
         (cons (cons abstraction (full-place (call-place node) outer)) outer))
        (body! (abstraction->block abstraction operands) top)
        (set-unit-inlined! unit outer)))))

(define (generate-inlined! node abstraction target next unit top)
  (with-join target next unit
    (lambda (next)
      (inline! node abstraction unit top
               (lambda (body top) (generate! body target next unit top))
               (lambda (call top)
                 (generate-real-call! call target next unit top))))))

(define (branch-on-inlined! node abstraction yes no fall unit top)
  (inline! node abstraction unit top
           (lambda (body top) (branch! body yes no fall unit top))
           (lambda (call top)
             (generate-real-call! call top #f unit top)
             (branch! (slot-node top unit) yes no #f unit top))))

;; How many more calls of call-with-values may be inlined within each other.
;; The real call of each has all the code within it again.
(define receives-left 0)
(define deepest-receive 8)

(define (with-receives-left count thunk)
  (let ((outer receives-left))
    (set! receives-left count)
    (thunk)
    (set! receives-left outer)))

;; A call of call-with-values that a program may yet redefine.
(define (generate-receive! node target next unit top)
  (with-join target next unit
    (lambda (next)
      (let* ((operands (call-operands node))
             (call! (lambda (call)
                      (with-receives-left 0
                        (lambda ()
                          (generate-real-call! call target next unit top))))))
        (emit-guard! node (postpone-call! node operands unit call!) unit)
        (set! current-place (call-place node))
        (with-receives-left (- receives-left 1)
          (lambda ()
            (generate! (make-receive (abstraction-body (car operands))
                                     (cadr operands))
                       target next unit top)))))))
