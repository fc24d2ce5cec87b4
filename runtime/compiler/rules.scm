;;; syntax-rules.  Each pattern and template is checked and turned into a
;;; procedure when the macro is defined.  A use fills a vector with what the
;;; pattern variables matched and the aliases that it has made.

;; VARIABLES is a dictionary from each pattern variable to (index . depth), and
;; RENAMED one from the template's other identifiers to indices.
(define-record-type rule
  (make-rule literals ellipsis scope variables renamed size)
  rule?
  (literals rule-literals)
  (ellipsis rule-ellipsis)
  (scope rule-scope)
  (variables rule-variables set-rule-variables!)
  (renamed rule-renamed set-rule-renamed!)
  (size rule-size set-rule-size!))

(define (new-index! rule)
  (set-rule-size! rule (+ (rule-size rule) 1))
  (- (rule-size rule) 1))

(define (ellipsis? form rule)
  (and (identifier? form)
       (not (memq form (rule-literals rule)))
       (if (rule-ellipsis rule)
           (eq? form (rule-ellipsis rule))
           (and (eq? (identifier->symbol form) '...)
                (not (variable? (find-binding form (rule-scope rule))))))))

(define (before-ellipsis? form rule)
  (and (pair? (cdr form)) (ellipsis? (cadr form) rule)))

;; The number of pairs in the spine of FORM, or false if it is circular.
(define (spine-length form)
  (let count ((fast form) (slow form) (n 0))
    (cond ((not (pair? fast)) n)
          ((and (> n 1) (eq? fast slow)) #f)
          (else (count (cdr fast) (if (odd? n) (cdr slow) slow) (+ n 1))))))

;;; A matcher takes a form, its scope and the vector to fill.

(define (make-matcher pattern depth rule)
  (cond ((identifier? pattern) (identifier-matcher pattern depth rule))
        ((vector? pattern)
         (let ((match (make-matcher (vector->list pattern) depth rule)))
           (lambda (form scope found)
             (and (vector? form) (match (vector->list form) scope found)))))
        ((not (pair? pattern))
         (lambda (form scope found) (equal? form pattern)))
        ((before-ellipsis? pattern rule)
         (repetition-matcher pattern depth rule))
        (else (let ((match-first (make-matcher (car pattern) depth rule))
                    (match-rest (make-matcher (cdr pattern) depth rule)))
                (lambda (form scope found)
                  (and (pair? form)
                       (match-first (car form) scope found)
                       (match-rest (cdr form) scope found)))))))

(define (identifier-matcher id depth rule)
  (cond ((memq id (rule-literals rule))
         (let ((home (rule-scope rule)))
           (lambda (form scope found)
             (and (identifier? form) (same-meaning? form scope id home)))))
        ((ellipsis? id rule)
         (syntax-violation "misplaced ellipsis in a pattern" id))
        ((eq? (identifier->symbol id) '_) (lambda (form scope found) #t))
        ((dictionary-ref (rule-variables rule) id)
         (syntax-violation "pattern variable used twice" id))
        (else
         (let ((index (new-index! rule)))
           (set-rule-variables!
            rule
            (dictionary-set! (rule-variables rule) id (cons index depth)))
           (lambda (form scope found) (vector-set! found index form) #t)))))

;; The matcher for PATTERN, a list whose first element an ellipsis follows.
(define (repetition-matcher pattern depth rule)
  (let* ((first (rule-size rule))
         (match-item (make-matcher (car pattern) (+ depth 1) rule))
         (indices (iota (- (rule-size rule) first) first))
         (match-rest (make-matcher (cddr pattern) depth rule))
         (reserved (spine-length (cddr pattern))))
    (let check ((rest (cddr pattern)))
      (when (pair? rest)
        (when (ellipsis? (car rest) rule)
          (syntax-violation "two ellipses in one list of a pattern" pattern))
        (check (cdr rest))))
    (if (and (identifier? (car pattern)) (pair? indices) (null? (cddr pattern)))
        ;; A recursive macro matches its remaining operands at every step.
        (lambda (form scope found) (vector-set! found first form) (list? form))
        (lambda (form scope found)
          (let ((count (- (or (spine-length form) -1) reserved)))
            (and (>= count 0)
                 (match-rows match-item indices count form scope found)
                 (match-rest (list-tail form count) scope found)))))))

;; Match the first COUNT elements of FORM.  Leave at each of INDICES a list of
;; what MATCH-ITEM put there.
(define (match-rows match-item indices count form scope found)
  (let repeat ((form form)
               (count count)
               (columns (make-list (length indices) '())))
    (if (> count 0)
        (and (match-item (car form) scope found)
             (repeat (cdr form) (- count 1) (add-row indices found columns)))
        (begin (for-each (lambda (index column)
                           (vector-set! found index (reverse column)))
                         indices
                         columns)
               #t))))

(define (add-row indices found columns)
  (if (null? indices)
      '()
      (cons (cons (vector-ref found (car indices)) (car columns))
            (add-row (cdr indices) found (cdr columns)))))

;;; A builder takes the vector and returns a form.  REPEATS has an entry for
;;; each ellipsis around the template, innermost first.  The entry is a pair
;;; whose car lists what that ellipsis steps through, as pairs of the index of
;;; a list and the index for its current element.

;; The index that holds the current value of the variable at INDEX.  The DEPTH
;; innermost ellipses step through it, and further ones repeat it.
(define (current-index id index depth repeats rule)
  (cond ((= depth 0) index)
        ((null? repeats)
         (syntax-violation "pattern variable needs more ellipses" id))
        (else (let* ((source
                      (current-index id index (- depth 1) (cdr repeats) rule))
                     (entry (car repeats)))
                (unless (assq source (car entry))
                  (set-car! entry
                            (cons (cons source (new-index! rule)) (car entry))))
                (cdr (assq source (car entry)))))))

(define (identifier-builder id repeats rule)
  (let ((variable (dictionary-ref (rule-variables rule) id))
        (home (rule-scope rule)))
    (if variable
        (let ((index
               (current-index id (car variable) (cdr variable) repeats rule)))
          (lambda (found) (vector-ref found index)))
        (let ((index (alias-index! id rule)))
          (lambda (found)
            (unless (vector-ref found index)
              (vector-set! found index (make-alias id home)))
            (vector-ref found index))))))

(define (alias-index! id rule)
  (or (dictionary-ref (rule-renamed rule) id)
      (let ((index (new-index! rule)))
        (set-rule-renamed! rule (dictionary-set! (rule-renamed rule) id index))
        index)))

;; If ESCAPED?, ellipses are ordinary identifiers.
(define (make-builder template repeats escaped? rule)
  (cond ((and (not escaped?) (ellipsis? template rule))
         (syntax-violation "misplaced ellipsis in a template" template))
        ((identifier? template) (identifier-builder template repeats rule))
        ((vector? template)
         (vector-builder (vector->list template) repeats escaped? rule))
        ((not (pair? template)) (lambda (found) template))
        ((and (not escaped?)
              (ellipsis? (car template) rule)
              (list? template)
              (= (length template) 2))
         (make-builder (cadr template) repeats #t rule))
        ((and (not escaped?) (before-ellipsis? template rule))
         (splice-builder template repeats rule))
        (else
         (let ((build-first (make-builder (car template) repeats escaped? rule))
               (build-rest (make-builder (cdr template) repeats escaped? rule)))
           (lambda (found) (cons (build-first found) (build-rest found)))))))

;; The builder of a vector of ELEMENTS, none of which is the tail of a list.
(define (vector-builder elements repeats escaped? rule)
  (when (and (not escaped?) (pair? elements) (ellipsis? (car elements) rule))
    (syntax-violation "misplaced ellipsis in a template" (car elements)))
  (let ((build (make-builder elements repeats escaped? rule)))
    (lambda (found) (list->vector (build found)))))

;; The builder of the list TEMPLATE, whose first element ellipses follow.
(define (splice-builder template repeats rule)
  (let skip ((rest (cdr template)) (count 0))
    (if (and (pair? rest) (ellipsis? (car rest) rule))
        (skip (cdr rest) (+ count 1))
        (let ((build-items
               (repetition-builder (car template) count repeats rule))
              (build-rest (make-builder rest repeats #f rule)))
          (lambda (found) (append (build-items found) (build-rest found)))))))

;; The builder of a list, for TEMPLATE followed by COUNT ellipses.
(define (repetition-builder template count repeats rule)
  (let* ((entry (list '()))
         (build (if (= count 1)
                    (make-builder template (cons entry repeats) #f rule)
                    (repetition-builder template
                                        (- count 1)
                                        (cons entry repeats)
                                        rule)))
         (sources (map car (car entry)))
         (targets (map cdr (car entry))))
    (when (null? sources)
      (syntax-violation "no pattern variable to repeat" template))
    (if (and (identifier? template) (= count 1))
        (lambda (found) (vector-ref found (car sources)))
        (lambda (found)
          (let* ((columns (map (lambda (i) (vector-ref found i)) sources))
                 (items (build-rows build targets columns found)))
            (if (= count 1) items (apply append items)))))))

(define (build-rows build targets columns found)
  (let fill ((indices targets) (rest columns))
    (cond ((null? rest)
           (let ((item (build found)))
             (cons item (build-rows build targets (%cdrs columns) found))))
          ((pair? (car rest))
           (vector-set! found (car indices) (caar rest))
           (fill (cdr indices) (cdr rest)))
          ((every null? columns) '())
          (else (syntax-violation "repeated pattern variables differ in length"
                                  (car (find pair? columns)))))))

;; Return a procedure that tries CLAUSE on a use, and then OTHERWISE.
(define (make-clause-transformer clause rule otherwise)
  (unless (and (list? clause) (= (length clause) 2) (pair? (car clause)))
    (syntax-violation "malformed syntax rule" clause))
  (let* ((match (make-matcher (cdar clause) 0 rule))
         (build (make-builder (cadr clause) '() #f rule))
         (size (rule-size rule)))
    (lambda (form scope)
      (let ((found (make-vector size #f)))
        (if (match (cdr form) scope found)
            (build found)
            (otherwise form scope))))))

(define (make-rules-transformer spec scope)
  (check-shape spec 1 #f)
  (let* ((ellipsis (and (identifier? (cadr spec)) (cadr spec)))
         (rest (if ellipsis (cddr spec) (cdr spec))))
    (unless (and (pair? rest)
                 (list? (car rest))
                 (every identifier? (car rest))
                 (not (%circular? (strip-syntax spec))))
      (malformed spec))
    (fold-right (lambda (clause otherwise)
                  (make-clause-transformer
                   clause
                   (make-rule (car rest) ellipsis scope
                              empty-dictionary empty-dictionary 0)
                   otherwise))
                (lambda (form scope) (syntax-violation "no rule matches" form))
                (cdr rest))))
