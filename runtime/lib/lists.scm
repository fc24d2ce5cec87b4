;;; The list procedures that the compiler itself needs.  None of them mutates a
;;; pair, so a continuation captured in one can be entered again.

(define unspecified (%table-set! (%make-eqv-table) #f #f))

(define (identity x) x)

(define (check-list-end who rest items)
  (unless (null? rest) (fail who "not a proper list" items)))

(define map
  (case-lambda
    ((f items)
     (let walk ((results '()) (rest items))
       (if (pair? rest)
           (walk (cons (f (car rest)) results) (cdr rest))
           (begin (check-list-end 'map rest items) (reverse results)))))
    ((f xs ys)
     (let walk ((results '()) (xs xs) (ys ys))
       (cond ((and (pair? xs) (pair? ys))
              (walk (cons (f (car xs) (car ys)) results) (cdr xs) (cdr ys)))
             (else (%cars 'map (list xs ys) '()) (reverse results)))))
    ((f items . others)
     (let walk ((results '()) (lists (cons items others)))
       (let ((arguments (%cars 'map lists '())))
         (if arguments
             (walk (cons (apply f arguments) results) (%cdrs lists))
             (reverse results)))))))

(define for-each
  (case-lambda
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
             (else (%cars 'for-each (list xs ys) '()) unspecified))))
    ((f items . others)
     (let walk ((lists (cons items others)))
       (let ((arguments (%cars 'for-each lists '())))
         (when arguments
           (apply f arguments)
           (walk (%cdrs lists))))))))

(define fold
  (case-lambda
    ((f seed items)
     (let walk ((seed seed) (rest items))
       (if (pair? rest)
           (walk (f (car rest) seed) (cdr rest))
           (begin (check-list-end 'fold rest items) seed))))
    ((f seed items . others)
     (let walk ((seed seed) (lists (cons items others)))
       (let ((arguments (%cars 'fold lists (list seed))))
         (if arguments (walk (apply f arguments) (%cdrs lists)) seed))))))

(define (spread f) (lambda (arguments) (apply f arguments)))

(define fold-right
  (case-lambda
    ((f seed items) (fold f seed (reverse items)))
    ((f seed items . others)
     (fold-right (lambda (row seed) (apply f (append row (list seed))))
                 seed
                 (apply map list items others)))))

(define (filter keep? items)
  (let walk ((kept '()) (rest items))
    (cond ((not (pair? rest))
           (check-list-end 'filter rest items)
           (reverse kept))
          ((keep? (car rest)) (walk (cons (car rest) kept) (cdr rest)))
          (else (walk kept (cdr rest))))))

(define (find-tail match? items)
  (let walk ((rest items))
    (cond ((not (pair? rest)) (check-list-end 'find-tail rest items) #f)
          ((match? (car rest)) rest)
          (else (walk (cdr rest))))))

(define (find match? items)
  (let ((tail (find-tail match? items)))
    (and tail (car tail))))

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

(define any
  (case-lambda
    ((f items)
     (let walk ((rest items))
       (cond ((not (pair? rest)) (check-list-end 'any rest items) #f)
             ((null? (cdr rest)) (f (car rest)))
             (else (or (f (car rest)) (walk (cdr rest)))))))
    ((f items . others) (scan-rows 'any f (cons items others) identity #f))))

(define every
  (case-lambda
    ((f items)
     (let walk ((rest items))
       (cond ((not (pair? rest)) (check-list-end 'every rest items) #t)
             ((null? (cdr rest)) (f (car rest)))
             (else (and (f (car rest)) (walk (cdr rest)))))))
    ((f items . others) (scan-rows 'every f (cons items others) not #t))))

(define (append-map f items . others)
  (apply append (apply map f items others)))

(define (append-reverse items tail) (fold cons tail items))

(define iota
  (case-lambda
    ((count) (iota count 0 1))
    ((count start) (iota count start 1))
    ((count start step)
     (unless (and (exact-integer? count) (>= count 0))
       (fail 'iota "not a valid size" count))
     (let build ((i (- count 1)) (numbers '()))
       (if (< i 0)
           numbers
           (build (- i 1) (cons (+ start (* i step)) numbers)))))))

(define member
  (case-lambda
    ((key items) (%member key items))
    ((key items same?) (find-tail (lambda (item) (same? key item)) items))))

(define assoc
  (case-lambda
    ((key entries) (%assoc key entries))
    ((key entries same?)
     (find (lambda (entry) (same? key (car entry))) entries))))
