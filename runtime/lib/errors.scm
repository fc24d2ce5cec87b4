;;; Error objects, places in the source, and the report of an uncaught error.

;; KIND is error, file, read or syntax.  PLACE is false as long as the stack
;; tells where the error is.
(define-record-type error-object
  (make-error-object message irritants kind place)
  error-object?
  (message error-object-message)
  (irritants error-object-irritants)
  (kind error-object-kind)
  (place error-object-place set-error-object-place!))

(define (error message . irritants)
  (raise (make-error-object message irritants 'error #f)))

(define (blame who message)
  (if who (string-append (text-of who) ": " message) message))

;; Complain on behalf of the built-in procedure WHO.
(define (fail who message . irritants)
  (raise (make-error-object (blame who message) irritants 'error #f)))

(define (error-of-kind? object kind)
  (and (error-object? object) (eq? (error-object-kind object) kind)))

(define (file-error? object) (error-of-kind? object 'file))
(define (read-error? object) (error-of-kind? object 'read))

(define (out-of-memory)
  (make-error-object
   (string-append "out of memory: the heap and stack are limited to "
                  (number->string (quotient (heap-limit) (* 1024 1024)))
                  " MiB")
   '() 'error #f))

;; A failure is the arguments of `fail_as' in C, or empty if memory ran out.
(define (failure->condition kind who message irritants)
  (if (pair? who)
      (make-error-object message irritants (string->symbol kind) who)
      (make-error-object (blame who message)
                         irritants
                         (string->symbol kind)
                         #f)))

(%set-root! 'error
            (lambda (failure)
              (raise (if (null? failure)
                         (out-of-memory)
                         (apply failure->condition failure)))))

;;; Code has its places packed in fixnums, as the reader makes them.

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

;; The innermost extent of KIND from START outwards, or false.
(define (enclosing-extent start kind)
  (and start
       (if (eq? (extent-kind start) kind)
           start
           (enclosing-extent (extent-parent start) kind))))

;;; Reports.

(define (text-of object)
  (let ((port (open-output-string)))
    (display object port)
    (get-output-string port)))

(define (place->string place)
  (string-append (or (car place) "<string>") ":" (text-of (cadr place))
                 ":" (text-of (caddr place))))

(define longest-irritant 1000)

(define (irritant->string object)
  (let ((port (open-output-string)))
    (%write-start object port longest-irritant)
    (let ((text (get-output-string port)))
      (if (< (string-length text) longest-irritant)
          text
          (string-append (substring text 0 longest-irritant) " ...")))))

(define (condition->string condition)
  (if (error-object? condition)
      (let ((message (text-of (error-object-message condition)))
            (irritants (error-object-irritants condition)))
        (apply string-append
               message
               (if (or (null? irritants) (ends-in-colon? message)) "" ":")
               (append-map (lambda (x) (list " " (irritant->string x)))
                           irritants)))
      (string-append "uncaught exception: " (irritant->string condition))))

(define (ends-in-colon? text)
  (let ((size (string-length text)))
    (or (= size 0) (memv (string-ref text (- size 1)) '(#\: #\space)))))

(define (frame->string frame)
  (string-append
   "  in "
   (if (car frame) (text-of (car frame)) "an anonymous procedure")
   (if (cadr frame) (string-append " at " (place->string (cdr frame))) "")
   "\n"))

(define longest-backtrace 20)

(define (backtrace->string frames)
  (apply string-append
         (map
          (lambda (frame index)
            (if (= index longest-backtrace) "  ...\n" (frame->string frame)))
          frames
          (iota (length frames)))))

;; The frames of the caller that a report shows, and one more.
(define (current-frames)
  (call/cc (lambda (k) (backtrace k (+ longest-backtrace 1)))))

;; The place of CONDITION, which the caller is handling, or false.
(define (place-of-condition condition)
  (or (and (error-object? condition) (error-object-place condition))
      (any (lambda (frame) (and (cadr frame) (cdr frame))) (current-frames))))

;; The report on CONDITION, which the caller is handling.
(define (describe-uncaught condition)
  (let ((place (place-of-condition condition)))
    (string-append (if place (string-append (place->string place) ": ") "")
                   (if (or (read-error? condition)
                           (error-of-kind? condition 'syntax))
                       "syntax error: "
                       "error: ")
                   (condition->string condition)
                   "\n"
                   (backtrace->string (current-frames)))))
