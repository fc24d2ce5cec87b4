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

(define (slot-for target top) (if (symbol? target) top target))

;; The slot that already holds the value of NODE, or false.
(define (ready-slot node unit)
  (and (variable? node) (not (variable-assigned? node)) (own-slot node unit)))

;; Return a slot that holds the value of NODE: TOP, or one below it.
(define (operand! node unit top)
  (or (ready-slot node unit)
      (begin (generate! node top #f unit top) top)))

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
         (generate! (block-body node)
                    target
                    next
                    unit
                    (bind-block! node unit top)))
        ((disjunction? node) (generate-disjunction! node target next unit top))
        ((assignment? node)
         (let ((slot (operand! (defined-value node unit) unit top)))
           (store! node slot unit (next-top slot top))
           (generate-constant! unspecified target next unit)))
        ((fix? node)
         (cond ((fix-loop? node) (generate-loop! node target next unit top))
               ((inline-local! node)
                (generate! (fix-body node) target next unit top))
               (else (generate! (fix-body node)
                                target
                                next
                                unit
                                (bind-fix! node unit top)))))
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
         =>
         (lambda (slot) (deliver! slot target next unit)))
        (else (load-variable! variable (slot-for target top) unit top)
              (deliver! (slot-for target top) target next unit))))

;;; Bindings.  A variable that is never assigned may share the home of its
;;; value.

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
                       (generate! init top #f unit top)
                       (bind-slot! variable top unit)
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

;;; Conditionals.

;; Call GENERATE with a label to go on at, which is NEXT if there is one.
(define (with-join target next unit generate)
  (if (or next (eq? target 'tail))
      (generate next)
      (let ((join (new-label! unit)))
        (generate join)
        (place-label! unit join))))

(define (trivial? node) (or (constant? node) (variable? node)))

;; Whether NODE would do nothing but go on.
(define (idle? node target) (and (eq? target 'effect) (constant? node)))

;; The arm that is not trivial is likelier, and so follows the test.
(define (generate-conditional! node target next unit top)
  (with-join
   target next unit
   (lambda (next)
     (let* ((then (conditional-then node))
            (otherwise (conditional-otherwise node))
            (yes (if (idle? then target) next (new-label! unit)))
            (no (if (idle? otherwise target) next (new-label! unit)))
            (swap? (and (trivial? then) (not (trivial? otherwise))))
            (arm! (lambda (node label)
                    (unless (idle? node target)
                      (place-label! unit label)
                      (generate! node target next unit top)))))
       (branch! (conditional-test node) yes no
                (cond (swap? no) ((not (idle? then target)) yes) (else #f))
                unit top)
       (if swap?
           (begin (arm! otherwise no) (arm! then yes))
           (begin (arm! then yes) (arm! otherwise no)))))))

(define (generate-disjunction! node target next unit top)
  (with-join
   target next unit
   (lambda (next)
     (let ((yes (new-label! unit))
           (no (new-label! unit))
           (slot (and (not (eq? target 'effect))
                      (operand! (disjunction-first node) unit top))))
       (if slot
           (emit! unit (list 'unless-false slot yes))
           (branch! (disjunction-first node) next no no unit top))
       (place-label! unit no)
       (generate! (disjunction-second node) target next unit top)
       (when slot
         (place-label! unit yes)
         (deliver! slot target next unit))))))

;; Go to YES or NO as NODE is true or false.  FALL is the label that the caller
;; will place next, if it is one of them.
(define (branch! node yes no fall unit top)
  (let ((node (resolve node)))
    (cond ((constant? node)
           (let ((label (if (constant-value node) yes no)))
             (unless (eq? label fall) (continue! label unit))))
          ((and (call? node) (branch-on-call! node '() yes no fall unit top)))
          ((and (call? node) (inlinee node unit))
           =>
           (lambda (source)
             (branch-on-inlined! node source yes no fall unit top)))
          ((conditional? node)
           (branch-on-conditional! node yes no fall unit top))
          ((disjunction? node)
           (let ((second (new-label! unit)))
             (branch! (disjunction-first node) yes second second unit top)
             (place-label! unit second)
             (branch! (disjunction-second node) yes no fall unit top)))
          ((block? node)
           (branch! (block-body node)
                    yes
                    no
                    fall
                    unit
                    (bind-block! node unit top)))
          (else (emit-branch! 'unless-false
                              'if-false
                              (list (operand! node unit top))
                              yes
                              no
                              fall
                              unit)))))

(define (branch-on-conditional! node yes no fall unit top)
  (let* ((label-for (lambda (arm)
                      (cond ((not (constant? arm)) (new-label! unit))
                            ((constant-value arm) yes)
                            (else no))))
         (then (conditional-then node))
         (otherwise (conditional-otherwise node))
         (then-label (label-for then))
         (otherwise-label (label-for otherwise))
         (after-then (if (constant? otherwise) fall otherwise-label)))
    (branch! (conditional-test node) then-label otherwise-label
             (if (constant? then) after-then then-label) unit top)
    (unless (constant? then)
      (place-label! unit then-label)
      (branch! then yes no after-then unit top))
    (unless (constant? otherwise)
      (place-label! unit otherwise-label)
      (branch! otherwise yes no fall unit top))))

(define (emit-branch! if-true if-false operands yes no fall unit)
  (if (eq? fall yes)
      (emit! unit `(,if-false ,@operands ,no))
      (begin (emit! unit `(,if-true ,@operands ,yes))
             (unless (eq? fall no) (continue! no unit)))))

;; Do the same with one instruction, or return false.  NEGATIONS are the cells
;; of the calls of `not' around NODE, innermost first.
(define (branch-on-call! node negations yes no fall unit top)
  (let ((plan (plan-call node)))
    (cond ((not (and plan (plan-if plan))) #f)
          ((and (eq? (plan-name plan) 'false)
                (branch-on-negated! (car (plan-operands plan))
                                    (operator-cell node)
                                    negations
                                    no
                                    yes
                                    fall
                                    unit
                                    top)))
          (else (emit-branch! (plan-if plan)
                              (plan-unless plan)
                              (plan-operands! plan node negations unit top)
                              yes
                              no
                              fall
                              unit)
                #t))))

(define (branch-on-negated! node cell negations yes no fall unit top)
  (if (and (system-cell? cell) (null? negations))
      (begin (branch! node yes no fall unit top) #t)
      (and (call? node)
           (branch-on-call! node (cons cell negations) yes no fall unit top))))

;;; Inlined primitives.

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

(define (generate-call! node target next unit top)
  (let ((slot (slot-for target top)))
    (cond ((plan-call node)
           =>
           (lambda (plan)
             (if (arithmetic-chain? node)
                 (emit-chain! node slot unit top)
                 (emit-plan! plan node slot unit top))
             (deliver! slot target next unit)))
          ((loop-called-by node)
           =>
           (lambda (loop) (emit-jump! node loop unit top)))
          ((inlinee node unit)
           =>
           (lambda (source)
             (generate-inlined! node source target next unit top)))
          ((and inlining-receives?
                (receiving? (call-operator node) (call-operands node)))
           (generate-receive! node target next unit top))
          (else (generate-real-call! node target next unit top)))))
