;;; Handlers, guard, and the errors that the runtime raises.

(import (support))

(with-exception-handler (lambda (e) (* e 2))
                        (lambda () (+ 1 (raise-continuable 4))))  ; => 9
(error-of (with-exception-handler list (lambda () (raise 'x))))
;; => ("exception handler returned from a non-continuable raise" x)
(guard (e ((assq 'a e) => cdr) ((assq 'b e))) (raise '((b . 1))))  ; => (b . 1)
(guard (e ((string? e) 'outer)) (guard (e ((number? e) 'inner)) (raise "s")))
;; => outer

;; A guard that declines goes back to where the exception was raised.
(with-log log
  (with-exception-handler (lambda (e) (log 'handler) 5)
                          (lambda ()
                            (guard (e ((begin (log 'test) #f) 0))
                              (dynamic-wind (lambda () (log 'in))
                                            (lambda ()
                                              (+ 1 (raise-continuable 0)))
                                            (lambda () (log 'out)))))))
;; => (in out test in handler out 6)

;; A guard still works when its body is entered again.
(with-log log
  (define k #f)
  (define result
    (guard (e (#t e))
      (call/cc (lambda (c) (set! k c)))
      (raise (if k 'first 'second))))
  (log result)
  (if k (let ((c k)) (set! k #f) (c 0)) 'end))  ; => (first second end)

(error-of (error "message" 1 "two"))            ; => ("message" 1 "two")
(error-of (car 5))                              ; => ("car: not a pair" 5)
(error-of (+ 1 'a))                             ; => ("+: not a number" a)
(error-of (< 1 "2"))  ; => ("<: not a real number" "2")
(error-of (vector-ref #(1) 1))  ; => ("vector-ref: index out of range" 1)
(error-of (vector-ref #(1) -1))  ; => ("vector-ref: index out of range" -1)
(error-of (string-ref "a" 0.0))  ; => ("string-ref: not an index" 0.0)
(error-of (bytevector-u8-set! (bytevector 1) 0 256))
;; => ("bytevector-u8-set!: not a byte" 256)
(error-of (/ 1 0))                              ; => ("/: division by zero")
(error-of (modulo 1 0))  ; => ("modulo: division by zero")
(error-of (length '(1 . 2)))  ; => ("length: not a proper list" (1 . 2))
(error-of (map car 5))  ; => ("map: not a proper list" 5)
(error-of (apply + 1 2))  ; => ("apply: not a proper list" 2)
(error-of (no-such-variable 1))  ; => ("unbound variable" no-such-variable)
(error-of (set! no-such-variable 1))  ; => ("unbound variable" no-such-variable)
(error-of ("text" 1))                           ; => ("not a procedure" "text")
(define (two a b) a)
(error-of (two 1))
;; => ("two: wrong number of arguments (given 1, expected 2)")
(error-of (car))  ; => ("car: wrong number of arguments (given 0, expected 1)")
(error-of ((case-lambda ((a) 1)) 1 2))
;; => ("wrong number of arguments (given 2, no clause takes that many)")
(error-of (let-values (((a b) (values 1))) a))
;; => ("wrong number of values (expected 2)" (1))
(pair? (error-of (call-with-values (lambda () (values 1 2)) (lambda (a) a))))
;; => #t
(error-of (let () (define a b) (define b 1) a))
;; => ("variable used before its definition" b)
(car (error-of (memq 0 (circular-list 1 2))))   ; => "memq: not a proper list"
(guard (e ((file-error? e) (error-object-irritants e)))
  (open-input-file "missing"))
;; => ("missing")
(guard (e ((read-error? e) (error-object-message e))) (parse "(1"))
;; => "this parenthesis is never closed"
