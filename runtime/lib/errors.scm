;;; Error objects, and how the failure of a primitive becomes one.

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

(define (text-of object)
  (let ((port (open-output-string)))
    (display object port)
    (get-output-string port)))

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
