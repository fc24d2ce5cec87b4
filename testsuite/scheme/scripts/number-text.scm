;;; Numbers as text, and codes that are written as numbers.

(import (support))

;; The fewest digits, also beside a power of two.
(list (expt 2.0 -44) (expt 2.0 -1017) (expt 2.0 89))
;; => (5.684341886080802e-14 7.120236347223045e-307 6.189700196426902e+26)

(define (through-text x radix) (string->number (number->string x radix) radix))
(map (lambda (x) (through-text x 2))
     '(-0.0 1.5-0.0i -0.25+0.0i +inf.0-inf.0i +nan.0+nan.0i -1/2+3i))
;; => (-0.0 1.5-0.0i -0.25+0.0i +inf.0-inf.0i +nan.0+nan.0i -1/2+3i)
(list (through-text -18 36) (through-text -i 16))  ; => (-18 -i)
(exact? (string->number "#e1@2"))               ; => #t

(map (lambda (text) (read-error? (guard (e (#t e)) (parse text))))
     '("\"\\x+41;\"" "\"\\x82/2;\"" "\"\\x;\"" "#\\x#d65" "#\\x4A"))
;; => (#t #t #t #t #f)
