;;; Mapping over vectors and strings.  Results are gathered in a list, so that
;;; entering a continuation again does not change one already returned.

(define-syntax tabulate-vector
  (syntax-rules ()
    ((_ i size element)
     (let ((count size))
       (do ((results '() (cons element results)) (i 0 (+ i 1)))
           ((= i count) (%reversed->vector results count)))))))

(define vector-map
  (case-lambda
    ((f items)
     (tabulate-vector i (vector-length items) (f (vector-ref items i))))
    ((f xs ys)
     (tabulate-vector i
                      (min (vector-length xs) (vector-length ys))
                      (f (vector-ref xs i) (vector-ref ys i))))
    ((f items . others)
     (list->vector (apply map f (map vector->list (cons items others)))))))

(define (string-map f text . others)
  (vector->string (apply vector-map f (map string->vector (cons text others)))))

(define-syntax define-indexed-for-each
  (syntax-rules ()
    ((_ name size ref)
     (define name
       (case-lambda
         ((f items)
          (do ((count (size items)) (i 0 (+ i 1))) ((= i count))
            (f (ref items i))))
         ((f items . others)
          (let* ((all (cons items others)) (count (apply min (map size all))))
            (do ((i 0 (+ i 1))) ((= i count))
              (apply f (map (lambda (items) (ref items i)) all))))))))))

(define-indexed-for-each vector-for-each vector-length vector-ref)
(define-indexed-for-each string-for-each string-length string-ref)
