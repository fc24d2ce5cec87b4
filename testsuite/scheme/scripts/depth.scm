;;; Nothing recurses on the C stack, and sizes have no small limit.

(import (support))

(define size (large 1000000))
(define (nest wrap) (do ((i 0 (+ i 1)) (x '() (wrap x))) ((= i size) x)))
(define (written x)
  (let ((port (open-output-string))) (write x port) (get-output-string port)))

(equal? (nest list) (nest list))                ; => #t
(equal? (nest vector) (parse (written (nest vector))))  ; => #t
(= (string-length (written (nest list))) (* 2 (+ size 1)))  ; => #t
(let ((left-deep (nest (lambda (x) (cons x (list 0))))))
  (collect-garbage)
  (cdr left-deep))
;; => (0)
(= (apply + (make-list size 1)) size)           ; => #t
(= (apply (lambda (a . rest) (length rest)) 0 (iota size)) size)  ; => #t
(= (call-with-values (lambda () (apply values (iota size)))
                     (lambda all (length all)))
   size)
;; => #t
(= (length (map + (iota size) (iota size))) size)  ; => #t

(define depth (quotient size 50))
(= (eval (do ((i 0 (+ i 1)) (x 0 `(+ ,x 1))) ((= i depth) x))) depth)  ; => #t
(define-syntax peel (syntax-rules () ((_ ()) 'core) ((_ (x)) (peel x))))
(eval `(peel ,(nest list)))                     ; => core
(let wind ((n depth))
  (if (= n 0) 'deep (dynamic-wind list (lambda () (wind (- n 1))) list)))
;; => deep
(= (vector-length (eval `(vector ,@(iota depth)))) depth)  ; => #t
;; A body of many definitions, each of which calls the one before.
(define (name-of i) (string->symbol (string-append "f" (number->string i))))
(eval `(let ((f0 values))
         ,@(map (lambda (i)
                  `(define (,(name-of i) x)
                     (,(name-of (- i 1)) (car (list x)))))
                (iota depth 1))
         (,(name-of depth) 'through)))          ; => through

(define ring (circular-list 1 2))
(list (equal? ring (circular-list 1 2 1 2)) (equal? ring (circular-list 1 2 1)))
;; => (#t #f)
(define (doubling n)
  (if (= n 0) '() (let ((half (doubling (- n 1)))) (cons half half))))
(equal? (doubling 100) (doubling 100))          ; => #t
(let ((shared (doubling 100))) (eq? (eval `',shared) shared))  ; => #t
