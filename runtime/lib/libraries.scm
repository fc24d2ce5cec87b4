;;; Source files, libraries, import, include and cond-expand.

;; Read the data of PORT, noting their places in the table PLACES.  Return a
;; list of pairs of a datum and its place.
(define (read-source port name places)
  (let ((number (source-file-number name)))
    (let read-next ((entries '()))
      (let ((form (%read-source port places number)))
        (if (eof-object? form)
            (reverse entries)
            (read-next (cons (cons form (%table-ref places #t #f))
                             entries)))))))

(define (read-source-file name places fold-case?)
  (let ((port (open-input-file name)))
    (when fold-case? (%fold-case! port))
    (dynamic-wind list
                  (lambda () (read-source port name places))
                  (lambda () (close-port port)))))

;; The part of PATH up to and including its last slash.
(define (directory-of path)
  (let search ((end (string-length path)))
    (if (or (= end 0) (eqv? (string-ref path (- end 1)) #\/))
        (substring path 0 end)
        (search (- end 1)))))

(define (in-directory directory name)
  (string-append directory
                 (if (equal? directory (directory-of directory)) "" "/")
                 name))

;; The directories in which to look for libraries.
(define library-path '("."))

(define (find-file name directories)
  (if (and (> (string-length name) 0) (eqv? (string-ref name 0) #\/))
      (and (file-exists? name) name)
      (find file-exists?
            (map (lambda (directory) (in-directory directory name))
                 directories))))

;;; include looks beside the file that holds it, and then on the library path.

;; From the number of an included file to how deeply it was last included.
(define include-depths (%make-eqv-table))
(define deepest-include 200)

(define (included-forms form fold-case?)
  (check-shape form 1 #f)
  (unless source-places (set! source-places (%make-eqv-table)))
  (let* ((place (unpack-place (place-of form)))
         (depth (+ 1
                   (%table-ref include-depths
                               (and place (source-file-number (car place)))
                               0))))
    (append-map
     (lambda (name)
       (unless (string? name) (malformed form))
       (when (> depth deepest-include)
         (syntax-violation "file includes itself" form))
       (let ((path (or (find-file name
                                  (cons (if place (directory-of (car place)) "")
                                        library-path))
                       (syntax-violation "cannot find the file to include"
                                         name))))
         (%table-set! include-depths (source-file-number path) depth)
         (map car (read-source-file path source-places fold-case?))))
     (cdr form))))

(define-transformer 'include 1 #f
  (lambda (form scope) (cons (standard 'begin) (included-forms form #f))))

(define-transformer 'include-ci 1 #f
  (lambda (form scope) (cons (standard 'begin) (included-forms form #t))))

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

;;; Libraries.  A library's body runs when it is first imported.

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

;; Call THUNK, which may expand other files, in the middle of an expansion.
(define (keeping-place thunk)
  (let* ((places source-places) (place current-place) (result (thunk)))
    (set! source-places places)
    (set! current-place place)
    result))

(define (library-exports name)
  (unless (%table-ref libraries name #f)
    (let ((path (library-file name)))
      (when path
        (keeping-place (lambda () (load path (make-program-environment)))))))
  ((or (%table-ref libraries name #f)
       (syntax-violation "unknown library" name))))

(define (import-set-bindings set)
  (define (inner) (import-set-bindings (cadr set)))
  (define (checked names bindings)
    (for-each (lambda (name)
                (unless (assq name bindings)
                  (syntax-violation "name is not in the import set" name)))
              names)
    bindings)
  (define (renamed rename bindings)
    (map (lambda (entry) (cons (rename (car entry)) (cdr entry))) bindings))
  (define (listed? entry) (memq (car entry) (cddr set)))
  (case (and (list? set) (>= (length set) 2) (pair? (cadr set)) (car set))
    ((only) (filter listed? (checked (cddr set) (inner))))
    ((except) (remove listed? (checked (cddr set) (inner))))
    ((prefix)
     (check-shape set 2 2)
     (renamed (lambda (name)
                (string->symbol (string-append (text-of (caddr set))
                                               (text-of name))))
              (inner)))
    ((rename)
     (let ((renamings (checked-bindings (cddr set) 2)))
       (renamed (lambda (name)
                  (cond ((assq name renamings) => cadr) (else name)))
                (checked (map car renamings) (inner)))))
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
         (binding (own-binding inside environment)))
    (when (or (not binding)
              (and (%cell? binding) (eq? (%cell-value binding) (%unbound))))
      (syntax-violation "exported name is not defined" inside))
    (cons (identifier->symbol (if renames? (caddr spec) spec)) binding)))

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
    (keeping-place
     (lambda ()
       (evaluate (parts 'begin) environment source-places current-place)))
    (map (lambda (spec) (export-entry spec environment)) (parts 'export))))

(define (define-library! name form)
  (let ((places source-places) (place current-place) (exports #f) (busy? #f))
    (define (instantiate!)
      (set! source-places places)
      (set! current-place place)
      (set! exports (instantiate-library form)))
    (%table-set! libraries name
                 (lambda ()
                   (when busy? (syntax-violation "library imports itself" name))
                   (unless exports
                     (dynamic-wind (lambda () (set! busy? #t))
                                   (lambda () (keeping-place instantiate!))
                                   (lambda () (set! busy? #f))))
                   exports))))

(define-keyword 'define-library #f #f
  (lambda (form scope items)
    (check-top-level form scope)
    (let ((name (strip-syntax (cadr form))))
      (check-library-name name)
      (define-library! name form))
    items))
