;;; Indexing and building strings that are not ASCII.

(define alphabet
  (list->string (map integer->char '(97 955 32 1078 26085 233 32))))

(define text
  (list->string (map (lambda (i) (string-ref alphabet i))
                     (random-list (* 100000 scale) (string-length alphabet)))))

(define (count-repeats salt)
  (let scan ((i 0) (start 0) (previous "") (count salt))
    (cond ((= i (string-length text)) count)
          ((char=? (string-ref text i) #\space)
           (let ((word (string-append (substring text start i) "!")))
             (scan (+ i 1)
                   (+ i 1)
                   word
                   (if (string=? word previous) (+ count 1) count))))
          (else (scan (+ i 1) start previous count)))))

(show (sum-over 40 count-repeats))
