;;; Environments, eval, and running the forms of a file.

(define (make-interaction-environment) (make-environment 'open))

(define the-interaction-environment (make-interaction-environment))

(define (interaction-environment) the-interaction-environment)

(define (environment . sets)
  (let ((new (make-environment 'strict)))
    (set-source! #f #f)
    (import! sets new)
    new))

(define (report-environment who version keep?)
  (unless (eqv? version 5) (fail who "unsupported version" version))
  (environment `(only (scheme r5rs)
                      ,@(map car (filter (lambda (entry) (keep? (cdr entry)))
                                         (library-exports '(scheme r5rs)))))))

(define (scheme-report-environment version)
  (report-environment 'scheme-report-environment version identity))

(define (null-environment version)
  (report-environment 'null-environment version keyword?))

;; Where a program or a library's file starts: nothing is bound but these.
(define (make-program-environment)
  (environment '(only (cbc top-level) import define-library cond-expand)))

(define (optional-environment who rest)
  (cond ((null? rest) the-interaction-environment)
        ((and (scope? (car rest)) (null? (cdr rest))) (car rest))
        (else (fail who "not an environment" (car rest)))))

(define (eval form . rest)
  (evaluate (list form) (optional-environment 'eval rest) #f #f))

(define (headed-by? form name) (and (pair? form) (eq? (car form) name)))

(define (declaration? form)
  (or (headed-by? form 'import) (headed-by? form 'define-library)))

;; Whether BINDING is a keyword that no standard reserves, and whose name a
;; portable program may therefore use before it defines it.
(define (extra-keyword? binding)
  (and (keyword? binding)
       (any (lambda (export) (eq? (cdr export) binding))
            (library-exports '(cbc control)))))

;; If FORM defines anew a name that ENVIRONMENT has from elsewhere, see that the
;; code before the definition will refer to the new variable.
(define (expect-definition! form environment)
  (let* ((target (and (headed-by? form 'define) (pair? (cdr form)) (cadr form)))
         (name (if (pair? target) (car target) target))
         (binding (and (symbol? name) (lookup name environment))))
    (cond ((extra-keyword? binding) (define-global! name environment))
          ((and (%cell? binding) (procedure? (%cell-value binding)))
           (%cell-changing! (copy-global! name binding environment))))))

;; Evaluate ENTRIES, from `read-source', and return the last value.
(define (run-forms entries places environment)
  (let run ((entries entries) (declaring? #t) (result unspecified))
    (cond ((null? entries) result)
          ((and declaring? (not (declaration? (caar entries))))
           (for-each (lambda (entry)
                       (expect-definition! (car entry) environment))
                     entries)
           (run entries #f result))
          (else (run (cdr entries)
                     declaring?
                     (evaluate (list (caar entries))
                               environment
                               places
                               (cdar entries)))))))

(define (load name . rest)
  (let ((places (%make-eqv-table)))
    (run-forms (read-source-file name places #f) places
               (optional-environment 'load rest))))

;; A file that starts by importing sees its imports and nothing else.
(define (run-program name)
  (let* ((places (%make-eqv-table))
         (entries (read-source-file name places #f))
         (first (find (lambda (entry)
                        (not (headed-by? (car entry) 'define-library)))
                      entries)))
    (run-forms entries
               places
               (if (and first (headed-by? (car first) 'import))
                   (make-program-environment)
                   the-interaction-environment))))

;; NAME is what messages call the text.
(define (run-string text name)
  (let ((places (%make-eqv-table)) (port (open-input-string text)))
    (%name-port! port name)
    (run-forms (read-source port name places)
               places
               the-interaction-environment)))
