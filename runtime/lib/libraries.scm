;;; Libraries and `import'.  A library's body runs when it is first imported.

;; From a library's name to a thunk that returns its exports, an alist of names
;; and bindings.
(define libraries (%make-equal-table))

(define (check-library-name name)
  (unless (and (pair? name)
               (list? name)
               (every (lambda (part)
                        (or (symbol? part)
                            (and (exact-integer? part) (>= part 0))))
                      name))
    (syntax-violation "malformed library name" name)))

(define (library-file name)
  (check-library-name name)
  (let ((stem (reduce (lambda (part path) (in-directory path part)) ""
                      (map text-of name))))
    (find-file (string-append stem ".sld") library-path)))

;; Load PATH, which should define the library NAME.
(define (load-library-file name path)
  (define (unfinished) (syntax-violation "library imports itself" name))
  (dynamic-wind
   (lambda () (%table-set! libraries name unfinished))
   (lambda ()
     (keeping-source (lambda () (load path (make-program-environment)))))
   (lambda ()
     (when (eq? (%table-ref libraries name #f) unfinished)
       (%table-delete! libraries name))))
  (or (%table-ref libraries name #f)
      (raise-syntax-error "the library's file does not define it"
                          (list name path)
                          (place-of name))))

(define (library-exports name)
  ((cond ((%table-ref libraries name #f))
         ((library-file name) => (lambda (path) (load-library-file name path)))
         (else (syntax-violation "unknown library" name)))))

;; Return a predicate for the bindings that NAMES pick out of BINDINGS.
(define (named-in names bindings)
  (let ((available (dictionary-set-all! empty-dictionary bindings))
        (named (dictionary-set-all! empty-dictionary (map list names))))
    (for-each (lambda (name)
                (unless (dictionary-ref available name)
                  (syntax-violation "name is not in the import set" name)))
              names)
    (lambda (binding) (dictionary-ref named (car binding)))))

(define (prefixed prefix bindings)
  (map (lambda (binding)
         (cons (string->symbol (string-append (symbol->string prefix)
                                              (symbol->string (car binding))))
               (cdr binding)))
       bindings))

;; Each of RENAMINGS is a list of an old name and a new one.
(define (renamed renamings bindings)
  (let ((renamed? (named-in (map car renamings) bindings))
        (new-names (dictionary-set-all! empty-dictionary renamings)))
    (map (lambda (binding)
           (if (renamed? binding)
               (cons (car (dictionary-ref new-names (car binding)))
                     (cdr binding))
               binding))
         bindings)))

(define (import-set-bindings set)
  (define (inner) (import-set-bindings (cadr set)))
  (define (select keep)
    (let ((bindings (inner))) (keep (named-in (cddr set) bindings) bindings)))
  (case (and (list? set) (>= (length set) 2) (pair? (cadr set)) (car set))
    ((only) (select filter))
    ((except) (select remove))
    ((prefix)
     (check-shape set 2 2)
     (unless (symbol? (caddr set)) (malformed set))
     (prefixed (caddr set) (inner)))
    ((rename)
     (unless (every symbol? (concatenate (checked-bindings (cddr set) 2)))
       (malformed set))
     (renamed (cddr set) (inner)))
    (else (library-exports set))))

(define (import! sets environment)
  (when (%circular? sets) (syntax-violation "circular import set" sets))
  (for-each (lambda (set)
              (for-each (lambda (entry)
                          (import-binding! (car entry) (cdr entry) environment))
                        (import-set-bindings set)))
            sets))

(define (check-top-level form scope)
  (check-shape form 1 #f)
  (when (scope-parent scope)
    (syntax-violation "allowed only at top level" form)))

(define-keyword 'import #f #f
  (lambda (form scope items)
    (check-top-level form scope)
    (import! (strip-syntax (cdr form)) scope)
    items))

;; Reduce DECLARATIONS to those of three kinds: export, import and begin.
(define (flatten-declarations declarations)
  (append-map
   (lambda (form)
     (case (and (pair? form) (list? form) (identifier->symbol (car form)))
       ((export import begin) (list form))
       ((include) (list (cons 'begin (included-forms form #f))))
       ((include-ci) (list (cons 'begin (included-forms form #t))))
       ((include-library-declarations)
        (flatten-declarations (included-forms form #f)))
       ((cond-expand) (flatten-declarations (chosen-forms form)))
       (else (syntax-violation "malformed library declaration" form))))
   declarations))

(define (export-entry spec environment)
  (let* ((renames? (and (list? spec)
                        (= (length spec) 3)
                        (eq? (identifier->symbol (car spec)) 'rename)))
         (inside (if renames? (cadr spec) spec))
         (outside (if renames? (caddr spec) spec))
         (binding (own-binding inside environment)))
    (unless (identifier? outside) (syntax-violation "malformed export" spec))
    (when (or (not binding)
              (and (%cell? binding) (eq? (%cell-value binding) (%unbound))))
      (syntax-violation "exported name is not defined" inside))
    (cons (identifier->symbol outside) binding)))

(define (instantiate-library form)
  (let ((declarations (flatten-declarations (cddr form)))
        (environment (make-environment 'strict)))
    (define (parts kind)
      (append-map (lambda (declaration)
                    (if (eq? (identifier->symbol (car declaration)) kind)
                        (cdr declaration)
                        '()))
                  declarations))
    (import! (strip-syntax (parts 'import)) environment)
    (keeping-source
     (lambda ()
       (evaluate (parts 'begin) environment source-places current-place)))
    (map (lambda (spec) (export-entry spec environment)) (parts 'export))))

(define (define-library! name form)
  (let ((places source-places) (place current-place) (exports #f) (busy? #f))
    (define (instantiate!)
      (set-source! places place)
      (set! exports (instantiate-library form)))
    (%table-set! libraries name
                 (lambda ()
                   (when busy? (syntax-violation "library imports itself" name))
                   (unless exports
                     (dynamic-wind (lambda () (set! busy? #t))
                                   (lambda () (keeping-source instantiate!))
                                   (lambda () (set! busy? #f))))
                   exports))))

(define-keyword 'define-library #f #f
  (lambda (form scope items)
    (check-top-level form scope)
    (let ((name (strip-syntax (cadr form))))
      (check-library-name name)
      (define-library! name form))
    items))
