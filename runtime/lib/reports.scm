;;; The report of an uncaught error: its place, its message and a backtrace.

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
         (map (lambda (frame index)
                (if (= index longest-backtrace)
                    "  ...\n"
                    (frame->string frame)))
              frames
              (iota (length frames)))))

;; The frames of the caller that a report shows, and one more.
(define (current-frames)
  (call/cc (lambda (k) (backtrace k (+ longest-backtrace 1)))))

;; The place of CONDITION, which the caller is handling, or false.  With no
;; frame of the program's, it is the compiler that failed, perhaps for lack of
;; memory.
(define (place-of-condition condition)
  (or (and (error-object? condition) (error-object-place condition))
      (any (lambda (frame) (and (cadr frame) (cdr frame))) (current-frames))
      (unpack-place current-place)))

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
