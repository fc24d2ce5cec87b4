;;; The list procedures that the compiler itself needs.  None of them mutates a
;;; pair, so a continuation captured in one can be entered again.
;;;
;;; Each loop has its usual case first, where the test falls through to it.

(define unspecified (%table-set! (%make-eqv-table) #f #f))

(define (identity x) x)

;; From a procedure that `define-traversal' made to its clauses, which the
;; compiler may inline: see traversals.scm.
(define traversals (%make-eqv-table))

(define (check-procedure who object)
  (unless (procedure? object) (fail who "not a procedure" object)))

(define (check-size who object)
  (unless (and (exact-integer? object) (>= object 0))
    (fail who "not a valid size" object)))

(define (check-list-end who rest items)
  (unless (null? rest) (fail who "not a proper list" items)))

(define (check-list-ends who xs ys)
  (unless (or (null? xs) (null? ys))
    (fail who "not a proper list" (if (pair? xs) ys xs))))

(define-traversal map
  ((f items)
   (let walk ((results '()) (rest items))
     (if (pair? rest)
         (walk (cons (f (car rest)) results) (cdr rest))
         (begin (check-list-end 'map rest items) (reverse results)))))
  ((f xs ys)
   (let walk ((results '()) (xs xs) (ys ys))
     (cond ((and (pair? xs) (pair? ys))
            (walk (cons (f (car xs) (car ys)) results) (cdr xs) (cdr ys)))
           (else (check-list-ends 'map xs ys) (reverse results)))))
  ((f items . others)
   (let walk ((results '()) (lists (cons items others)))
     (let ((arguments (%cars 'map lists '())))
       (if arguments
           (walk (cons (apply f arguments) results) (%cdrs lists))
           (reverse results))))))

(define-traversal for-each
  ((f items)
   (let walk ((rest items))
     (if (pair? rest)
         (begin (f (car rest)) (walk (cdr rest)))
         (check-list-end 'for-each rest items))))
  ((f xs ys)
   (let walk ((xs xs) (ys ys))
     (cond ((and (pair? xs) (pair? ys))
            (f (car xs) (car ys))
            (walk (cdr xs) (cdr ys)))
           (else (check-list-ends 'for-each xs ys)))))
  ((f items . others)
   (let walk ((lists (cons items others)))
     (let ((arguments (%cars 'for-each lists '())))
       (when arguments
         (apply f arguments)
         (walk (%cdrs lists)))))))

(define-traversal fold
  ((f seed items)
   (let walk ((seed seed) (rest items))
     (if (pair? rest)
         (walk (f (car rest) seed) (cdr rest))
         (begin (check-list-end 'fold rest items) seed))))
  ((f seed xs ys)
   (let walk ((seed seed) (xs xs) (ys ys))
     (if (and (pair? xs) (pair? ys))
         (walk (f (car xs) (car ys) seed) (cdr xs) (cdr ys))
         (begin (check-list-ends 'fold xs ys) seed))))
  ((f seed items . others)
   (let walk ((seed seed) (lists (cons items others)))
     (let ((arguments (%cars 'fold lists (list seed))))
       (if arguments (walk (apply f arguments) (%cdrs lists)) seed)))))

(define-traversal fold-right
  ((f seed items)
   (unless (list? items) (fail 'fold-right "not a proper list" items))
   (let walk ((seed seed) (rest (reverse items)))
     (if (pair? rest) (walk (f (car rest) seed) (cdr rest)) seed)))
  ((f seed items . others)
   (let walk ((lists (cons items others)))
     (if (%cars 'fold-right lists '())
         (apply f (%cars 'fold-right lists (list (walk (%cdrs lists)))))
         seed))))

(define-traversal filter
  ((keep? items)
   (let walk ((kept '()) (rest items))
     (if (pair? rest)
         (if (keep? (car rest))
             (walk (cons (car rest) kept) (cdr rest))
             (walk kept (cdr rest)))
         (begin (check-list-end 'filter rest items) (reverse kept))))))

(define (first-matching-pair who match? items)
  (let walk ((rest items))
    (if (pair? rest)
        (if (match? (car rest)) rest (walk (cdr rest)))
        (begin (check-list-end who rest items) #f))))

(define (find-tail match? items) (first-matching-pair 'find-tail match? items))

(define-traversal find
  ((match? items)
   (let walk ((rest items))
     (if (pair? rest)
         (if (match? (car rest)) (car rest) (walk (cdr rest)))
         (begin (check-list-end 'find rest items) #f)))))

;; Apply F to each row of LISTS until STOP? holds of its result, and return the
;; last result, or EMPTY if there is no row.
(define (scan-rows who f lists stop? empty)
  (let walk ((row (%cars who lists '())) (lists lists))
    (if row
        (let* ((lists (%cdrs lists)) (next (%cars who lists '())))
          (if next
              (let ((result (apply f row)))
                (if (stop? result) result (walk next lists)))
              (apply f row)))
        empty)))

;; `any' and `every' make their last call a tail call.
(define-traversal any
  ((f items)
   (let walk ((rest items))
     (if (pair? rest)
         (let ((next (cdr rest)))
           (if (not (null? next))
               (or (f (car rest)) (walk next))
               (f (car rest))))
         (begin (check-list-end 'any rest items) #f))))
  ((f items . others) (scan-rows 'any f (cons items others) identity #f)))

(define-traversal every
  ((f items)
   (let walk ((rest items))
     (if (pair? rest)
         (let ((next (cdr rest)))
           (if (not (null? next))
               (and (f (car rest)) (walk next))
               (f (car rest))))
         (begin (check-list-end 'every rest items) #t))))
  ((f items . others) (scan-rows 'every f (cons items others) not #t)))

(define (append-map f items . others)
  (apply append (apply map f items others)))

;; Whether X is so small that x + x * x is a fixnum.
(define (small-integer? x)
  (and (exact-integer? x) (< -1000000000 x 1000000000)))

(define iota
  (case-lambda
    ((count) (iota count 0 1))
    ((count start) (iota count start 1))
    ((count start step)
     (check-size 'iota count)
     (if (and (small-integer? count)
              (small-integer? start)
              (small-integer? step))
         (%iota count start step)
         (let build ((i (- count 1)) (numbers '()))
           (if (< i 0)
               numbers
               (build (- i 1) (cons (+ start (* i step)) numbers))))))))

;; PRIMITIVE under the NAME that its errors should give.
(define (renamed-primitive primitive name) (%instantiate primitive name))

(define equal-member (renamed-primitive %member 'member))
(define equal-assoc (renamed-primitive %assoc 'assoc))

(define member
  (case-lambda
    ((key items) (equal-member key items))
    ((key items same?)
     (first-matching-pair 'member (lambda (item) (same? key item)) items))))

(define assoc
  (case-lambda
    ((key entries) (equal-assoc key entries))
    ((key entries same?)
     (let* ((match? (lambda (entry) (same? key (car entry))))
            (pair (first-matching-pair 'assoc match? entries)))
       (and pair (car pair))))))
