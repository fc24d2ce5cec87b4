;;; Finding and reading source files, and `include'.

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
