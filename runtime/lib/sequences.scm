;;; Mapping over vectors and strings.  Results are gathered in a list, so that
;;; entering a continuation again does not change one already returned.

(define (checked-vector-length who object)
  (if (vector? object) (vector-length object) (fail who "not a vector" object)))

(define (checked-string-length who object)
  (if (string? object) (string-length object) (fail who "not a string" object)))

;; Define NAME, a procedure of F and some sequences, whose lengths SIZE gives
;; and whose elements REF.  (REPEAT i count call) makes its loop.  One and two
;; sequences have loops of their own, which need no list of arguments.
(define-syntax define-indexed-traversal
  (syntax-rules ()
    ((_ name size ref repeat)
     (define-traversal name
       ((f items)
        (let ((count (size 'name items))) (repeat i count (f (ref items i)))))
       ((f xs ys)
        (let ((count (min (size 'name xs) (size 'name ys))))
          (repeat i count (f (ref xs i) (ref ys i)))))
       ((f items . others)
        (let* ((all (cons items others))
               (count (apply min (map (lambda (one) (size 'name one)) all))))
          (repeat i count (apply f (map (lambda (one) (ref one i)) all)))))))))

(define-syntax for-effect
  (syntax-rules ()
    ((_ i count call) (do ((i 0 (+ i 1))) ((= i count)) call))))

(define-syntax into-vector
  (syntax-rules ()
    ((_ i count call)
     (%reversed->vector (do ((results '() (cons call results)) (i 0 (+ i 1)))
                            ((= i count) results))
                        count))))

(define-syntax into-string
  (syntax-rules ()
    ((_ i count call)
     (vector->string (into-vector i count (checked-character call))))))

(define (checked-character object)
  (if (char? object) object (fail 'string-map "not a character" object)))

(define-indexed-traversal vector-for-each
  checked-vector-length vector-ref for-effect)

(define-indexed-traversal string-for-each
  checked-string-length string-ref for-effect)

(define-indexed-traversal vector-map
  checked-vector-length vector-ref into-vector)

(define-indexed-traversal string-map
  checked-string-length string-ref into-string)
