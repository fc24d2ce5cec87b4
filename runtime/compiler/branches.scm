;;; The optimising generator's conditionals.  A test jumps to one of two labels
;;; without making a boolean, however it nests if, and, or and not.

(define (trivial? node) (or (constant? node) (variable? node)))

;; Whether NODE would do nothing but go on.
(define (idle? node target) (and (eq? target 'effect) (constant? node)))

;; The arm that is not trivial is likelier, and so follows the test.
(define (generate-conditional! node target next unit top)
  (with-join target next unit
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
  (with-join target next unit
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
           => (lambda (source)
                (branch-on-inlined! node source yes no fall unit top)))
          ((conditional? node)
           (branch-on-conditional! node yes no fall unit top))
          ((disjunction? node)
           (let ((second (new-label! unit)))
             (branch! (disjunction-first node) yes second second unit top)
             (place-label! unit second)
             (branch! (disjunction-second node) yes no fall unit top)))
          ((block? node)
           (branch! (block-body node) yes no fall unit
                    (bind-block! node unit top)))
          (else (emit-branch! 'unless-false 'if-false
                              (list (operand! node unit top))
                              yes no fall unit)))))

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
                                    no yes fall unit top)))
          (else (emit-branch! (plan-if plan)
                              (plan-unless plan)
                              (plan-operands! plan node negations unit top)
                              yes no fall unit)
                #t))))

(define (branch-on-negated! node cell negations yes no fall unit top)
  (if (and (system-cell? cell) (null? negations))
      (begin (branch! node yes no fall unit top) #t)
      (and (call? node)
           (branch-on-call! node (cons cell negations) yes no fall unit top))))
