;;; The features of this Scheme, and `cond-expand'.

(define (features)
  (list 'r7rs 'exact-closed 'exact-complex 'ieee-float 'full-unicode 'ratios
        'posix 'srfi-1 'srfi-69 'cbc 'cbc-scheme))

(define (requirement-met? requirement)
  (define (operand) (check-shape requirement 1 1) (cadr requirement))
  (if (symbol? requirement)
      (or (eq? requirement 'else) (memq requirement (features)))
      (case (and (pair? requirement) (list? requirement) (car requirement))
        ((and) (every requirement-met? (cdr requirement)))
        ((or) (any requirement-met? (cdr requirement)))
        ((not) (not (requirement-met? (operand))))
        ((library)
         (or (%table-ref libraries (operand) #f) (library-file (operand))))
        (else (syntax-violation "malformed feature requirement" requirement)))))

(define (chosen-forms form)
  (check-shape form 1 #f)
  (let ((chosen (find (lambda (clause)
                        (unless (and (pair? clause) (list? clause))
                          (malformed form))
                        (requirement-met? (strip-syntax (car clause))))
                      (cdr form))))
    (if chosen (cdr chosen) '())))

(define-transformer 'cond-expand 1 #f
  (lambda (form scope) (cons (standard 'begin) (chosen-forms form))))
