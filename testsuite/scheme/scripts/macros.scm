;;; Hygiene, patterns and templates.

(import (support))

(define-syntax swap!
  (syntax-rules () ((_ a b) (let ((held a)) (set! a b) (set! b held)))))
(let ((held 1) (let 2)) (swap! held let) (list held let))  ; => (2 1)
(let ((else #f)) (cond (else 1) (#t 2)))        ; => 2
(let ((x 'outer))
  (let-syntax ((get (syntax-rules () ((_) x)))) (let ((x 'inner)) (get))))
;; => outer
(let ((... 'variable))
  (let-syntax ((count (syntax-rules () ((_ a ...) 'two) ((_ . all) 'other))))
    (list (count 1 2) (count 1 2 3))))          ; => (two other)

(define-syntax pairs (syntax-rules () ((_ (a ...) (b ...)) '((a b) ...))))
(pairs (1 2) (3 4))                             ; => ((1 3) (2 4))
(define-syntax flatten (syntax-rules () ((_ (a ...) ...) '(a ... ...))))
(flatten (1 2) () (3))                          ; => (1 2 3)
(define-syntax ends
  (syntax-rules () ((_ #(a ... y z) (b ... . tail)) '(z y a ... tail))))
(ends #(1 2 3 4) (5 . 6))                       ; => (4 3 1 2 6)

;; A variable may be used under more ellipses than it was matched with.
(define-syntax tag (syntax-rules () ((_ t (a ...) ...) '(((t a) ...) ...))))
(tag x (1 2) (3))                               ; => (((x 1) (x 2)) ((x 3)))
(define-syntax cross (syntax-rules () ((_ (a ...) (b ...)) '((a b ...) ...))))
(cross (1 2) (x y z))                           ; => ((1 x y z) (2 x y z))

(define-syntax define-getter
  (syntax-rules ()
    ((_ name value) (begin (define (name) hidden) (define hidden value)))))
(define-getter one 1)
(define-getter two 2)
(list (one) (two))                              ; => (1 2)
(let ()
  (define-getter three 3)
  (define-values (a . b) (values (three) 4))
  (cons a b))                                   ; => (3 4)

`(1 `(2 ,(3 ,(+ 2 2))) ,@(list 5) . ,6)
;; => (1 (quasiquote (2 (unquote (3 4)))) 5 . 6)
`#(1 ,@(list 2 3))                              ; => #(1 2 3)
`#(a unquote b)                                 ; => #(a unquote b)
(cond-expand ((and r7rs (library (srfi 1)) (not (library (no such)))) 'yes)
             (else 'no))                        ; => yes

(syntax-error-of '(if))                         ; => "malformed if"
(syntax-error-of '(let ((a)) a))                ; => "malformed binding"
(syntax-error-of '(lambda (a a) a))             ; => "variable bound twice"
(syntax-error-of '(list if))  ; => "keyword used as a variable"
(syntax-error-of '(list (define a 1)))
;; => "definition where an expression is expected"
(syntax-error-of '(swap! 1))                    ; => "no rule matches"
(syntax-error-of '(pairs (1) (2 3)))
;; => "repeated pattern variables differ in length"
(syntax-error-of '(define-syntax m (syntax-rules () ((_ a ...) a))))
;; => "pattern variable needs more ellipses"
(syntax-error-of '(define-syntax m (syntax-rules () ((_ a) (a ...)))))
;; => "no pattern variable to repeat"
(syntax-error-of '(define-syntax m (syntax-rules () ((_ a) #(... a)))))
;; => "misplaced ellipsis in a template"
(syntax-error-of '(define-record-type t (make) t? (a get-a) (a get-b)))
;; => "record field named twice"
(syntax-error-of '(syntax-error "own words" 1))  ; => "own words"
(syntax-error-of (parse "#0=(list . #0#)"))     ; => "malformed call"
