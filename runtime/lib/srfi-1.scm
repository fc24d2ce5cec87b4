;;; SRFI 1, beyond what lists.scm and C provide.  The linear-update procedures
;;; are allowed to leave their arguments alone, and here all but append! do.

(define (xcons rest first) (cons first rest))

(define (list-tabulate count f) (map f (iota count)))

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

(define (take items count)
  (unless (and (exact-integer? count) (>= count 0))
    (fail 'take "not a valid size" count))
  (let walk ((items items) (left count))
    (cond ((= left 0) '())
          ((pair? items) (cons (car items) (walk (cdr items) (- left 1))))
          (else (fail 'take "index out of range" count)))))

(define drop list-tail)
(define (take-right items count) (drop items (- (spine-length items) count)))
(define (drop-right items count) (take items (- (spine-length items) count)))
(define (split-at items count) (values (take items count) (drop items count)))

(define (last-pair items)
  (if (pair? (cdr items)) (last-pair (cdr items)) items))

(define (last items) (car (last-pair items)))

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

(define (count match? items . others)
  (if (null? others)
      (fold (lambda (item total) (if (match? item) (+ total 1) total)) 0 items)
      (count identity (apply map match? items others))))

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
  (if (null-list? items) empty (fold f (car items) (cdr items))))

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

(define (filter-map f items . others)
  (filter identity (apply map f items others)))

;;; Filtering and searching.

(define (negation match?) (lambda (item) (not (match? item))))

(define (remove drop? items) (filter (negation drop?) items))

(define (partition match? items)
  (let walk ((items items) (in '()) (out '()))
    (cond ((null-list? items) (values (reverse in) (reverse out)))
          ((match? (car items)) (walk (cdr items) (cons (car items) in) out))
          (else (walk (cdr items) in (cons (car items) out))))))

(define (span match? items)
  (let walk ((items items) (prefix '()))
    (if (and (pair? items) (match? (car items)))
        (walk (cdr items) (cons (car items) prefix))
        (values (reverse prefix) items))))

(define (break match? items) (span (negation match?) items))

(define (take-while match? items)
  (let-values (((prefix rest) (span match? items))) prefix))

(define (drop-while match? items) (or (find-tail (negation match?) items) '()))

(define (list-index match? items . others)
  (let walk ((lists (cons items others)) (index 0))
    (let ((row (%cars 'list-index lists '())))
      (and row
           (if (apply match? row) index (walk (%cdrs lists) (+ index 1)))))))

(define (equivalence-in options) (if (pair? options) (car options) equal?))

(define (delete key items . options)
  (let ((same? (equivalence-in options)))
    (remove (lambda (item) (same? key item)) items)))

(define (delete-duplicates items . options)
  (let* ((same? (equivalence-in options)) (seen (make-native-table same?)))
    (if seen
        (filter (lambda (item)
                  (and (not (%table-ref seen item #f))
                       (%table-set! seen item #t)))
                items)
        (reverse (fold (lambda (item kept)
                         (if (any (lambda (earlier) (same? earlier item)) kept)
                             kept
                             (cons item kept)))
                       '()
                       items)))))

;;; Association lists.

(define (alist-cons key datum alist) (cons (cons key datum) alist))

(define (alist-copy alist)
  (map (lambda (entry) (if (pair? entry) (cons (car entry) (cdr entry)) entry))
       alist))

(define (alist-delete key alist . options)
  (let ((same? (equivalence-in options)))
    (remove (lambda (entry) (same? key (car entry))) alist)))

;;; Lists as sets.

(define (flip same?) (lambda (a b) (same? b a)))

(define (subset? same? a b) (every (lambda (item) (member item b same?)) a))

(define (lset<= same? . sets)
  (or (null? sets)
      (and (every (lambda (a b) (subset? same? a b)) sets (cdr sets)) #t)))

(define (lset= same? . sets)
  (and (apply lset<= same? sets) (apply lset<= (flip same?) (reverse sets))))

(define (lset-adjoin same? set . items)
  (fold (lambda (item set)
          (if (member item set (flip same?)) set (cons item set)))
        set
        items))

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
