;;; The plain code generator, for -O0.  It inlines nothing and knows no loops,
;;; which makes it the oracle for the optimising one.  Every value passes
;;; through val0.

(define (generate-plain node unit top) (plain! node unit top #t))

(define (plain-push! node slot unit)
  (plain! node unit slot #f)
  (emit! unit (list 'PUSH slot)))

;; Push the values of NODES from slot FIRST up, and return the next slot.
(define (plain-push-all! nodes first unit)
  (fold (lambda (node slot) (plain-push! node slot unit) (+ slot 1))
        first
        nodes))

;; Leave the value of NODE in val0 and, if TAIL?, return it.
(define (plain! node unit top tail?)
  (cond ((conditional? node)
         (plain-choice! (conditional-test node)
                        (conditional-then node)
                        (conditional-otherwise node)
                        unit top tail?))
        ((disjunction? node)
         (plain-choice! (disjunction-first node) #f (disjunction-second node)
                        unit top tail?))
        ((sequence? node)
         (plain! (sequence-first node) unit top #f)
         (plain! (sequence-second node) unit top tail?))
        ((block? node)
         (plain-push-all! (block-inits node) top unit)
         (plain! (block-body node)
                 unit
                 (bind-slots! (block-variables node) top unit)
                 tail?))
        ((fix? node)
         (plain! (fix-body node)
                 unit
                 (bind-closures! (fix-variables node)
                                 (generate-units node unit)
                                 unit
                                 top)
                 tail?))
        (else
         (if (call? node)
             (plain-call! node unit top (and tail? (not (raising-call? node))))
             (plain-simple! node unit top))
         (when tail? (emit! unit '(RET))))))

;; THEN is false if the test's value is the result.
(define (plain-choice! test then otherwise unit top tail?)
  (let ((false (new-label! unit)) (end (new-label! unit)))
    (plain! test unit top #f)
    (emit! unit (list 'BF false))
    (cond (then (plain! then unit top tail?))
          (tail? (emit! unit '(RET))))
    (unless tail? (emit! unit (list 'jump end)))
    (emit! unit false)
    (plain! otherwise unit top tail?)
    (emit! unit end)))

(define (plain-simple! node unit top)
  (cond ((constant? node) (emit! unit (list 'CONST (constant-value node))))
        ((global? node)
         (note! unit (global-place node) #f)
         (emit! unit (list 'GREF (global-cell node))))
        ((assignment? node)
         (plain-push! (assignment-value node) top unit)
         (store! node top unit (+ top 1))
         (plain-simple! unspecified-node unit top))
        (else (if (variable? node)
                  (load-variable! node top unit top)
                  (generate-closure! node top unit top))
              (emit! unit (list 'LREF top)))))

;; A new frame is its return address, a slot for the callee, and the arguments.
(define (plain-call! node unit top tail?)
  (let ((count (length (call-operands node)))
        (base (if tail? (- top 1) (+ top 1)))
        (return (new-label! unit)))
    (unless tail? (emit! unit (list 'PRE-CALL top return)))
    (plain! (call-operator node)
            unit
            (plain-push-all! (call-operands node) (+ base 1) unit)
            #f)
    (note! unit (call-place node) #f)
    (emit! unit (if tail?
                    (list 'TAIL-CALL base count)
                    (list 'CALL base count top top)))
    (emit! unit return)))
