;;; Emitting the instructions that plans.scm chooses for calls of primitives.
;;;
;;; Unless the called variable is the runtime's own, the instruction gets a
;;; fallback that names it.  Assigning the variable then makes the instruction
;;; call `run-fallback'.

(define (operator-cell node) (global-cell (call-operator node)))

;; Evaluate NODES, and return the slots that hold them.
(define (operands! nodes unit top)
  (if (null? nodes)
      '()
      (let ((slot (operand! (car nodes) unit top)))
        (cons slot (operands! (cdr nodes) unit (next-top slot top))))))

;; Evaluate the operands of PLAN, note its fallback, and return the operands of
;; its instruction.
(define (plan-operands! plan node negations unit top)
  (let ((operands
         (let walk ((shape (plan-shape plan))
                    (nodes (plan-operands plan))
                    (extras (plan-extras plan))
                    (top top))
           (if (null? shape)
               '()
               (case (car shape)
                 ((#\r)
                  (let ((slot (operand! (car nodes) unit top)))
                    (cons slot
                          (walk (cdr shape)
                                (cdr nodes)
                                extras
                                (next-top slot top)))))
                 ((#\k) (list (constant-value (car nodes))))
                 ((#\*) (list (operands! nodes unit top)))
                 (else (cons (car extras)
                             (walk (cdr shape) nodes (cdr extras) top))))))))
    (note! unit
           (call-place node)
           (make-fallback (operator-cell node) (plan-mode plan) negations))
    operands))

(define (emit-plan! plan node slot unit top)
  (emit! unit
         `(,(plan-name plan) ,@(plan-operands! plan node '() unit top) ,slot)))

;; A node for the value in SLOT.
(define (slot-node slot unit)
  (let ((variable (make-variable 'temporary)))
    (settle! variable slot unit)
    variable))

;; All operands are evaluated first, so no link can see a redefinition that
;; the one before did not.
(define (emit-chain! node slot unit top)
  (let* ((slots (operands! (call-operands node) unit (+ top 1)))
         (link! (lambda (left right result mode)
                  (emit-plan! (plan-instruction (assumed-callee node)
                                                (list (slot-node left unit)
                                                      (slot-node right unit))
                                                mode)
                              node result unit top))))
    (link! (car slots) (cadr slots) top 'first-link)
    (let chain ((slots (cddr slots)))
      (if (null? (cdr slots))
          (link! top (car slots) slot 'last-link)
          (begin (link! top (car slots) top 'middle-link)
                 (chain (cdr slots)))))))

;;; A fallback is the variable's cell, or (mode cell negation ...).  Each
;;; negation is the cell of a `not' around the call, which the compiler did by
;;; exchanging the targets of the jump.

(define (make-fallback cell mode negations)
  (cond ((and (system-cell? cell) (null? negations)) #f)
        (else
         (%cell-inlined! cell)
         (for-each %cell-inlined! negations)
         (if (or mode (pair? negations)) (cons* mode cell negations) cell))))

(define (run-fallback fallback . operands)
  (cond ((%cell? fallback) (apply (%cell-value fallback) operands))
        ((pair? (cddr fallback))
         (fold (lambda (negation result) (not (not-through negation result)))
               (apply run-fallback (list (car fallback) (cadr fallback)) operands)
               (cddr fallback)))
        (else
         (let ((callee (%cell-value (cadr fallback))))
           ;; A chain gathers its operands, and its last link makes the call.
           (case (car fallback)
             ((swapped) (apply callee (reverse operands)))
             ((first-link) (reverse operands))
             ((middle-link) (cons (cadr operands) (car operands)))
             ((last-link) (apply callee (reverse (cons (cadr operands) (car operands)))))
             (else (apply callee operands)))))))

(define (not-through cell value) ((%cell-value cell) value))

(%set-root! 'fallback run-fallback)
