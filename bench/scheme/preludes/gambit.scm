(declare (standard-bindings) (extended-bindings) (block))

(define (make-eqv-table) (make-table test: eqv?))
(define (make-equal-table) (make-table test: equal?))
(define (evaluate form) (eval form))
(define (try thunk handler) (with-exception-catcher handler thunk))
