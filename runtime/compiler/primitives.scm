;;; Emitting the instructions that plans.scm chooses for calls of primitives.
;;;
;;; Unless the called variable is the runtime's own, the instruction gets a
;;; fallback that names it.  Assigning the variable then makes the instruction
;;; call `run-fallback'.

;; Evaluate NODES, and return the slots that hold them.
(define (operands! nodes unit top)
  (if (null? nodes)
      '()
      (let ((slot (operand! (car nodes) unit top)))
        (cons slot (operands! (cdr nodes) unit (next-top slot top))))))

;; The operands of an instruction, for the letters of SHAPE: see plans.scm.
(define (shaped-operands! shape nodes extras unit top)
  (if (null? shape)
      '()
      (case (car shape)
        ((#\r)
         (let ((slot (operand! (car nodes) unit top)))
           (cons slot (shaped-operands! (cdr shape) (cdr nodes) extras
                                        unit (next-top slot top)))))
        ((#\k) (list (constant-value (car nodes))))
        ((#\*) (list (operands! nodes unit top)))
        (else (cons (car extras)
                    (shaped-operands! (cdr shape) nodes (cdr extras)
                                      unit top))))))

;; Evaluate the operands of PLAN, note its fallback, and return the operands of
;; its instruction.
(define (plan-operands! plan node negations unit top)
  (let ((operands (shaped-operands! (plan-shape plan) (plan-operands plan)
                                    (plan-extras plan) unit top)))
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

;; Call CALLEE on the OPERANDS of an instruction that was planned in MODE.  The
;; links of a chain gather their operands, and the last makes the call.
(define (call-in-mode mode callee operands)
  (case mode
    ((swapped) (apply callee (reverse operands)))
    ((first-link) (reverse operands))
    ((middle-link) (cons (cadr operands) (car operands)))
    ((last-link) (apply callee (reverse (cons (cadr operands) (car operands)))))
    (else (apply callee operands))))

;; The jump will negate the result once for each negation, so that is undone.
(define (apply-negation cell result) (not ((%cell-value cell) result)))

(define (run-fallback fallback . operands)
  (if (%cell? fallback)
      (apply (%cell-value fallback) operands)
      (let ((mode (car fallback))
            (callee (%cell-value (cadr fallback)))
            (negations (cddr fallback)))
        (if (null? negations)
            (call-in-mode mode callee operands)
            (fold apply-negation
                  (call-in-mode mode callee operands)
                  negations)))))

(%set-root! 'fallback run-fallback)
