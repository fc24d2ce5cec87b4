;;; Backtracking on call/cc: a continuation is entered once for each choice.

(import (scheme base) (scheme write))

;; The continuations of the choices that have alternatives left.
(define untried '())

(define (fail)
  (when (null? untried) (error "no solution"))
  (let ((k (car untried)))
    (set! untried (cdr untried))
    (k #f)))

;; Return one of OPTIONS: the first with which the program does not fail.
(define (choose options)
  (cond ((null? options) (fail))
        ((call/cc (lambda (k) (set! untried (cons k untried)) #t)) (car options))
        (else (choose (cdr options)))))

(define (attacks? column placed)
  (let check ((placed placed) (distance 1))
    (and (pair? placed)
         (or (memv (- column (car placed)) (list 0 distance (- distance)))
             (check (cdr placed) (+ distance 1))))))

;; The column of the queen in each row of a chessboard.
(define (queens)
  (let place ((placed '()))
    (if (= (length placed) 8)
        (reverse placed)
        (let ((column (choose '(1 2 3 4 5 6 7 8))))
          (when (attacks? column placed) (fail))
          (place (cons column placed))))))

(write (queens))                                ; prints: (1 5 8 6 3 7 2 4)
(newline)
