;;; What the programs need beyond R5RS, in each system's own best way.

(define (make-eqv-table) (make-hash-table eqv?))
(define (make-equal-table) (make-hash-table equal?))
(define (table-ref table key default)
  (hash-table-ref/default table key default))
(define (table-set! table key value) (hash-table-set! table key value))
(define (evaluate form) (eval form (interaction-environment)))
(define (try thunk handler)
  (guard (condition (#t (handler condition))) (thunk)))
