;;; What the collector must keep, and what it must let go.

(import (support))

;; Old objects of each kind come to point to young ones.
(define-record-type box (make-box contents) box? (contents unbox set-box!))
(define pair (cons 0 0))
(define slots (make-vector 100000 0))
(define record (make-box 0))
(define closure
  (let ((kept 0)) (lambda new (if (pair? new) (set! kept (car new)) kept))))
(collect-garbage)
(begin (set-cdr! pair (list 1))
       (vector-fill! slots (list 2) 99990)
       (vector-copy! slots 5 (vector (list 3)))
       (set-box! record (list 4))
       (closure (list 5))
       (collect-garbage))
(list (cdr pair)
      (vector-ref slots 99999)
      (vector-ref slots 5)
      (unbox record)
      (closure))
;; => ((1) (2) (3) (4) (5))

;; Keys that are hashed by address are found after they move.
(define table (make-hash-table eq?))
(define keys
  (map (lambda (i) (let ((key (list i))) (hash-table-set! table key i) key))
       (iota (large 200000))))
(collect-garbage)
(every (lambda (key) (= (hash-table-ref table key) (car key))) keys)  ; => #t
(begin (set! keys #f) (set! table #f))

(define (repeatedly make)
  (stays-small?
   (lambda (sample)
     (do ((round 0 (+ round 1)))
         ((= round 4))
       (do ((i 0 (+ i 1))) ((= i 1000)) (make (+ i (* round 1000))))
       (sample)))))
(repeatedly (lambda (i) (string->symbol (number->string i))))  ; => #t
(repeatedly (lambda (i) (eval `(lambda () ,i))))  ; => #t

;; A variable that will not be used again keeps nothing alive.
(define (from n) (cons n (delay (from (+ n 1)))))
(define (walk stream sample)
  (let next ((rest stream))
    (when (= (remainder (car rest) 1000) 0) (sample))
    (if (< (car rest) 4000) (next (force (cdr rest))))))
(stays-small? (lambda (sample)
                (let ((head (from 1))) (walk head sample) 'done)))  ; => #t

(let ((before (collection-count)))
  (make-list (large 1000000))
  (list)
  (> (collection-count) before))
;; => #t
(substring (car (error-of (make-vector (expt 10 15)))) 0 13)
;; => "out of memory"
(substring (car (error-of (expt 7 (expt 10 15)))) 0 13)  ; => "out of memory"
