;;; Where in the source the compiler is, and its complaints.  Expansion runs no
;;; user code, so plain variables can hold the place.

;; A table from the lists of the source to their places, or false.
(define source-places #f)

;; The place of the innermost form being expanded that has one.
(define current-place #f)

(define (set-source! places place)
  (set! source-places places)
  (set! current-place place))

;; Call THUNK, which may compile other files, in the middle of an expansion.
(define (keeping-source thunk)
  (let* ((places source-places) (place current-place) (result (thunk)))
    (set-source! places place)
    result))

(define (place-of form)
  (or (and source-places (pair? form) (%table-ref source-places form #f))
      current-place))

(define (raise-syntax-error message irritants place)
  (raise (make-error-object (strip-syntax message)
                            (strip-syntax irritants)
                            'syntax
                            (unpack-place place))))

(define (syntax-violation message form)
  (raise-syntax-error message (list form) (place-of form)))

(define (malformed form)
  (syntax-violation (string-append "malformed "
                                   (text-of (strip-syntax (car form))))
                    form))

;; FORM must be a list of LEAST to MOST elements after its keyword.  MOST is
;; false if there is no limit.
(define (check-shape form least most)
  (unless (and (list? form)
               (let ((count (- (length form) 1)))
                 (and (>= count least) (or (not most) (<= count most)))))
    (malformed form)))
