;;; SRFI 1, beyond what lists.scm and C provide.  The linear-update procedures
;;; are allowed to leave their arguments alone, and here all but append! do.

;; Fold NEXT, an expression of ITEM and SEED, over ITEMS.  As a macro, it costs
;; no call of a closure for each item.
(define-syntax fold-over
  (syntax-rules ()
    ((_ who (item items) (seed initial) next)
     (let walk ((seed initial) (rest items))
       (if (pair? rest)
           (walk (let ((item (car rest))) next) (cdr rest))
           (begin (check-list-end 'who rest items) seed))))))

;; ITEMS without each ITEM of which TEST holds.
(define-syntax without
  (syntax-rules ()
    ((_ who (item items) test)
     (let walk ((kept '()) (rest items))
       (if (pair? rest)
           (let ((item (car rest)))
             (if (not test)
                 (walk (cons item kept) (cdr rest))
                 (walk kept (cdr rest))))
           (begin (check-list-end 'who rest items) (reverse kept)))))))

;;; Constructors and predicates.

(define (xcons rest first) (cons first rest))

(define (list-tabulate count f)
  (check-size 'list-tabulate count)
  (do ((items '() (cons (f i) items)) (i 0 (+ i 1)))
      ((= i count) (reverse items))))

(define (circular-list first . rest)
  (let ((items (cons first rest)))
    (set-cdr! (last-pair items) items)
    items))

(define proper-list? list?)
(define (circular-list? x) (not (spine-length x)))
(define (dotted-list? x) (not (or (list? x) (circular-list? x))))
(define (not-pair? x) (not (pair? x)))

(define (null-list? x)
  (if (pair? x) #f (or (null? x) (fail 'null-list? "not a proper list" x))))

(define (list= same? . lists)
  (or (null? lists)
      (every (lambda (a b) (and (= (length a) (length b)) (every same? a b) #t))
             lists (cdr lists))))

;;; Selectors.

(define first car)
(define second cadr)
(define third caddr)
(define fourth cadddr)
(define (fifth x) (list-ref x 4))
(define (sixth x) (list-ref x 5))
(define (seventh x) (list-ref x 6))
(define (eighth x) (list-ref x 7))
(define (ninth x) (list-ref x 8))
(define (tenth x) (list-ref x 9))

(define (car+cdr pair) (values (car pair) (cdr pair)))

;; How many of ITEMS come before the last COUNT.
(define (count-before who items count)
  (check-size who count)
  (let ((size (or (spine-length items) (fail who "not a finite list" items))))
    (if (<= count size) (- size count) (fail who "index out of range" count))))

(define drop (renamed-primitive list-tail 'drop))

(define (take-right items count)
  (drop items (count-before 'take-right items count)))

(define (drop-right items count)
  (take items (count-before 'drop-right items count)))

(define (split-at items count) (values (take items count) (drop items count)))

(define (last items)
  (if (pair? items) (car (last-pair items)) (fail 'last "not a pair" items)))

;;; Miscellaneous.

(define (length+ items) (and (spine-length items) (length items)))

(define (concatenate lists) (apply append lists))

(define (append! . lists)
  (reduce-right
   (lambda (items rest)
     (if (null? items) rest (begin (set-cdr! (last-pair items) rest) items)))
   '()
   lists))

(define (zip items . others) (apply map list items others))

(define (unzip lists count)
  (apply values (map (lambda (i) (map (lambda (row) (list-ref row i)) lists))
                     (iota count))))

(define (unzip1 lists) (unzip lists 1))
(define (unzip2 lists) (unzip lists 2))
(define (unzip3 lists) (unzip lists 3))
(define (unzip4 lists) (unzip lists 4))
(define (unzip5 lists) (unzip lists 5))

(define-traversal count
  ((match? items)
   (fold-over count (item items) (sum 0) (if (match? item) (+ sum 1) sum)))
  ((match? items . others) (count identity (apply map match? items others))))

;;; Folding, unfolding and mapping.

(define (pair-fold f seed items . others)
  (let walk ((seed seed) (lists (cons items others)))
    (if (every pair? lists)
        (let ((next (%cdrs lists)))
          (walk (apply f (append lists (list seed))) next))
        seed)))

(define (pair-fold-right f seed items . others)
  (let walk ((lists (cons items others)))
    (if (every pair? lists)
        (apply f (append lists (list (walk (%cdrs lists)))))
        seed)))

(define (pair-for-each f items . others)
  (let walk ((lists (cons items others)))
    (when (every pair? lists)
      (let ((next (%cdrs lists)))
        (apply f lists)
        (walk next)))))

(define (reduce f empty items)
  (if (pair? items)
      (fold f (car items) (cdr items))
      (begin (check-list-end 'reduce items items) empty)))

(define (reduce-right f empty items) (reduce f empty (reverse items)))

(define (unfold stop? element next seed . make-tail)
  (let build ((seed seed))
    (cond ((not (stop? seed))
           (let ((item (element seed))) (cons item (build (next seed)))))
          ((pair? make-tail) ((car make-tail) seed))
          (else '()))))

(define (unfold-right stop? element next seed . tail)
  (let build ((seed seed) (items (if (pair? tail) (car tail) '())))
    (if (stop? seed)
        items
        (let ((item (element seed))) (build (next seed) (cons item items))))))

(define-traversal filter-map
  ((f items)
   (reverse (fold-over filter-map (item items) (results '())
              (let ((result (f item)))
                (if result (cons result results) results)))))
  ((f items . others) (filter identity (apply map f items others))))

;;; Filtering and searching.

(define (negation match?) (lambda (item) (not (match? item))))

(define-traversal remove
  ((drop? items)
   (without remove (item items) (drop? item))))

(define-traversal partition
  ((match? items)
   (let walk ((in '()) (out '()) (rest items))
     (if (pair? rest)
         (if (match? (car rest))
             (walk (cons (car rest) in) out (cdr rest))
             (walk in (cons (car rest) out) (cdr rest)))
         (begin (check-list-end 'partition rest items)
                (values (reverse in) (reverse out)))))))

(define (span match? items)
  (let walk ((prefix '()) (rest items))
    (if (and (pair? rest) (match? (car rest)))
        (walk (cons (car rest) prefix) (cdr rest))
        (values (reverse prefix) rest))))

(define (break match? items) (span (negation match?) items))

(define (take-while match? items)
  (let-values (((prefix rest) (span match? items))) prefix))

(define (drop-while match? items)
  (or (first-matching-pair 'drop-while (negation match?) items) '()))

(define-traversal list-index
  ((match? items)
   (let walk ((index 0) (rest items))
     (if (pair? rest)
         (if (match? (car rest)) index (walk (+ index 1) (cdr rest)))
         (begin (check-list-end 'list-index rest items) #f))))
  ((match? items . others)
   (let walk ((index 0) (lists (cons items others)))
     (let ((row (%cars 'list-index lists '())))
       (and row
            (if (apply match? row) index (walk (+ index 1) (%cdrs lists))))))))

(define delete
  (case-lambda
    ((key items) (without delete (item items) (equal? key item)))
    ((key items same?) (without delete (item items) (same? key item)))))

;; A standard equivalence lets a table find the duplicates in linear time.
(define delete-duplicates
  (case-lambda
    ((items) (delete-duplicates items equal?))
    ((items same?)
     (let ((seen (make-native-table same?)))
       (if seen
           (without delete-duplicates (item items)
             (or (%table-ref seen item #f)
                 (begin (%table-set! seen item #t) #f)))
           (reverse (fold-over delete-duplicates (item items) (kept '())
                      (adjoin same? kept item))))))))

;; Add ITEM to SET, unless SAME? holds of an element and it.
(define (adjoin same? set item)
  (let search ((rest set))
    (if (pair? rest)
        (if (same? (car rest) item) set (search (cdr rest)))
        (begin (check-list-end 'lset-adjoin rest set) (cons item set)))))

;;; Association lists.

(define (alist-cons key datum alist) (cons (cons key datum) alist))

(define (alist-copy alist)
  (map (lambda (entry) (if (pair? entry) (cons (car entry) (cdr entry)) entry))
       alist))

(define alist-delete
  (case-lambda
    ((key alist) (alist-delete key alist equal?))
    ((key alist same?)
     (without alist-delete (entry alist) (same? key (car entry))))))

;;; Lists as sets.

(define (flip same?) (lambda (a b) (same? b a)))

(define (subset? same? a b) (every (lambda (item) (member item b same?)) a))

(define (lset<= same? . sets)
  (or (null? sets)
      (and (every (lambda (a b) (subset? same? a b)) sets (cdr sets)) #t)))

(define (lset= same? . sets)
  (and (apply lset<= same? sets) (apply lset<= (flip same?) (reverse sets))))

(define (lset-adjoin same? set . items)
  (fold (lambda (item set) (adjoin same? set item)) set items))

(define (lset-union same? . sets)
  (reduce (lambda (set union)
            (if (null? union) set (apply lset-adjoin same? union set)))
          '()
          sets))

(define (lset-intersection same? set . others)
  (filter (lambda (item)
            (every (lambda (other) (member item other same?)) others))
          set))

(define (lset-diff+intersection same? set . others)
  (partition (lambda (item)
               (not (any (lambda (other) (member item other same?)) others)))
             set))

(define (lset-difference same? set . others)
  (let-values (((difference common)
                (apply lset-diff+intersection same? set others)))
    difference))

(define (lset-xor same? . sets)
  (reduce (lambda (b a)
            (append-reverse (lset-difference same? b a)
                            (lset-difference same? a b)))
          '()
          sets))

(define-syntax define-synonyms
  (syntax-rules ()
    ((_ (new old) ...) (begin (define new old) ...))))

(define-synonyms
  (take! take) (drop-right! drop-right) (split-at! split-at)
  (concatenate! concatenate) (reverse! reverse) (append-reverse! append-reverse)
  (append-map! append-map) (map! map) (map-in-order map) (filter! filter)
  (partition! partition) (remove! remove) (take-while! take-while) (span! span)
  (break! break) (delete! delete) (delete-duplicates! delete-duplicates)
  (alist-delete! alist-delete) (lset-union! lset-union)
  (lset-intersection! lset-intersection) (lset-difference! lset-difference)
  (lset-xor! lset-xor) (lset-diff+intersection! lset-diff+intersection))
