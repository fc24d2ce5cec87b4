;;; Hash tables.

(import (support))

(define table
  (alist->hash-table '((a . 1) ("b" . 2) ((c #(d)) . 3) (a . 4) (1e100 . 5))))
(map (lambda (key) (hash-table-ref/default table key #f))
     (list 'a (string #\b) (list 'c (vector 'd)) 1e100 'e))
;; => (1 2 3 5 #f)
(begin (hash-table-update! table 'a -)
       (hash-table-update! table 'n - (lambda () 7))
       (hash-table-update!/default table 'm - 8)
       (hash-table-delete! table "b"))
(list (hash-table-size table)
      (hash-table-values table)
      (hash-table-exists? table "b"))
;; => (5 (-1 3 5 -7 -8) #f)
(error-of (hash-table-ref table 'e))  ; => ("hash-table-ref: no such key" e)
(error-of (hash-table-set! 1 2 3))
;; => ("hash-table-set!: not a hash table" 1)
(hash-table-fold table (lambda (key value sum) (+ value sum)) 0)  ; => -8
(let ((copy (hash-table-copy table)))
  (hash-table-set! copy 'a 0)
  (hash-table-ref table 'a))
;; => -1

(define (keys-after same? keys . hash)
  (hash-table-keys (apply alist->hash-table (map list keys) same? hash)))
(keys-after eqv? (list (expt 10 30) (expt 10 30) (string) (string)))
;; => (1000000000000000000000000000000 "" "")
(keys-after string-ci=? '("Key" "KEY" "other"))  ; => ("Key" "other")
(keys-after = '(1 1.0 2))                       ; => (1 2)
(keys-after (lambda (a b) (= (abs a) (abs b))) '(1 -1 2) abs)  ; => (1 2)
(keys-after (lambda (a b) (= (abs a) (abs b)))
            '(1 -1 2)
            (lambda (n bound) (modulo (abs n) bound)))
;; => (1 2)
(list (< (hash '(a "b") 10) 10) (= (string-ci-hash "Ab") (string-ci-hash "aB")))
;; => (#t #t)

;; Keys that collide keep their order, and a copy goes its own way.
(let* ((table (alist->hash-table (zip '(1 2 3 4 5))
                                 (lambda (a b) (= a b))
                                 (lambda (n) (exact (modulo n 2)))))
       (copy (hash-table-copy table)))
  (hash-table-delete! table 3.0)
  (hash-table-delete! table 7)
  (hash-table-set! table 1.0 'one)
  (hash-table-update!/default table 3.0 - 3)
  (list (hash-table->alist table)
        (hash-table-keys copy)
        (hash-table-ref copy 3.0)))
;; => (((1 . one) (2) (4) (5) (3.0 . -3)) (1 2 3 4 5) ())

;; A copy finds keys that are hashed by address, after they have moved.
(let* ((keys (map list (iota 20)))
       (copy (hash-table-copy (alist->hash-table (zip keys) eq?))))
  (collect-garbage)
  (count (lambda (key) (hash-table-exists? copy key)) keys))  ; => 20

;; Entries come and go many times over.
(let ((table (make-hash-table)))
  (do ((i 0 (+ i 1)))
      ((= i 5000))
    (hash-table-set! table i i)
    (hash-table-delete! table (- i 3)))
  (hash-table->alist table))  ; => ((4997 . 4997) (4998 . 4998) (4999 . 4999))
