;;; The library (cbc control).

(import (support))

(+ 1 (call/ec (lambda (k) (+ 10 (k 2)))))       ; => 3
(call-with-values (lambda () (call/ec (lambda (k) (k 1 2)))) list)  ; => (1 2)
(error-of ((call/ec values) 1))
;; => ("escape continuation invoked outside its extent")

(+ 1 (reset (* 2 (shift k (k (k 5))))))         ; => 21
(reset (list 1 (shift k 'dropped)))             ; => dropped
(reset (cons 1 (reset (cons 2 (shift k (list (k '()) (k '(3))))))))
;; => (1 (2) (2 3))
(reset (for-each (lambda (x) (shift k (cons x (k #f)))) '(1 2 3)) '())
;; => (1 2 3)
(error-of (shift k 1))                          ; => ("shift outside any reset")
(with-log log
  (define resume
    (reset (dynamic-wind (lambda () (log 'in))
                         (lambda () (shift k k))
                         (lambda () (log 'out)))))
  (log 'between)
  (resume 'end))                                ; => (in out between in out end)

;; A delimited continuation brings its own guards and parameters, and takes the
;; rest from its caller.
(define p (make-parameter 'outside))
(define q (make-parameter 'outside))
(define resume
  (reset (parameterize ((p 'own))
           (guard (e (#t (list e (p)))) (shift k k) (raise (q))))))
(parameterize ((p 'caller) (q 'caller)) (list 'here (resume 0)))
;; => (here (caller own))
(call/cc (lambda (k) (reset (+ 1 (k 'escaped)))))  ; => escaped

(with-continuation-barrier (lambda () (+ 1 (call/cc (lambda (k) (k 1))))))
;; => 2
(call/cc (lambda (k) (with-continuation-barrier (lambda () (error-of (k 1))))))
;; => ("a continuation may not cross a continuation barrier")
(define inside (with-continuation-barrier (lambda () (call/cc values))))
(error-of (inside 1))
;; => ("a continuation may not cross a continuation barrier")
(call/ec (lambda (k) (with-critical-section (lambda () (error-of (k 1))))))
;; => ("a continuation may not leave a critical section")
(reset (with-continuation-barrier (lambda () (error-of (shift k 1)))))
;; => ("a continuation may not cross a continuation barrier")

;; A refused jump unwinds nothing.
(with-log log
  (call/cc (lambda (k)
             (with-continuation-barrier
              (lambda ()
                (dynamic-wind
                 list
                 (lambda () (error-of (k 1)) (log 'still-inside) 'end)
                 (lambda () (log 'out))))))))
;; => (still-inside out end)

;; An exception unwinds to the barrier before an outer handler sees it.
(define (raise-through protect)
  (with-log log
    (call/cc (lambda (k)
               (with-exception-handler
                (lambda (e) (log 'handler) (k e))
                (lambda ()
                  (protect (lambda ()
                             (dynamic-wind list
                                           (lambda () (raise 'oops))
                                           (lambda () (log 'out)))))))))))
(raise-through with-continuation-barrier)       ; => (out handler oops)
(raise-through with-critical-section)           ; => (out handler oops)

(define (innermost) (car (list (call/cc values))))
(define (outermost) (car (list (innermost))))
(map (lambda (frame) (take frame 3)) (continuation-backtrace (outermost) 2))
;; => ((innermost "<stdin>" 73) (outermost "<stdin>" 74))
(map car (continuation-backtrace (reset (car (list (outermost))))))
;; => (innermost outermost #f |top level|)
