;;; Libraries, import sets and environments.

(import (support))

(define-library (counter)
  (import (scheme base))
  (export (rename current count) bump! twice)
  (begin
    (define current 0)
    (define (bump!) (twice (set! current (+ current 1))))
    (define-syntax twice (syntax-rules () ((_ e) (begin e e (square current)))))
    (define (square x) (list 'own x))))

(import (prefix (only (counter) count bump!) my-)
        (rename (counter) (twice again)))
(my-bump!)                                      ; => (own 2)
(list my-count count (again 0) (square 3))      ; => (2 2 (own 2) 9)
(syntax-error-of '(set! my-count 1))  ; => "cannot assign an imported variable"
(syntax-error-of '(import (only (counter) current)))
;; => "name is not in the import set"
(syntax-error-of '(import (no such library)))   ; => "unknown library"

(define-library (ouroboros) (import (ouroboros)))
(syntax-error-of '(import (ouroboros)))         ; => "library imports itself"
(define-library (boastful) (export nothing))
(syntax-error-of '(import (boastful)))  ; => "exported name is not defined"
(define-library (numeric) (import (scheme base)) (export (rename car 1)))
(syntax-error-of '(import (numeric)))           ; => "malformed export"
(syntax-error-of '(import (prefix (counter) 1)))  ; => "malformed prefix"
(syntax-error-of '(import (rename (counter) (count 1))))
;; => "malformed rename"

;; A library's file that is wrong, and then put right.
(define (import-from-file form)
  (with-output-to-file "mended.sld" (lambda () (write form)))
  (let ((outcome (error-of (eval '(import (mended))))))
    (delete-file "mended.sld")
    outcome))
(import-from-file '(import (mended)))  ; => ("library imports itself" (mended))
(import-from-file '(define-library (misnamed)))
;; => ("the library's file does not define it" (mended) "./mended.sld")
(import-from-file '(define-library (mended)))   ; => no-error

(eval '(count) (environment '(rename (only (scheme base) list) (list count))))
;; => ()
(error-of (eval 'car (environment '(except (scheme base) car))))
;; => ("unbound variable" car)
(eval '(exact->inexact 1/2) (scheme-report-environment 5))  ; => 0.5
(error-of (eval '(if #t car) (null-environment 5)))
;; => ("unbound variable" car)
(let ((own (make-interaction-environment)))
  (eval '(define car 1) own)
  (list (eval 'car own) (car '(2))))
;; => (1 2)
