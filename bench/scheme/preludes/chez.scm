(import (except (chezscheme) define-record-type open-output-file)
        (rename (only (chezscheme) define-record-type open-output-file)
                (define-record-type define-r6rs-record)
                (open-output-file open-file)))

(define-syntax define-record-type
  (syntax-rules ()
    ((_ type (constructor . ignored) predicate (field accessor modifier) ...)
     (define-r6rs-record (type constructor predicate)
       (fields (mutable field accessor modifier) ...)))))

(define (open-output-file name) (open-file name 'replace))
(define (make-eqv-table) (make-eqv-hashtable))
(define (make-equal-table) (make-hashtable equal-hash equal?))
(define (table-ref table key default) (hashtable-ref table key default))
(define (table-set! table key value) (hashtable-set! table key value))
(define (evaluate form) (interpret form))
(define (try thunk handler)
  (guard (condition (#t (handler condition))) (thunk)))
