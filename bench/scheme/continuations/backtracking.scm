;;; Pythagorean triples by backtracking: each continuation is entered again.

(define choices '())

(define (backtrack)
  (let ((k (car choices)))
    (set! choices (cdr choices))
    (k #f)))

(define (choose low high)
  (cond ((> low high) (backtrack))
        ((call/cc (lambda (k) (set! choices (cons k choices)) #t)) low)
        (else (choose (+ low 1) high))))

(define (count-triples limit)
  (let ((count 0))
    (if (call/cc (lambda (k) (set! choices (list k)) #t))
        (let* ((a (choose 1 limit)) (b (choose a limit)) (c (choose b limit)))
          (if (= (+ (* a a) (* b b)) (* c c)) (set! count (+ count 1)))
          (backtrack))
        count)))

(show (sum-over scale (lambda (i) (count-triples 250))))
