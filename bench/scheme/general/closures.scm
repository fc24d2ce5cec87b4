;;; An evaluator that turns an expression into closures.

(define (translate form)
  (cond ((number? form) (lambda (x) form))
        ((symbol? form) (lambda (x) x))
        (else
         (let ((a (translate (cadr form))) (b (translate (caddr form))))
           (case (car form)
             ((add) (lambda (x) (+ (a x) (b x))))
             ((multiply) (lambda (x) (* (a x) (b x))))
             (else (lambda (x) (modulo (a x) (b x)))))))))

(define formula
  (translate
   '(modulo (add (multiply x (add x 7)) (multiply 3 (modulo x 11))) 1009)))

(show (sum-over (* 2500000 scale) formula))
