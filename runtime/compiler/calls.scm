;;; The optimising generator's calls, tail calls and loops.

(define (calls-self? node unit)
  (and (eq? (call-operator node) (unit-self unit))
       (takes-exactly? (unit-abstraction unit) (length (call-operands node)))))

;; A cell that will always hold VALUE.
(define (constant-cell value)
  (let ((cell (%make-cell #f #f)))
    (%cell-set! cell value)
    cell))

;; The cell through which to call OPERATOR, or false.  A constant gets a cell
;; of its own, since calls through cells are the ones that cache their callee.
(define (callee-cell operator)
  (cond ((global? operator) (global-cell operator))
        ((constant? operator) (constant-cell (constant-value operator)))
        (else #f)))

(define (generate-real-call! node target next unit top)
  (if (and (eq? target 'tail) (not (raising-call? node)))
      (emit-tail-call! node unit top)
      (begin (emit-call! node (slot-for target top) unit top)
             (deliver! (slot-for target top) target next unit))))

;; The new frame's return address goes in TOP, and its slots follow.
(define (emit-call! node result unit top)
  (let* ((base (+ top 1))
         (end (let fill ((operands (call-operands node)) (slot (+ base 1)))
                (if (null? operands)
                    slot
                    (begin (generate-into! (car operands) slot unit)
                           (fill (cdr operands) (+ slot 1))))))
         (count (- end base 1))
         (operator (resolve (call-operator node)))
         (instruction
          (cond ((calls-self? node unit)
                 (list 'call-self base count start-label result))
                ((callee-cell operator)
                 => (lambda (cell) (list 'call-global base count cell result)))
                (else
                 (list 'call base count (operand! operator unit end) result)))))
    (note! unit (call-place node) #f)
    (emit! unit instruction)))

;;; A tail call or a jump overwrites slots that its own operands may read.

;; Whether evaluating NODE may read SLOT.  Nodes deeper than DEPTH may.
(define (may-read? node slot unit depth)
  (cond ((variable? node)
         (or (eq? (own-slot node unit) slot)
             (abstraction? (variable-home node))))
        ((or (constant? node) (global? node)) #f)
        ((= depth 0) #t)
        ((or (call? node) (conditional? node))
         (any-may-read? (subnodes node) slot unit (- depth 1)))
        (else #t)))

(define (any-may-read? nodes slot unit depth)
  (and (pair? nodes)
       (or (may-read? (car nodes) slot unit depth)
           (any-may-read? (cdr nodes) slot unit depth))))

;; Whether the later OPERANDS of a call, or its OPERATOR, may read SLOT.
(define (still-needed? slot operands operator unit)
  (any-may-read? (if operator (cons operator operands) operands) slot unit 4))

;; A move is a pair of slots, from and to.
(define (read-by-any? slot moves) (assq slot moves))

(define (emit-move! move unit) (emit! unit (list 'move (car move) (cdr move))))

;; Do MOVES as if all at once.
(define (emit-moves! moves unit spare)
  (let ((safe (find (lambda (move) (not (read-by-any? (cdr move) moves)))
                    moves)))
    (cond ((null? moves))
          (safe (emit-move! safe unit)
                (emit-moves! (filter (lambda (m) (not (eq? m safe))) moves)
                             unit spare))
          (else ; All that remain are in cycles: break one.
           (emit-move! (cons (caar moves) spare) unit)
           (emit-moves! (cons (cons spare (cdar moves)) (cdr moves))
                        unit
                        spare)))))

;; Finding the fewest moves takes cubic time, so beyond this many operands each
;; that might be in the way goes through a slot of its own.
(define most-shuffled-operands 32)

;; Put the values of OPERANDS in the slots from FIRST up, each directly if
;; nothing still needs what is there.  Then return a slot that holds OPERATOR,
;; unless that is false.
(define (emit-arguments! operands first operator unit top)
  (let* ((end (+ first (length operands)))
         (unused top)
         (shuffle? (<= (- end first) most-shuffled-operands)))
    (let fill ((nodes operands) (slot first) (moves '()) (top (max top end)))
      (cond ((null? nodes)
             (let ((callee (and operator
                                (safe-operator! operator first end unit top))))
               (if shuffle?
                   (emit-moves! moves unit (+ top 1))
                   (for-each (lambda (move) (emit-move! move unit)) moves))
               callee))
            ((eq? (ready-slot (car nodes) unit) slot)
             (fill (cdr nodes) (+ slot 1) moves top))
            ((and (< slot unused)
                  (or (not shuffle?)
                      (read-by-any? slot moves)
                      (still-needed? slot (cdr nodes) operator unit)))
             (let ((source (if shuffle?
                               (operand! (car nodes) unit top)
                               (generate-into! (car nodes) top unit))))
               (fill (cdr nodes)
                     (+ slot 1)
                     (cons (cons source slot) moves)
                     (next-top source top))))
            (else (generate! (car nodes) slot #f unit top)
                  (fill (cdr nodes) (+ slot 1) moves top))))))

;; Evaluate OPERATOR into a slot that is not from FIRST to END.
(define (safe-operator! operator first end unit top)
  (let ((slot (operand! operator unit top)))
    (if (and (<= first slot) (< slot end))
        (begin (emit! unit (list 'move slot top)) top)
        slot)))

(define (emit-tail-call! node unit top)
  (let* ((operator (resolve (call-operator node)))
         (count (length (call-operands node)))
         (self? (calls-self? node unit))
         (cell (callee-cell operator))
         (slot (emit-arguments! (call-operands node)
                                1
                                (and (not self?) (not cell) operator)
                                unit
                                top)))
    (note! unit (call-place node) #f)
    (emit! unit
           (cond (self? (list 'loop start-label))
                 (cell (list 'tail-call-global count cell))
                 (else (list 'tail-call slot count))))))

;;; Loops.  The home of a loop's variable is one of these.

(define-record-type loop-head (make-loop-head label first-slot placed?)
  loop-head?
  (label loop-head-label)
  (first-slot loop-head-first-slot)
  (placed? loop-head-placed? set-loop-head-placed!))

(define (loop-called-by node)
  (let ((operator (call-operator node)))
    (and (variable? operator)
         (loop-head? (variable-home operator))
         (variable-home operator))))

(define (emit-jump! node head unit top)
  (emit-arguments! (call-operands node) (loop-head-first-slot head) #f unit top)
  (emit! unit
         (list (if (loop-head-placed? head) 'loop 'jump)
               (loop-head-label head))))

;; The procedures of one loop are never active together, so they share slots.
(define (generate-loop! node target next unit top)
  (let ((heads (map (lambda (variable)
                      (set-variable-home!
                       variable
                       (make-loop-head (new-label! unit) top #f))
                      (variable-home variable))
                    (fix-variables node))))
    (with-join target next unit
      (lambda (next)
        (generate! (fix-body node) target next unit top)
        (for-each (lambda (head abstraction)
                    (place-label! unit (loop-head-label head))
                    (set-loop-head-placed! head #t)
                    (generate! (abstraction-body abstraction) target next unit
                               (bind-slots! (abstraction-parameters abstraction)
                                            top unit)))
                  heads
                  (fix-abstractions node))))))
