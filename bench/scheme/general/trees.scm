;;; Short-lived binary trees, beside one that lasts.

(define (make-tree depth)
  (if (= depth 0)
      (cons '() '())
      (cons (make-tree (- depth 1)) (make-tree (- depth 1)))))

(define (count-nodes tree)
  (if (null? (car tree))
      1
      (+ 1 (count-nodes (car tree)) (count-nodes (cdr tree)))))

(define lasting (make-tree 19))

(show (sum-over (* 60 scale) (lambda (i) (count-nodes (make-tree 15)))))
(show (count-nodes lasting))
