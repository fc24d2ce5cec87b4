;;; Generated programs, far deeper and wider than people write.

(import (support))

(define size (large 20000))

(define (name-of i) (string->symbol (string-append "v" (number->string i))))
(define (names count) (list-tabulate count name-of))

;; Each level shadows x, and sees a variable from half way out.
(define (nested-lets depth)
  (fold (lambda (i body)
          `(let ((x (+ x 1)) (,(name-of i) ,i))
             (define half ,(name-of (quotient i 2)))
             (set! sum (+ sum half))
             ,body))
        '(list x (- sum))
        (iota depth (- depth 1) -1)))
(define (run-nested-lets depth)
  (eval `(let ((x 0) (sum 0)) ,(nested-lets depth))))
(run-nested-lets 100)                           ; => (100 -2450)
(= (car (run-nested-lets (quotient size 2))) (quotient size 2))  ; => #t

;; A macro keeps the meaning of its names under any number of scopes.
(eval `(let ((x 'outer))
         (let-syntax ((get (syntax-rules () ((_) x))))
           (let* ,(list-tabulate size (lambda (i) `(x ,i)))
             (list (get) (= x ,(- size 1)))))))  ; => (outer #t)

;; A tail call and a loop that permute all their variables.
(define (permutes? count permute)
  (let ((variables (names count)) (numbers (iota count)))
    (equal? (eval `(list (apply (lambda ,(cons 'f variables)
                                  (f ,@(permute variables)))
                                list
                                ',numbers)
                         (let loop ((again? #t) ,@(zip variables numbers))
                           (if again?
                               (loop #f ,@(permute variables))
                               (list ,@variables)))))
            (make-list 2 (permute numbers)))))
(define (rotate items) (append (cdr items) (list (car items))))
(map (lambda (count) (and (permutes? count reverse) (permutes? count rotate)))
     (list 31 32 33 (quotient size 2)))         ; => (#t #t #t #t)

;; A closure over very many variables.
(equal? ((eval `(let ,(map (lambda (i) `(,(name-of i) (- ,i))) (iota size))
                  (lambda () (list ,@(names size))))))
        (iota size 0 -1))                       ; => #t

(let ((depth (quotient size 10)))
  (= (eval (fold (lambda (i body)
                   `(call-with-values (lambda () (values a 1))
                      (lambda (b c) (let ((a (+ b c))) ,body))))
                 'a
                 (iota depth))
           (let ((own (make-interaction-environment)))
             (eval '(define a 0) own)
             own))
     depth))                                    ; => #t

;; A record of many fields, and a macro of many pattern variables.
(eval `(let ()
         (define-record-type wide (make-wide ,@(reverse (names 40))) wide?
           ,@(map (lambda (name) (list name name)) (names 41)))
         (let ((record (make-wide ,@(iota 40))))
           (list (v0 record) (v39 record) (v40 record)))))  ; => (39 0 #f)
(equal? (eval `(let-syntax ((backwards (syntax-rules ()
                                         ((_ ,@(names size))
                                          '(end ,@(reverse (names size)))))))
                 (backwards ,@(iota size))))
        (cons 'end (reverse (iota size))))      ; => #t
