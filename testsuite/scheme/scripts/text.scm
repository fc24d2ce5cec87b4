;;; Characters, strings, vectors and bytevectors.

(import (support))

(list (string-length "aλ😀") (string-ref "aλ😀" 2))  ; => (3 #\😀)
(let ((s (make-string 2 #\a))) (string-set! s 1 #\日) s)  ; => "a日"
(list (string-upcase "straße") (string-downcase "ΟΔΟΣ") (string-ci=? "Straße" "STRASSE"))
;; => ("STRASSE" "οδος" #t)
(list (char-upcase #\é) (char-foldcase #\ς) (digit-value #\٣) (char-alphabetic? #\日))
;; => (#\É #\σ 3 #t)
(list (string<? "a" "ab" "b") (string=? "a" "a" "b") (char<? #\a #\λ))  ; => (#t #f #t)
(list (string->utf8 "aλ") (utf8->string #u8(97 206 187 255) 1))  ; => (#u8(97 206 187) "λ�")
(error-of (integer->char #xd800))  ; => ("integer->char: not a Unicode scalar value" 55296)

(let ((s (string-copy "abcde"))) (string-copy! s 1 s 0 3) s)  ; => "aabce"
(let ((v (vector 1 2 3 4))) (vector-copy! v 0 v 2) (vector-fill! v 0 3) v)  ; => #(3 4 3 0)
(list (vector->string #(#\a #\b) 1) (string->vector "ab") (vector-append #(1) #() #(2)))
;; => ("b" #(#\a #\b) #(1 2))
(bytevector-append (bytevector-copy #u8(1 2 3) 1 2) (make-bytevector 2 7))  ; => #u8(2 7 7)
(error-of (substring "abc" 2 1))                ; => ("substring: index out of range" 2)
(error-of (vector-copy! (vector 1) 0 #(1 2)))  ; => ("vector-copy!: not enough room after index" 0)
(error-of (list->string '(1)))                  ; => ("list->string: not a character" 1)
