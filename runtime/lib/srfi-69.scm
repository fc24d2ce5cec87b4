;;; SRFI 69, hash tables.  C's tables serve the standard equivalences directly.
;;; For any other, such a table maps each hash value to an alist.

;; SIZE is false when STORE holds the associations themselves.
(define-record-type hash-table (new-hash-table store size same? hash) hash-table?
  (store hash-table-store)
  (size hash-table-own-size set-hash-table-own-size!)
  (same? hash-table-equivalence-function)
  (hash hash-table-hash-function))

;; Every operation starts with this, so a wrong argument gets a plain message.
(define-syntax size-if-bucketed
  (syntax-rules ()
    ((_ table)
     (if (hash-table? table)
         (hash-table-own-size table)
         (error "not a hash table" table)))))

(define (make-native-table same?)
  (cond ((or (eq? same? equal?) (eq? same? string=?)) (%make-equal-table))
        ((or (eq? same? eqv?) (eq? same? eq?)) (%make-eqv-table))
        (else #f)))

(define (bounded code bound) (if (pair? bound) (modulo code (car bound)) code))

(define (hash object . bound) (bounded (%hash object) bound))
(define string-hash hash)
(define (string-ci-hash text . bound)
  (bounded (%hash (string-foldcase text)) bound))

;; Addresses change and contents may, so neither can be used here.
(define (hash-by-identity object . bound)
  (bounded
   (if (or (symbol? object) (number? object) (char? object)) (%hash object) 0)
   bound))

(define (default-hash same?)
  (cond ((eq? same? string-ci=?) string-ci-hash)
        ((or (eq? same? eq?) (eq? same? eqv?)) hash-by-identity)
        ((eq? same? char-ci=?)
         (lambda (c . bound) (apply hash (char-foldcase c) bound)))
        ((eq? same? =)
         (lambda (n . bound) (apply hash (+ (inexact n) 0.0) bound)))
        (else hash)))

(define make-hash-table
  (case-lambda
    (() (make-hash-table equal?))
    ((same?) (make-hash-table same? (default-hash same?)))
    ((same? hash . ignored)
     (unless (and (procedure? same?) (procedure? hash))
       (fail 'make-hash-table
             "not a procedure"
             (if (procedure? same?) hash same?)))
     (let ((native (make-native-table same?)))
       (new-hash-table (or native (%make-eqv-table))
                       (if native #f 0)
                       same?
                       hash)))))

;; A hash function may want a bound, or may not take one.
(define (hash-code table key)
  (let ((hash (hash-table-hash-function table)))
    (if (%accepts? hash 1) (hash key) (hash key 536870909))))

(define (bucket-at table code) (%table-ref (hash-table-store table) code '()))

(define (entry-in table code key)
  (assoc key (bucket-at table code) (hash-table-equivalence-function table)))

(define (replace-bucket! table code bucket change)
  (if (null? bucket)
      (%table-delete! (hash-table-store table) code)
      (%table-set! (hash-table-store table) code bucket))
  (set-hash-table-own-size! table (+ (hash-table-own-size table) change)))

(define (hash-table-ref/default table key default)
  (if (size-if-bucketed table)
      (let ((entry (entry-in table (hash-code table key) key)))
        (if entry (cdr entry) default))
      (%table-ref (hash-table-store table) key default)))

(define (hash-table-set! table key value)
  (if (size-if-bucketed table)
      (let* ((code (hash-code table key)) (entry (entry-in table code key)))
        (if entry
            (set-cdr! entry value)
            (replace-bucket! table
                             code
                             (alist-cons key value (bucket-at table code))
                             1)))
      (%table-set! (hash-table-store table) key value)))

(define (hash-table-delete! table key)
  (if (size-if-bucketed table)
      (let* ((code (hash-code table key)) (entry (entry-in table code key)))
        (when entry
          (replace-bucket! table
                           code
                           (delete entry (bucket-at table code) eq?)
                           -1)))
      (%table-delete! (hash-table-store table) key)))

(define absent (list 'absent))

(define hash-table-ref
  (case-lambda
    ((table key)
     (let ((value (hash-table-ref/default table key absent)))
       (if (eq? value absent) (fail 'hash-table-ref "no such key" key) value)))
    ((table key on-failure)
     (let ((value (hash-table-ref/default table key absent)))
       (if (eq? value absent) (on-failure) value)))))

(define (hash-table-exists? table key)
  (not (eq? (hash-table-ref/default table key absent) absent)))

(define hash-table-update!
  (case-lambda
    ((table key f) (hash-table-set! table key (f (hash-table-ref table key))))
    ((table key f on-failure)
     (hash-table-set! table key (f (hash-table-ref table key on-failure))))))

(define (hash-table-update!/default table key f default)
  (hash-table-set! table key (f (hash-table-ref/default table key default))))

(define (hash-table-size table)
  (or (size-if-bucketed table) (%table-size (hash-table-store table))))

(define (hash-table->alist table)
  (if (size-if-bucketed table)
      (alist-copy (append-map cdr (%table->alist (hash-table-store table))))
      (%table->alist (hash-table-store table))))

(define (hash-table-keys table) (map car (hash-table->alist table)))
(define (hash-table-values table) (map cdr (hash-table->alist table)))

(define (hash-table-walk table f)
  (for-each (lambda (entry) (f (car entry) (cdr entry)))
            (hash-table->alist table)))

(define (hash-table-fold table f seed)
  (fold (lambda (entry seed) (f (car entry) (cdr entry) seed))
        seed (hash-table->alist table)))

;; The first association of a key is the one that counts.
(define (add-missing! table alist)
  (for-each (lambda (entry)
              (unless (hash-table-exists? table (car entry))
                (hash-table-set! table (car entry) (cdr entry))))
            alist)
  table)

(define (alist->hash-table alist . options)
  (add-missing! (apply make-hash-table options) alist))

(define (hash-table-merge! table other)
  (hash-table-walk other (lambda (key value) (hash-table-set! table key value)))
  table)

(define (hash-table-copy table . ignored)
  (hash-table-merge! (make-hash-table (hash-table-equivalence-function table)
                                      (hash-table-hash-function table))
                     table))
