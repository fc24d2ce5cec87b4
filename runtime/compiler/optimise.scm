;;; The optimising code generator.  Instructions read their operands straight
;;; from frame slots, and each value is computed into the slot where it is
;;; needed.  Operands are evaluated from left to right and the operator last,
;;; as in plain code.
;;;
;;; A TARGET is a slot, `effect', or `tail'.  NEXT is the label at which to go
;;; on afterwards, or false for the code that follows.

(define (generate-optimised node unit top)
  (generate! node 'tail #f unit top)
  (let finish ()
    (let ((postponed (unit-postponed unit)))
      (when (pair? postponed)
        (set-unit-postponed! unit (cdr postponed))
        ((car postponed))
        (finish)))))

(define (continue! next unit) (when next (emit! unit (list 'jump next))))

;; Go on, now that the value is in SLOT.
(define (deliver! slot target next unit)
  (cond ((eq? target 'tail) (emit! unit (list 'return slot)))
        (else (unless (or (eq? target 'effect) (= slot target))
                (emit! unit (list 'move slot target)))
              (continue! next unit))))

;; Call GENERATE with a label to go on at, which is NEXT if there is one.
(define (with-join target next unit generate)
  (if (or next (eq? target 'tail))
      (generate next)
      (let ((join (new-label! unit)))
        (generate join)
        (place-label! unit join))))

(define (slot-for target top) (if (symbol? target) top target))

;; The slot that already holds the value of NODE, or false.
(define (ready-slot node unit)
  (and (variable? node) (not (variable-assigned? node)) (own-slot node unit)))

;; Put the value of NODE in TOP, and return that slot.
(define (generate-into! node top unit) (generate! node top #f unit top) top)

;; Return a slot that holds the value of NODE: TOP, or one below it.
(define (operand! node unit top)
  (or (ready-slot node unit) (generate-into! node top unit)))

(define (generate! node target next unit top)
  (cond ((call? node) (generate-call! node target next unit top))
        ((variable? node) (generate-variable! node target next unit top))
        ((constant? node)
         (generate-constant! (constant-value node) target next unit))
        ((conditional? node) (generate-conditional! node target next unit top))
        ((sequence? node)
         (generate! (sequence-first node) 'effect #f unit top)
         (generate! (sequence-second node) target next unit top))
        ((block? node)
         (generate! (block-body node) target next unit
                    (bind-block! node unit top)))
        ((disjunction? node) (generate-disjunction! node target next unit top))
        ((assignment? node)
         (let ((slot (operand! (defined-value node unit) unit top)))
           (store! node slot unit (next-top slot top))
           (generate-constant! unspecified target next unit)))
        ((fix? node) (generate-fix! node target next unit top))
        (else (let ((slot (slot-for target top)))
                (if (global? node)
                    (begin (note! unit (global-place node) #f)
                           (emit! unit (list 'global (global-cell node) slot)))
                    (generate-closure! node slot unit top))
                (deliver! slot target next unit)))))

(define (generate-constant! value target next unit)
  (cond ((eq? target 'tail) (emit! unit (list 'return-constant value)))
        (else (unless (eq? target 'effect)
                (emit! unit (list 'constant value target)))
              (continue! next unit))))

(define (generate-variable! variable target next unit top)
  (cond ((constant? (variable-home variable))
         (generate! (variable-home variable) target next unit top))
        ((ready-slot variable unit)
         => (lambda (slot) (deliver! slot target next unit)))
        (else (load-variable! variable (slot-for target top) unit top)
              (deliver! (slot-for target top) target next unit))))

(define (generate-call! node target next unit top)
  (let ((slot (slot-for target top)))
    (cond ((plan-call node)
           => (lambda (plan)
                (if (arithmetic-chain? node)
                    (emit-chain! node slot unit top)
                    (emit-plan! plan node slot unit top))
                (deliver! slot target next unit)))
          ((loop-called-by node)
           => (lambda (loop) (emit-jump! node loop unit top)))
          ((inlinee node unit)
           => (lambda (source)
                (generate-inlined! node source target next unit top)))
          ((traversal-of node)
           => (lambda (traversal)
                (generate-traversal! node traversal target next unit top)))
          ((and (> receives-left 0)
                (receiving? (call-operator node) (call-operands node)))
           (generate-receive! node target next unit top))
          (else (generate-real-call! node target next unit top)))))

;;; Bindings.  A variable that is never assigned may share the home of its
;;; value.

(define (generate-fix! node target next unit top)
  (if (fix-loop? node)
      (generate-loop! node target next unit top)
      (generate! (fix-body node) target next unit
                 (if (inline-local! node) top (bind-fix! node unit top)))))

(define (bind-block! node unit top)
  (let bind ((variables (block-variables node))
             (inits (block-inits node))
             (top top))
    (if (null? variables)
        top
        (let ((variable (car variables)) (init (resolve (car inits))))
          (bind (cdr variables)
                (cdr inits)
                (cond ((variable-assigned? variable)
                       (bind-slot! variable (generate-into! init top unit) unit)
                       (+ top 1))
                      ((constant? init) (settle! variable init #f) top)
                      (else (let ((slot (operand! init unit top)))
                              (settle! variable slot unit)
                              (next-top slot top)))))))))

;; A procedure that needs no variable but its own is a constant.
(define (bind-fix! node unit top)
  (let ((variables (fix-variables node)) (inners (generate-units node unit)))
    (if (and (null? (cdr inners)) (null? (unit-free (car inners))))
        (begin (set-variable-home! (car variables)
                                   (make-constant
                                    (unit->procedure (car inners))))
               top)
        (bind-closures! variables inners unit top))))
