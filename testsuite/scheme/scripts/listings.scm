;;; The library (cbc vm).

(import (support))

(vm-code '(* (+ 6 2) 3))
;; => ((PRE-CALL 2) 11 (CONST) 6 (PUSH) (CONST) 2 (PUSH) (GREF) + (CALL 2) (PUSH) (CONST) 3 (PUSH) (GREF) * (TAIL-CALL 2) (RET))
(vm-code '(begin (+ 1 2) 1))
;; => ((PRE-CALL 2) 11 (CONST) 1 (PUSH) (CONST) 2 (PUSH) (GREF) + (CALL 2) (CONST) 1 (RET))
(vm-run (vm-code '(* (+ 6 2) 3)))               ; => 24
(vm-run (vm-code '(list (list) (cons (list 1) (- 2)) 'x)))
;; => (() ((1) . -2) x)
(vm-run (vm-code '(call/cc procedure?)))        ; => #t

(define (complaint listing) (car (error-of (vm-run listing))))
(complaint '((CONST) 1))  ; => "vm-run: the listing does not end with RET"
(complaint '((JUMP) (RET)))  ; => "vm-run: invalid instruction at index"
(complaint '((GREF) 5 (RET)))
;; => "vm-run: missing or invalid operand at index"
(complaint '((GREF) list (CALL 0) (RET)))
;; => "vm-run: CALL without PRE-CALL at index"
(complaint '((GREF) list (TAIL-CALL 1)))
;; => "vm-run: too few values pushed at index"
(complaint '((PRE-CALL 0) 2 (RET)))
;; => "vm-run: a PRE-CALL lacks its CALL at index"
(complaint '((PRE-CALL 1) 5 (GREF) list (CALL 1) (RET)))
;; => "vm-run: CALL, PRE-CALL and the values pushed disagree at index"
(complaint '((PRE-CALL 0) 9 (GREF) list (CALL 0) (RET)))
;; => "vm-run: PRE-CALL's location does not follow the CALL at index"
(complaint '((CONST) 1 (TAIL-CALL 0)))          ; => "not a procedure"
