;;; A merge sort of a list, which recurses deeply.

(define (merge-lists a b less?)
  (cond ((null? a) b)
        ((null? b) a)
        ((less? (car b) (car a)) (cons (car b) (merge-lists a (cdr b) less?)))
        (else (cons (car a) (merge-lists (cdr a) b less?)))))

(define (merge-sort items count less?)
  (if (= count 1)
      (list (car items))
      (let ((half (quotient count 2)))
        (merge-lists (merge-sort items half less?)
                     (merge-sort (list-tail items half) (- count half) less?)
                     less?))))

(define size (* 250000 scale))

(show (list-ref (merge-sort (random-list size 1000000) size <) 1000))
