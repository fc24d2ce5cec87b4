;;; SRFI 69, hash tables.
;;;
;;; The associations are in one of C's tables, which serve the standard
;;; equivalences directly.  Under any other, the first key of each class stands
;;; for it, and a second table finds that key by its hash value.

;; BUCKETS is false, or a table from hash values to lists of keys.
(define-record-type hash-table (new-hash-table store buckets same? hash)
  hash-table?
  (store hash-table-store)
  (buckets hash-table-buckets)
  (same? hash-table-equivalence-function)
  (hash hash-table-hash-function))

(define (store-of who table)
  (if (hash-table? table)
      (hash-table-store table)
      (fail who "not a hash table" table)))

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
     (check-procedure 'make-hash-table same?)
     (check-procedure 'make-hash-table hash)
     (let ((native (make-native-table same?)))
       (new-hash-table (or native (%make-eqv-table))
                       (and (not native) (%make-eqv-table))
                       same?
                       hash)))))

;;; Keys under an equivalence that C does not know.

(define absent (list 'absent))

;; A hash function may want a bound, or may not take one.
(define (hash-code table key)
  (let ((hash (hash-table-hash-function table)))
    (if (%accepts? hash 1) (hash key) (hash key 536870909))))

(define (bucket-at table code) (%table-ref (hash-table-buckets table) code '()))

;; The key that stands for KEY, whose hash value is CODE, or `absent'.
(define (representative table key code)
  (let ((same? (hash-table-equivalence-function table)))
    (let search ((keys (bucket-at table code)))
      (if (pair? keys)
          (if (same? key (car keys)) (car keys) (search (cdr keys)))
          absent))))

;; Return the key that stands for KEY, which is KEY itself if there was none.
(define (enter-key! table key)
  (let* ((code (hash-code table key)) (known (representative table key code)))
    (cond ((eq? known absent)
           (%table-set! (hash-table-buckets table)
                        code
                        (cons key (bucket-at table code)))
           key)
          (else known))))

;; Return the key that stood for KEY, or `absent'.
(define (remove-key! table key)
  (let* ((code (hash-code table key))
         (known (representative table key code))
         (others (delete known (bucket-at table code) eq?)))
    (if (null? others)
        (%table-delete! (hash-table-buckets table) code)
        (%table-set! (hash-table-buckets table) code others))
    known))

;;; Single associations.

;; These are macros so that no operation on a standard table makes a second
;; call.
(define-syntax native?
  (syntax-rules ()
    ((_ table) (and (hash-table? table) (not (hash-table-buckets table))))))

(define-syntax value-of
  (syntax-rules ()
    ((_ who table key default)
     (if (native? table)
         (%table-ref (hash-table-store table) key default)
         (%table-ref (store-of 'who table)
                     (representative table key (hash-code table key))
                     default)))))

(define-syntax associate!
  (syntax-rules ()
    ((_ who table key value)
     (let ((new value))
       (if (native? table)
           (%table-set! (hash-table-store table) key new)
           (%table-set! (store-of 'who table) (enter-key! table key) new))))))

(define (hash-table-ref/default table key default)
  (value-of hash-table-ref/default table key default))

(define hash-table-ref
  (case-lambda
    ((table key)
     (let ((value (value-of hash-table-ref table key absent)))
       (if (eq? value absent) (fail 'hash-table-ref "no such key" key) value)))
    ((table key on-failure)
     (let ((value (value-of hash-table-ref table key absent)))
       (if (eq? value absent) (on-failure) value)))))

(define (hash-table-exists? table key)
  (not (eq? (value-of hash-table-exists? table key absent) absent)))

(define (hash-table-set! table key value)
  (associate! hash-table-set! table key value))

(define (hash-table-delete! table key)
  (%table-delete! (store-of 'hash-table-delete! table)
                  (if (native? table) key (remove-key! table key))))

(define hash-table-update!
  (case-lambda
    ((table key f) (hash-table-set! table key (f (hash-table-ref table key))))
    ((table key f on-failure)
     (hash-table-set! table key (f (hash-table-ref table key on-failure))))))

(define (hash-table-update!/default table key f default)
  (associate! hash-table-update!/default table key
              (f (value-of hash-table-update!/default table key default))))

;;; Whole tables.  A walk goes over a copy, so it may change the table.

(define (hash-table-size table) (%table-size (store-of 'hash-table-size table)))

(define (hash-table->alist table)
  (%table->alist (store-of 'hash-table->alist table)))

(define (hash-table-keys table) (%table-keys (store-of 'hash-table-keys table)))

(define (hash-table-values table)
  (%table-values (store-of 'hash-table-values table)))

(define (hash-table-walk table f)
  (let ((store (store-of 'hash-table-walk table)))
    (for-each f (%table-keys store) (%table-values store))))

(define (hash-table-fold table f seed)
  (let ((store (store-of 'hash-table-fold table)))
    (fold f seed (%table-keys store) (%table-values store))))

;; The first association of a key is the one that counts.
(define (alist->hash-table alist . options)
  (let ((table (apply make-hash-table options)))
    (for-each (lambda (entry)
                (unless (hash-table-exists? table (car entry))
                  (hash-table-set! table (car entry) (cdr entry))))
              alist)
    table))

(define (hash-table-merge! table other)
  (hash-table-walk other (lambda (key value) (hash-table-set! table key value)))
  table)

;; Buckets are never changed in place, so the copy may share them.
(define (hash-table-copy table . ignored)
  (new-hash-table (%table-copy (store-of 'hash-table-copy table))
                  (and (hash-table-buckets table)
                       (%table-copy (hash-table-buckets table)))
                  (hash-table-equivalence-function table)
                  (hash-table-hash-function table)))
