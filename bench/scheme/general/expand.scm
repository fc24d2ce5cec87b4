;;; Expanding and running a program of 10,000 lines that uses macros.

(evaluate '(define-syntax swap!
             (syntax-rules ()
               ((_ a b) (let ((held a)) (set! a b) (set! b held))))))

(evaluate '(define-syntax first-true
             (syntax-rules ()
               ((_) #f)
               ((_ (test result) other ...)
                (if test result (first-true other ...))))))

(define (name-of i)
  (string->symbol (string-append "procedure-" (number->string i))))

(define (definition i)
  `(define (,(name-of i) x y)
     (let* ((low (min x y))
            (high (max x ,i)))
       (swap! low high)
       (case (remainder low 3)
         ((0) (list low high))
         (else
          (first-true ((< low 0) (list 0))
                      ((and (> high 5) (odd? x)) (list high))
                      (#t (do ((n 0 (+ n 1))) ((= n 3) (list n))))))))))

(show (sum-over (* 1000 scale)
                (lambda (i)
                  (evaluate (definition i))
                  (car (evaluate (list (name-of i) i 7))))))
