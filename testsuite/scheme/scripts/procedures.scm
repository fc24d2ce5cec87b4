;;; Closures, loops, tail calls, records and promises.

(import (support))

(define (make-counter) (let ((n 0)) (lambda () (set! n (+ n 1)) n)))
(let ((a (make-counter)) (b (make-counter))) (a) (a) (list (a) (b)))  ; => (3 1)
(map (lambda (f) (f))
     (do ((i 0 (+ i 1)) (all '() (cons (lambda () i) all))) ((= i 3) all)))
;; => (2 1 0)
(let rotate ((a 1) (b 2) (c 3) (n 4))
  (if (= n 0) (list a b c) (rotate b c a (- n 1))))
;; => (2 3 1)
((lambda (f a b) (f b f a)) list 1 2)           ; => (2 #<procedure list> 1)
(let ((k 2))
  (define (even? n) (or (= n 0) (odd? (- n 1))))
  (define (odd? n) (and (> n (- k 2)) (not (not (even? (- n 1))))))
  (even? 10))
;; => #t
(let () (define (get) later) (define early 1) (define later (+ early 1)) (get))
;; => 2
((case-lambda ((a) 'one) ((a . rest) rest)) 1 2 3)  ; => (2 3)
(let*-values (((a . b) (values 1 2)) (all (values a b)) (() (values))) all)
;; => (1 (2))

;; Each of these positions is a tail position.
(define (spin n sample)
  (when (= (remainder n 1000) 0) (sample))
  (cond ((= n 0) 'done)
        (else
         (case (remainder n 6)
           ((0) (and #t (spin (- n 1) sample)))
           ((1) (or #f (apply spin (list (- n 1) sample))))
           ((2) (call/cc (lambda (k) (spin (- n 1) sample))))
           ((3) (call-with-values (lambda () (values (- n 1) sample)) spin))
           ((4) (eval `(spin ,(- n 1) ,sample)))
           (else (let-values (((m) (- n 1))) (unless #f (spin m sample))))))))
(stays-small? (lambda (sample) (spin 6000 sample)))  ; => #t

(define-record-type <node> (make-node right left) node?
  (left left set-left!)
  (mark mark)
  (right right))
(let ((node (make-node 1 2)))
  (set-left! node 3)
  (list (left node) (right node) (node? node) (node? #(1))))
;; => (3 1 #t #f)
(make-node 1 2)                                 ; => #<node 2 #f 1>
(error-of (left 'leaf))  ; => ("left: not a record of type" node leaf)
(define (new-type) (define-record-type t (make) is?) (cons make is?))
((cdr (new-type)) ((car (new-type))))           ; => #f

(with-log log (let ((p (delay (begin (log 'once) 1)))) (+ (force p) (force p))))
;; => (once 2)
(define (countdown n sample)
  (when (= (remainder n 1000) 0) (sample))
  (if (= n 0) (delay 'done) (delay-force (countdown (- n 1) sample))))
(stays-small? (lambda (sample) (force (countdown 5000 sample))))  ; => #t
