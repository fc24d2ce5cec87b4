;;; From the definitions of a body to nested blocks and fixes.
;;;
;;; Definitions are split into the strongly connected components of their uses
;;; of each other, as in Ghuloum and Dybvig's "Fixing Letrec (reloaded)".  Only
;;; a value that may be needed before it is computed then needs a box.

;; VARIABLE is false for an expression among the definitions.  GROUP is a pair
;; that the definitions of one body share, whose car is the one being expanded.
(define-record-type definition
  (new-definition variable group node uses position number)
  definition?
  (variable definition-variable)
  (group definition-group)
  (node definition-node set-definition-node!)
  (uses definition-uses set-definition-uses!)
  (position definition-position)
  ;; For Tarjan's algorithm: false, the order of visiting, or done.
  (number definition-number set-definition-number!))

(define (add-use! user used)
  (set-definition-uses! user (cons used (definition-uses user))))

;; Count a reference to VARIABLE, and return its node.
(define (reference variable)
  (set-variable-references! variable (+ (variable-references variable) 1))
  (let ((used (variable-definition variable)))
    (when (and used (car (definition-group used)))
      (add-use! (car (definition-group used)) used)))
  variable)

(define (procedure-definition? definition)
  (and (abstraction? (definition-node definition))
       (definition-variable definition)
       (not (variable-assigned? (definition-variable definition)))))

(define (value-definition? definition) (not (procedure-definition? definition)))

;; A depth-first search in progress.  STACK holds the definitions that are
;; visited but in no component yet, and COUNT is how many have been visited.
(define-record-type search (make-search stack count components) search?
  (stack search-stack set-search-stack!)
  (count search-count set-search-count!)
  (components search-components set-search-components!))

;; Return the components, each before those that it uses.
(define (components definitions)
  (let ((search (make-search '() 0 '())))
    (visit-all! definitions 0 search)
    (search-components search)))

;; Return LOWEST, or any lower number on the stack that DEFINITIONS lead to.
(define (visit-all! definitions lowest search)
  (if (null? definitions)
      lowest
      (let ((reached (or (definition-number (car definitions))
                         (visit! (car definitions) search))))
        (visit-all! (cdr definitions)
                    (if (eq? reached 'done) lowest (min reached lowest))
                    search))))

(define (visit! definition search)
  (let ((number (search-count search)) (below (search-stack search)))
    (set-definition-number! definition number)
    (set-search-count! search (+ number 1))
    (set-search-stack! search (cons definition below))
    (let ((reached (visit-all! (definition-uses definition) number search)))
      (when (= reached number) (close-component! below search))
      reached)))

;; Make a component of the definitions on the stack above BELOW.
(define (close-component! below search)
  (let collect ((stack (search-stack search)) (members '()))
    (cond ((eq? stack below)
           (set-search-stack! search below)
           (set-search-components! search
                                   (cons members (search-components search))))
          (else (set-definition-number! (car stack) 'done)
                (collect (cdr stack) (cons (car stack) members))))))

(define (insert-definition new sorted)
  (if (or (null? sorted)
          (< (definition-position new) (definition-position (car sorted))))
      (cons new sorted)
      (cons (car sorted) (insert-definition new (cdr sorted)))))

(define (bind-procedures definitions body)
  (if (null? definitions)
      body
      (make-fix (map definition-variable definitions)
                (map definition-node definitions)
                body)))

;; Bind VARIABLES around BODY, which will assign them their first values.
(define (bind-unset variables body)
  (for-each (lambda (variable)
              (set-variable-assigned! variable #t)
              (set-variable-checked! variable #t))
            variables)
  (make-block variables
              (map (lambda (variable) (make-constant (%unbound))) variables)
              body))

(define (initialise definition body)
  (make-sequence (if (definition-variable definition)
                     (make-assignment (definition-variable definition)
                                      (definition-node definition)
                                      #t)
                     (definition-node definition))
                 body))

(define (bind-component members body)
  (let ((first (car members)))
    (cond ((every procedure-definition? members) (bind-procedures members body))
          ((or (pair? (cdr members)) (memq first (definition-uses first)))
           (let ((others (fold insert-definition
                               '()
                               (filter value-definition? members)))
                 (procedures (filter procedure-definition? members)))
             (bind-unset (filter identity (map definition-variable others))
                         (bind-procedures
                          procedures
                          (fold-right initialise body others)))))
          ((definition-variable first)
           (make-block (list (definition-variable first))
                       (list (definition-node first))
                       body))
          (else (initialise first body)))))

;; Return the node of a letrec*.  The thunks in EXPANDERS give the values of
;; VARIABLES, and the thunk EXPAND-BODY the body.
(define (make-letrec* variables expanders expand-body)
  (let* ((group (list #f))
         (definitions
           (map (lambda (variable position)
                  (let ((new
                         (new-definition variable group #f '() position #f)))
                    (when variable (set-variable-definition! variable new))
                    new))
                variables (iota (length variables)))))
    (for-each (lambda (definition expand)
                (set-car! group definition)
                (set-definition-node! definition (expand)))
              definitions expanders)
    (set-car! group #f)
    (let ((body (expand-body)))
      ;; Values are computed in order, so each uses the one before.
      (fold (lambda (definition previous)
              (when previous (add-use! definition previous))
              definition)
            #f
            (filter value-definition? definitions))
      (fold bind-component body (components definitions)))))
