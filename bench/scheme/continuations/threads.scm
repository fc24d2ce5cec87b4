;;; Green threads, each inside a dynamic-wind.

(define front '())
(define back '())
(define switches 0)

(define (enqueue! k) (set! back (cons k back)))

(define (run-next)
  (if (null? front) (begin (set! front (reverse back)) (set! back '())))
  (let ((k (car front)))
    (set! front (cdr front))
    (k #f)))

(define (pause) (call/cc (lambda (k) (enqueue! k) (run-next))))

(define (count-switch) (set! switches (+ switches 1)))

(define (spawn rounds)
  (if (not (call/cc (lambda (k) (enqueue! k) #t)))
      (begin (dynamic-wind count-switch
                           (lambda ()
                             (do ((i 0 (+ i 1))) ((= i rounds)) (pause)))
                           count-switch)
             (run-next))))

(define (main)
  (do ((i 0 (+ i 1))) ((= i 100)) (spawn (* 8000 scale)))
  (do () ((and (null? front) (null? back)) switches) (pause)))

(show (main))
