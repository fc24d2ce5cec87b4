;;; Unwinding and rewinding, and what travels with a continuation.

(import (support))

(define (wind log name thunk)
  (dynamic-wind (lambda () (log `(in ,name)))
                thunk
                (lambda () (log `(out ,name)))))

(call-with-values (lambda () (dynamic-wind list (lambda () (values 1 2)) list))
                  list)                         ; => (1 2)
(with-log log
  (call/cc (lambda (k)
             (wind log 'a (lambda () (wind log 'b (lambda () (k 1))))))))
;; => ((in a) (in b) (out b) (out a) 1)

;; A jump between siblings leaves their common ancestor alone.
(with-log log
  (define k #f)
  (wind log 'top
        (lambda ()
          (when (wind log 'a (lambda () (call/cc (lambda (c) (set! k c) #t))))
            (wind log 'b (lambda () (k #f))))
          'end)))
;; => ((in top) (in a) (out a) (in b) (out b) (in a) (out a) (out top) end)

;; An after thunk escapes, and a before thunk does.
(with-log log
  (call/cc (lambda (outer)
             (log (call/cc (lambda (inner)
                             (dynamic-wind list
                                           (lambda () (outer 'body))
                                           (lambda () (inner 'after))))))
             'end)))                            ; => (after end)
(with-log log
  (call/cc (lambda (k)
             (dynamic-wind (lambda () (k 'before))
                           (lambda () (log 'body))
                           (lambda () (log 'after))))))
;; => (before)

;; An after thunk is entered again in the middle of a jump.
(with-log log
  (define middle #f)
  (define count 0)
  (log (call/cc (lambda (k)
                  (wind log
                        'a
                        (lambda ()
                          (dynamic-wind list
                                        (lambda () (k 'jumped))
                                        (lambda ()
                                          (call/cc (lambda (c)
                                                     (set! middle c))))))))))
  (set! count (+ count 1))
  (if (< count 2) (middle #f) 'end))
;; => ((in a) (out a) jumped (in a) (out a) jumped end)

(define p (make-parameter 1 (lambda (x) (* x 10))))
(list (p) (parameterize ((p 2)) (p)) (p))       ; => (10 20 10)
(with-log log
  (define k #f)
  (define first?
    (parameterize ((p 2))
      (let ((first? (call/cc (lambda (c) (set! k c) #t)))) (log (p)) first?)))
  (log (p))
  (if first? (parameterize ((p 3)) (k #f)) 'end))  ; => (20 10 20 10 end)

;; The thunks run with the parameters and handlers of the call of dynamic-wind.
(with-log log
  (call/cc (lambda (k)
             (parameterize ((p 2))
               (dynamic-wind list
                             (lambda () (parameterize ((p 3)) (k 'out)))
                             (lambda () (log (p))))))))
;; => (20 out)
(guard (e (#t (list 'outer e)))
  (call/cc (lambda (k)
             (dynamic-wind list
                           (lambda () (guard (e (#t 'inner)) (k 0)))
                           (lambda () (raise 'late))))))
;; => (outer late)
(error-of (parameterize ((car 1)) 0))
;; => ("parameterize: not a parameter" #<procedure car>)
