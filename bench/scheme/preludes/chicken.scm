;; Debian's Chicken has no hash tables, and its strings hold bytes.
(import (chicken condition))

(define raise abort)
(define (evaluate form) (eval form))
(define (try thunk handler)
  (handle-exceptions condition (handler condition) (thunk)))
