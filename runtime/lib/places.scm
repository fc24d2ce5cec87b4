;;; Places in the source, and backtraces.
;;;
;;; Code has its places packed in fixnums, as the reader makes them: the file's
;;; number above 24 bits for the line and 16 for the column.

(define source-files (%make-equal-table))

;; The table goes both ways between names and numbers.
(define (source-file-number name)
  (or (%table-ref source-files name #f)
      (let ((number (%table-size source-files)))
        (%table-set! source-files name number)
        (%table-set! source-files number name)
        number)))

;; Return (file line column), or false if PLACE is.
(define (unpack-place place)
  (and place
       (list (%table-ref source-files (quotient place #x10000000000) #f)
             (remainder (quotient place #x10000) #x1000000)
             (remainder place #x10000))))

;; The frames that FRAME, a name and a place, stands for: see `note!'.
(define (unpack-frame frame)
  (let ((name (car frame)) (place (cdr frame)))
    (if (pair? place)
        (append (unpack-frame (cons (cadr place) (car place)))
                (unpack-frame (cons name (caddr place))))
        (list (cons name (or (unpack-place place) '(#f #f #f)))))))

(define (first-few count items)
  (if (or (= count 0) (null? items))
      '()
      (cons (car items) (first-few (- count 1) (cdr items)))))

;; List (name file line column) for the innermost LIMIT frames of K.
(define (backtrace k limit)
  (let collect ((k k) (outer (%continuation-extent k)) (limit limit))
    (let ((frames (first-few limit (append-map unpack-frame (%frames k limit))))
          (prompt (enclosing-extent outer 'prompt)))
      (if (and prompt (< (length frames) limit))
          (append frames
                  (collect (extent-second prompt) (extent-parent prompt)
                           (- limit (length frames))))
          frames))))

(define continuation-backtrace
  (case-lambda
    ((k) (continuation-backtrace k (heap-limit)))
    ((k limit)
     (unless (continuation? k)
       (fail 'continuation-backtrace "not a continuation" k))
     (check-size 'continuation-backtrace limit)
     (backtrace k limit))))
