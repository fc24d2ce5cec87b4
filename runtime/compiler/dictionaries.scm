;;; Maps whose keys are compared with eq?.  Nearly all that the compiler makes
;;; have a few entries, but a generated program may give one thousands.  So a
;;; dictionary is an alist while it is short, and then a table.

(define empty-dictionary '())

(define longest-alist 24)

;; The value of KEY, or false.
(define (dictionary-ref dictionary key)
  (cond ((pair? dictionary)
         (let ((entry (assq key dictionary))) (and entry (cdr entry))))
        ((null? dictionary) #f)
        (else (%table-ref dictionary key #f))))

(define (alist? dictionary) (or (pair? dictionary) (null? dictionary)))

;; Return a dictionary in which KEY has VALUE.  DICTIONARY may become part of
;; it.
(define (dictionary-set! dictionary key value)
  (cond ((not (alist? dictionary))
         (%table-set! dictionary key value)
         dictionary)
        ((< (length dictionary) longest-alist)
         (cons (cons key value) dictionary))
        (else (dictionary-set-all! (%make-eqv-table)
                                   (cons (cons key value) dictionary)))))

;; The same for each entry of ALIST, where the first for a key counts.
(define (dictionary-set-all! dictionary alist)
  (fold-right (lambda (entry dictionary)
                (dictionary-set! dictionary (car entry) (cdr entry)))
              dictionary
              alist))

;; A key may be there again, after the entry that counts.
(define (dictionary->alist dictionary)
  (if (alist? dictionary) dictionary (%table->alist dictionary)))
