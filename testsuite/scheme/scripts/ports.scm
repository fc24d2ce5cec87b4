;;; Reading, writing and files.

(import (support))

(define (printed print x)
  (let ((port (open-output-string))) (print x port) (get-output-string port)))

(parse "#| a #| b |# |# (x #;(y) . #;z (w)) ignored")  ; => (x w)
(parse "#!fold-case (ABC #\\SPACE |Q|)")        ; => (abc #\space Q)
(parse "(#\\x41 #\\( \"\\x3bb;\\n\\   \n   z\" |a\\|b| #u8(1) #true 'q)")
;; => (#\A #\( "λ\nz" |a\|b| #u8(1) #t (quote q))
(map string->symbol '("" "1" "+" "+i" "a b" "." "λ"))
;; => (|| |1| + |+i| |a b| |.| λ)
(list #\null #\x80 (string #\x1 #\"))           ; => (#\null #\x80 "\x1;\"")
(printed display '("a" #\b |c d|))              ; => "(a b c d)"

(parse "#1=(a #2=#(#1# #2#) . #1#)")            ; => #0=(a #1=#(#0# #1#) . #0#)
(let ((x (parse "(#0=(1) #0#)")))
  (list (eq? (car x) (cadr x)) (printed write x) (printed write-shared x)))
;; => (#t "((1) (1))" "(#0=(1) #0#)")
'#0=(quoted . #0#)                              ; => #0=(quoted . #0#)

(map (lambda (text) (car (error-of (parse text))))
     '(")" "(1 . )" "(. 1)" "#0#"))
;; => ("unexpected closing parenthesis" "a datum is missing before this parenthesis" "unexpected dot" "undefined datum label")
(map (lambda (text) (car (error-of (parse text))))
     '("\"a" "#\\what" "#u8(256)" "#0=#0#"))
;; => ("unterminated string" "unknown character name" "an element of this bytevector is not a byte" "this label refers only to itself")

(let ((port (open-input-string "a\r\nb\rc\n\nd")))
  (unfold eof-object? values (lambda (x) (read-line port)) (read-line port)))
;; => ("a" "b" "c" "" "d")
(let ((port (open-input-bytevector #u8(1 2 3))))
  (list (peek-u8 port) (read-bytevector 2 port) (read-u8 port) (read-u8 port)))
;; => (1 #u8(1 2) 3 #<eof>)

;; Characters of several bytes cross the edges of the buffers.
(define text (string-append "x" (make-string 20000 #\日)))
(with-output-to-file "ports.tmp" (lambda () (write-string text)))
(equal? (call-with-input-file "ports.tmp"
                              (lambda (port) (read-string 30000 port)))
        text)                                   ; => #t
(call-with-port (open-binary-input-file "ports.tmp")
                (lambda (port)
                  (bytevector-length (read-bytevector 99999 port))))
;; => 60001
(begin (delete-file "ports.tmp") (file-exists? "ports.tmp"))  ; => #f

(car (error-of
      (let ((port (open-input-string ""))) (close-port port) (read-char port))))
;; => "read-char: port is closed"
(car (error-of (write-u8 1 (open-output-string))))
;; => "write-u8: not a binary port"
(error-of (open-input-file "."))  ; => ("open-input-file: Is a directory" ".")
