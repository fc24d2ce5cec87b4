;;; What the scripts share.
(define-library (support)
  (import (scheme base) (scheme eval) (scheme process-context) (scheme read)
          (scheme repl) (cbc vm))
  (export error-of syntax-error-of parse large stays-small? with-log)
  (begin
    ;; The message and irritants of the error that EXPRESSION raises.
    (define-syntax error-of
      (syntax-rules ()
        ((_ expression)
         (guard (e ((error-object? e)
                    (cons (error-object-message e) (error-object-irritants e))))
           expression
           'no-error))))

    (define (syntax-error-of form)
      (car (error-of (eval form (interaction-environment)))))

    (define (parse text) (read (open-input-string text)))

    ;; SIZE, or much less when every allocation collects.
    (define (large size)
      (if (member (get-environment-variable "TEST_MODE") '("-O0" "-O2" #f))
          size
          (quotient size 500)))

    ;; Call THUNK with a procedure that samples the live heap, and say whether
    ;; the samples stay within 16 KiB of each other.
    (define (stays-small? thunk)
      (let ((sizes '()))
        (thunk (lambda ()
                 (collect-garbage)
                 (set! sizes (cons (heap-size) sizes))))
        (and (> (length sizes) 2)
             (< (- (apply max sizes) (apply min sizes)) 16384))))

    ;; The values that the body passes to LOG, followed by its own.
    (define-syntax with-log
      (syntax-rules ()
        ((_ log body ...)
         (let* ((entries '())
                (log (lambda (entry) (set! entries (cons entry entries)))))
           (log (let () body ...))
           (reverse entries)))))))
