;;; random-programs.scm SEED COUNT writes COUNT programs, each of which prints
;;; one line: its value and a trace of its effects.  They use call/cc,
;;; dynamic-wind and assignment, and redefine primitives as they run.  Fuel
;;; bounds every loop and every jump, so all of them end.

(include "random.scm")

(define (fresh prefix)
  (string->symbol (string-append prefix (number->string (random 1000000)))))

(define (fresh-list prefix count)
  (delete-duplicates (list-tabulate count (lambda (i) (fresh prefix)))))

;; What is in scope: variables that hold numbers, and (name . arity) for
;; procedures and continuations, whose arity is false.
(define-record-type scope (make-scope numbers procedures) scope?
  (numbers numbers)
  (procedures procedures))

(define (with-numbers names scope)
  (make-scope (append names (numbers scope)) (procedures scope)))

(define (with-procedure name arity scope)
  (make-scope (numbers scope) (alist-cons name arity (procedures scope))))

(define (leaf scope)
  (case (random 12)
    ((0) (pick '(0.5 1152921504606846975 -3/2 1e40)))
    ((1 2 3) (- (random 9) 2))
    (else (pick (numbers scope)))))

(define (test depth scope)
  (define (number) (expression (- depth 1) scope))
  (define (inner) (test (- depth 1) scope))
  (case (if (<= depth 0) 0 (random 10))
    ((0 1 2 3) `(,(pick '(< > = <= >= eqv? equal?)) ,(number) ,(number)))
    ((4) `(not ,(inner)))
    ((5) `(and ,(inner) ,(inner)))
    ((6) `(or ,(inner) ,(inner)))
    ((7)
     `(if ,(inner) ,(pick (list #t #f (inner))) ,(pick (list #t #f (inner)))))
    ((8) `(let ((x ,(number))) (zero? x)))
    (else `(pair? (and ,(inner) (list ,(number)))))))

;; A jump burns its fuel last, since it may return into its own operand.
(define (call-of procedure depth scope)
  (define (operand . index) (expression (- depth 2) scope))
  (if (cdr procedure)
      `(if (burn!)
           (,(car procedure) ,@(list-tabulate (cdr procedure) operand))
           ,(leaf scope))
      `(let ((value ,(operand))) (if (burn!) (,(car procedure) value) value))))

(define (procedures-around depth scope)
  (let* ((names (fresh-list "f" (+ 1 (random 3))))
         (formals (map (lambda (name) (fresh-list "a" (random 4))) names))
         (inner (fold with-procedure scope names (map length formals))))
    `(letrec ,(map (lambda (name parameters)
                     `(,name (lambda ,parameters
                               ,(expression (- depth 1)
                                            (with-numbers parameters inner)))))
                   names
                   formals)
       ,(call-of (car (procedures inner)) depth inner))))

(define (loop-around depth scope)
  (let* ((name (fresh "loop"))
         (variables (fresh-list "i" (+ 1 (random 4))))
         (inner (with-numbers variables scope)))
    `(let ,name ,(map (lambda (v) (list v (leaf scope))) variables)
       (if (and (burn!) ,(test 1 inner))
           (,name ,@(map (lambda (v) (expression (random depth) inner))
                         variables))
           ,(expression (- depth 1) inner)))))

;; The body is shallow more often than not, since only a small one is inlined.
(define (traversal depth scope)
  (define (items) `(list ,(expression (- depth 2) scope) ,(leaf scope)))
  (define (callback . names)
    `(lambda ,names ,(expression (random depth) (with-numbers names scope))))
  (case (random 6)
    ((0) `(apply max (map ,(callback (fresh "x")) ,(items))))
    ((1) `(fold ,(callback (fresh "x") (fresh "y")) ,(leaf scope) ,(items)))
    ((2) `(vector-ref (vector-map ,(callback (fresh "x")) #(1 2)) 1))
    ((3) `(fold ,(pick '(helper + -)) ,(leaf scope) ,(items)))
    ((4) `(every ,(callback (fresh "x")) ,(items)))
    (else `(cadr (map ,(pick '(helper + -)) ,(items) ,(items))))))

(define (expression depth scope)
  (define (inner) (expression (- depth 1) scope))
  (define (binding count make)
    (let ((names (fresh-list "v" count)))
      (make names (expression (- depth 1) (with-numbers names scope)))))
  (case (if (<= depth 0) 0 (random 29))
    ((0 1) (leaf scope))
    ((2 3)
     `(,(pick '(+ - max))
       ,@(list-tabulate (+ 1 (random 4)) (lambda (i) (inner)))))
    ((4) `(* ,(inner) ,(random 3)))
    ((5 6) `(if ,(test depth scope) ,(inner) ,(inner)))
    ((7) `(begin (set! ,(pick (numbers scope)) ,(inner)) ,(inner)))
    ((8) `(trace ,(inner)))
    ((9 10)
     (binding 2
              (lambda (names body)
                `(let ,(map (lambda (n) (list n (inner))) names) ,body))))
    ((11)
     (binding
      2
      (lambda (names body)
        `(let () ,@(map (lambda (n) `(define ,n ,(inner))) names) ,body))))
    ((12)
     (binding 2
              (lambda (names body)
                `(let-values ((,names (values ,@(map (lambda (n) (inner))
                                                     names))))
                   ,body))))
    ((13) (procedures-around depth scope))
    ((14) (loop-around depth scope))
    ((15 16 17) (call-of (pick (procedures scope)) depth scope))
    ((18)
     (let ((k (fresh "k")))
       `(call/cc (lambda (,k)
                   ,(if (= (random 2) 0) `(set! saved ,k) #f)
                   ,(expression (- depth 1) (with-procedure k #f scope))))))
    ((19)
     `(dynamic-wind (lambda () (trace ,(expression 2 scope)))
                    (lambda () ,(inner))
                    (lambda () (trace ,(expression 2 scope)))))
    ((20)
     `(guard (e ((number? e) (+ e ,(inner))))
        (if ,(test 1 scope) (raise ,(inner)) ,(inner))))
    ((21) `(or (and ,(test depth scope) ,(inner)) ,(inner)))
    ((22) `(car (cons ,(inner) ,(inner))))
    ((23) `(vector-ref (vector ,(inner) ,(inner)) ,(random 2)))
    ((24)
     (binding 2
              (lambda (names body)
                `(call-with-values
                  (lambda () (values ,@(map (lambda (n) (inner)) names)))
                  (lambda ,names ,body)))))
    ((25 26) (traversal depth scope))
    (else (if (= (random 3) 0)
              `(begin (swap-primitive! ,(random 8)) ,(inner))
              `(helper ,(inner) ,(inner))))))

(define (program)
  `(begin
    (define g 1)
    (define saved values)
    (define (helper a b) (if (< a b) (+ a 1) (- b)))
    (define (swap-primitive! which)
      (eval
       (case which
         ((0)
          '(set! + (let ((add +)) (lambda all (apply add (length all) all)))))
         ((1) '(set! < >))
         ((2) '(set! not (lambda (x) x)))
         ((3) '(set! car cdr))
         ((4) '(set! helper max))
         ((5) '(set! call-with-values
                     (lambda (produce consume)
                       (let-values ((all (produce)))
                         (apply consume (reverse all))))))
         ((6) '(set! fold fold-right))
         (else '(set! * (lambda (a b) a))))
       this-environment))
    (lambda (burn! trace) ,(expression 6 (make-scope '(g) '((saved . #f)))))))

;; Each program gets an environment in which nothing is redefined yet.
(write '(define-syntax run
         (syntax-rules ()
           ((_ program)
            (let ((home (make-interaction-environment)) (fuel 60) (effects '()))
              (eval `(define this-environment ,home) home)
              (let ((value ((eval 'program home)
                            (lambda () (set! fuel (- fuel 1)) (> fuel 0))
                            (lambda (x) (set! effects (cons x effects)) x))))
                (write (cons value effects))
                (newline)))))))

(do ((i (string->number (caddr (command-line))) (- i 1))) ((= i 0))
  (newline)
  (write `(run ,(program))))
