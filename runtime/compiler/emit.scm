;;; What both code generators share: listings, variables and closures.
;;;
;;; A frame's slot 0 holds the running procedure, and its arguments follow.
;;; Throughout, TOP is the first slot that is free for temporary use.

;; A procedure that is being compiled.  SELF is the variable that always holds
;; it, or false.  FREE lists its free variables as they are met, last first, and
;; INDICES is a dictionary of their positions in the closure.
;; GENERATE makes the code for a body: (generate node unit top).
;; INLINED has a pair of an abstraction and the place of its call for each one
;; that is being inlined, innermost first.  POSTPONED lists thunks that add
;; rarely used code at the end.
(define-record-type unit
  (make-unit abstraction self generate listing labels free indices inlined
             postponed)
  unit?
  (abstraction unit-abstraction)
  (self unit-self)
  (generate unit-generate)
  (listing unit-listing set-unit-listing!)
  (labels unit-labels set-unit-labels!)
  (free unit-free set-unit-free!)
  (indices unit-indices set-unit-indices!)
  (inlined unit-inlined set-unit-inlined!)
  (postponed unit-postponed set-unit-postponed!))

;; Add an item to the listing: see vm/assemble.c.
(define (emit! unit item)
  (set-unit-listing! unit (cons item (unit-listing unit))))

;; The place of inlined code is a list: the place within the procedure, its
;; name, and the place of its call, which may be inlined in turn.
(define (note! unit place fallback)
  (when (or place fallback)
    (emit! unit (vector (full-place place (unit-inlined unit)) fallback))))

(define (full-place place inlined)
  (if (null? inlined)
      place
      (list place (abstraction-name (caar inlined)) (cdar inlined))))

;; Label zero is the start of the procedure.
(define start-label 0)

(define (new-label! unit)
  (set-unit-labels! unit (+ (unit-labels unit) 1))
  (unit-labels unit))

;; Put LABEL here, and drop a jump to it from just before.
(define (place-label! unit label)
  (set-unit-listing!
   unit
   (cons label
         (let drop ((items (unit-listing unit)))
           (let ((last (car items)))
             (cond ((eq? last start-label) items)
                   ((exact-integer? last) (cons last (drop (cdr items))))
                   ((and (eq? (car last) 'jump) (eq? (cadr last) label))
                    (cdr items))
                   (else items)))))))

;;; A variable's home is a slot of its owner's frame, or a constant node.  See
;;; calls.scm and inline.scm for two more kinds.

(define (settle! variable slot unit)
  (set-variable-owner! variable unit)
  (set-variable-home! variable slot))

;; Make SLOT, which holds its first value, the home of VARIABLE.
(define (bind-slot! variable slot unit)
  (settle! variable slot unit)
  (when (variable-assigned? variable) (emit! unit (list 'box slot slot))))

;; Bind VARIABLES to the slots from FIRST up, and return the next one.
(define (bind-slots! variables first unit)
  (if (null? variables)
      first
      (begin (bind-slot! (car variables) first unit)
             (bind-slots! (cdr variables) (+ first 1) unit))))

(define (free-index! variable unit)
  (let ((free (unit-free unit)) (indices (unit-indices unit)))
    (or (dictionary-ref indices variable)
        (let ((index
               (if (null? free) 0 (+ (dictionary-ref indices (car free)) 1))))
          (set-unit-free! unit (cons variable free))
          (set-unit-indices! unit (dictionary-set! indices variable index))
          index))))

;; The slot of this frame that holds VARIABLE or its box, or false.
(define (own-slot variable unit)
  (cond ((eq? variable (unit-self unit)) 0)
        ((eq? (variable-owner variable) unit) (variable-home variable))
        (else #f)))

;; Return a slot that holds VARIABLE or its box, loading SPARE if need be.
(define (load-home! variable spare unit)
  (or (own-slot variable unit)
      (begin (emit! unit (list 'free (free-index! variable unit) spare))
             spare)))

;; Put the value of VARIABLE in TARGET.
(define (load-variable! variable target unit top)
  (if (variable-assigned? variable)
      (begin (emit! unit (list 'unbox (load-home! variable top unit) target))
             (when (variable-checked? variable)
               (emit! unit
                      (list 'check-bound target (variable-name variable)))))
      (let ((slot (load-home! variable target unit)))
        (unless (= slot target) (emit! unit (list 'move slot target))))))

;; Finish the assignment NODE, whose value is in SLOT.
(define (store! node slot unit top)
  (let ((target (assignment-target node)))
    (if (variable? target)
        (emit! unit (list 'set-box (load-home! target top unit) slot))
        (begin (note! unit (global-place target) #f)
               (emit!
                unit
                (list (if (assignment-defines? node) 'define-global 'set-global)
                      slot
                      (global-cell target)))))))

;;; Procedures.  A closure is flat: it copies its free variables.

(define (required-count abstraction)
  (- (length (abstraction-parameters abstraction))
     (if (abstraction-rest? abstraction) 1 0)))

(define (generate-unit abstraction self generate)
  (let ((unit (make-unit abstraction self generate (list start-label)
                         start-label '() empty-dictionary '() '())))
    (when (abstraction-rest? abstraction)
      (emit! unit (list 'rest (required-count abstraction))))
    (generate (abstraction-body abstraction)
              unit
              (bind-slots! (abstraction-parameters abstraction) 1 unit))
    unit))

;; A procedure with UNIT's code, but without its free variables.
(define (unit->procedure unit)
  (let ((abstraction (unit-abstraction unit)))
    (%assemble (abstraction-name abstraction) (required-count abstraction)
               (abstraction-rest? abstraction) (reverse (unit-listing unit)))))

;; Make a closure of INNER in TARGET.  Variables that are LATER? have no value
;; yet.
(define (emit-closure! inner later? target unit top)
  (let gather ((free (unit-free inner)) (slots '()) (top top))
    (cond ((null? free)
           (emit! unit
                  (if (null? slots)
                      (list 'constant (unit->procedure inner) target)
                      (list 'closure (unit->procedure inner) slots target))))
          ((later? (car free)) (gather (cdr free) (cons 0 slots) top))
          (else (let ((slot (load-home! (car free) top unit)))
                  (gather (cdr free) (cons slot slots) (next-top slot top)))))))

;; The first free slot, once SLOT is in use.
(define (next-top slot top) (if (< slot top) top (+ slot 1)))

(define (generate-closure! abstraction target unit top)
  (emit-closure! (generate-unit abstraction #f (unit-generate unit))
                 (lambda (variable) #f) target unit top))

(define (generate-units fix unit)
  (map (lambda (abstraction self)
         (generate-unit abstraction self (unit-generate unit)))
       (fix-abstractions fix)
       (fix-variables fix)))

;; Bind VARIABLES, from slot TOP up, to closures of the units INNERS, which may
;; refer to each other.  Return the new top.
(define (bind-closures! variables inners unit top)
  (let ((end (bind-slots! variables top unit)))
    (let build ((variables variables) (inners inners))
      (when (pair? variables)
        (let* ((slot (variable-home (car variables)))
               (later? (lambda (variable)
                         (> (or (own-slot variable unit) 0) slot))))
          (emit-closure! (car inners) later? slot unit end)
          (build (cdr variables) (cdr inners))
          (for-each (lambda (free)
                      (when (later? free)
                        (emit! unit
                               (list 'set-free
                                     slot
                                     (free-index! free (car inners))
                                     (variable-home free)))))
                    (unit-free (car inners))))))
    end))
