;;; Writing a file, and reading it by characters.

(define name "files.tmp")

(let ((out (open-output-file name)))
  (do ((i 0 (+ i 1))) ((= i (* 200000 scale)))
    (display "line number " out)
    (display i out)
    (write-char #\newline out))
  (close-output-port out))

(define (count-ones pass)
  (let ((in (open-input-file name)))
    (do ((c (read-char in) (read-char in))
         (count 0 (if (char=? c #\1) (+ count 1) count)))
        ((eof-object? c) (close-input-port in) count))))

(show (sum-over 2 count-ones))
