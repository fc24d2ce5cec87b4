;;; The library (cbc vm): plain code as data, and a disassembler.
;;;
;;; In a listing an instruction is a list of its name and any count.  Its
;;; constant, its variable's name or its location follows as an element of its
;;; own.  A location is an index into the listing.

;; The elements for an instruction of the assembler, which REST follows.  A
;; label stands in for a location, wrapped in a cell.
(define (instruction->elements instruction rest)
  (define (location label) (%make-cell label #f))
  (define (printable operand)
    (if (%cell? operand) (%cell-name operand) operand))
  (let ((name (car instruction)))
    (case name
      ((CONST) `((CONST) ,(cadr instruction)))
      ((PUSH) '((PUSH)))
      ((GREF) `((GREF) ,(%cell-name (cadr instruction))))
      ((CALL TAIL-CALL) `((,name ,(caddr instruction))))
      ((BF jump) `((,name) ,(location (cadr instruction))))
      ((PRE-CALL)
       (let ((call (find (lambda (item)
                           (and (headed-by? item 'CALL)
                                (= (cadddr item) (cadr instruction))))
                         rest)))
         `((PRE-CALL ,(caddr call)) ,(location (caddr instruction)))))
      (else (list (map printable instruction))))))

(define (vm-code form)
  (start-compiling! #f #f)
  (let* ((items (reverse (scan form the-interaction-environment '())))
         (thunk
          (make-abstraction #f '() #f (make-sequence* (map item->node items))))
         (locations (%make-eqv-table)))
    (let walk ((rest (reverse (unit-listing
                               (generate-unit thunk #f generate-plain))))
               (elements '())
               (count 0))
      (cond ((null? rest)
             (map (lambda (element)
                    (if (%cell? element)
                        (%table-ref locations (%cell-name element) #f)
                        element))
                  (reverse elements)))
            ((pair? (car rest))
             (let ((new (instruction->elements (car rest) (cdr rest))))
               (walk (cdr rest)
                     (append-reverse new elements)
                     (+ count (length new)))))
            (else (%table-set! locations (car rest) count)
                  (walk (cdr rest) elements count))))))

;; A frame that PRE-CALL has started and CALL has not yet finished.
(define-record-type pending-call (make-pending-call slot count location)
  pending-call?
  (slot pending-slot)
  (count pending-count)
  (location pending-location))

;; Check LISTING by following the depth of its stack, and return it in the
;; assembler's form.  Locations serve as labels.
(define (checked-listing listing)
  (let walk ((rest listing) (index 0) (top 1) (pending '()) (code '()))
    (define (reject message) (fail 'vm-run message index (car rest)))
    (define (operand valid?)
      (if (and (pair? (cdr rest)) (valid? (cadr rest)))
          (cadr rest)
          (reject "missing or invalid operand at index")))
    (define (go size top pending . items)
      (walk (list-tail rest size)
            (+ index size)
            top
            pending
            (append-reverse items code)))
    (define (leave instruction)
      (when (pair? pending) (reject "a PRE-CALL lacks its CALL at index"))
      (go 1 1 '() instruction))
    (define (finish-call count)
      (when (null? pending) (reject "CALL without PRE-CALL at index"))
      (let* ((call (car pending)) (slot (pending-slot call)))
        (unless (= count (pending-count call) (- top slot 2))
          (reject "CALL, PRE-CALL and the values pushed disagree at index"))
        (unless (= (pending-location call) (+ index 1))
          (reject "PRE-CALL's location does not follow the CALL at index"))
        (go 1
            slot
            (cdr pending)
            `(CALL ,(+ slot 1) ,count ,slot ,slot)
            (+ index 1))))
    (if (null? rest)
        (if (and (pair? code)
                 (or (headed-by? (car code) 'RET)
                     (headed-by? (car code) 'TAIL-CALL)))
            (reverse code)
            (fail 'vm-run "the listing does not end with RET"))
        (let ((count (instruction-count (car rest))))
          (case (and count (caar rest))
            ((CONST) (go 2 top pending `(CONST ,(operand list))))
            ((PUSH) (go 1 (+ top 1) pending `(PUSH ,top)))
            ((GREF)
             (let ((cell (lookup (operand symbol?)
                                 the-interaction-environment)))
               (unless (%cell? cell) (reject "not a variable after index"))
               (go 2 top pending `(GREF ,cell))))
            ((PRE-CALL)
             (let ((location (operand exact-integer?)))
               (go 2
                   (+ top 2)
                   (cons (make-pending-call top count location) pending)
                   `(PRE-CALL ,top ,location))))
            ((CALL) (finish-call count))
            ((TAIL-CALL)
             (when (>= count top) (reject "too few values pushed at index"))
             (leave `(TAIL-CALL ,(- top count 1) ,count)))
            ((RET) (leave '(RET)))
            (else (reject "invalid instruction at index")))))))

;; The count of a well-formed instruction, zero if it takes none, or false.
(define (instruction-count element)
  (and (pair? element)
       (if (memq (car element) '(PRE-CALL CALL TAIL-CALL))
           (and (list? element) (= (length element) 2)
                (exact-integer? (cadr element)) (>= (cadr element) 0)
                (cadr element))
           (and (null? (cdr element)) 0))))

(define (vm-run listing)
  (unless (list? listing) (fail 'vm-run "not a listing" listing))
  ((%assemble 'listing
              0
              #f
              (cons `(CONST ,unspecified) (checked-listing listing)))))

(define (write-instruction offset mode name . operands)
  (let ((number (number->string offset)))
    (write-string (make-string (max 0 (- 5 (string-length number))) #\space))
    (write-string number)
    (write-string (if (eq? mode 'fused) " + " "   "))
    (display name)
    (for-each (lambda (operand) (write-char #\space) (write operand)) operands)
    (when (eq? mode 'redefined) (write-string "  ; redefined, now a call"))
    (newline)))

(define (disassemble procedure)
  (check-procedure 'disassemble procedure)
  (let ((instructions (%instructions procedure)))
    (write procedure)
    (newline)
    (for-each (lambda (line) (apply write-instruction line)) instructions)
    (for-each disassemble
              (if (%instance? procedure %case-lambda)
                  (%procedure-data procedure)
                  (filter-map (lambda (line)
                                (and (eq? (caddr line) 'closure) (cadddr line)))
                              instructions)))))
