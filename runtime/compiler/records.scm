;;; define-record-type, as a macro that expands into plain definitions.

(define (quotation datum) (list (standard 'quote) datum))

(define (record-procedure-form type name model index)
  (list (standard '%instantiate) (standard model) type index (quotation name)))

(define (record-procedure-definition type name model index)
  (list (standard 'define) name (record-procedure-form type name model index)))

;; SPEC is false, a name, or a list of a name and fields.  The primitive
;; constructor takes all the fields in order, and any other calls it.
(define (constructor-definitions type spec fields)
  (let ((count (length fields)))
    (cond ((not spec) '())
          ((identifier? spec)
           (constructor-definitions type (cons spec fields) fields))
          ((not (and (pair? spec)
                     (list? spec)
                     (every (lambda (field) (memq field fields)) (cdr spec))))
           (syntax-violation "malformed record constructor" spec))
          ((and (= (length (cdr spec)) count) (every eq? (cdr spec) fields))
           (list (record-procedure-definition type
                                              (car spec)
                                              '%record-constructor
                                              count)))
          (else (let ((complete (standard (identifier->symbol (car spec)))))
                  `(,(record-procedure-definition type complete
                      '%record-constructor count)
                    (,(standard 'define)
                     ,spec
                     (,complete ,@(map (lambda (field)
                                         (and (memq field (cdr spec)) field))
                                       fields)))))))))

(define (field-definitions type spec index)
  (map (lambda (name model) (record-procedure-definition type name model index))
       (cdr spec)
       '(%record-accessor %record-modifier)))

(define (checked-field-spec spec)
  (cond ((identifier? spec) (list spec))
        ((and (list? spec) (<= 1 (length spec) 3) (every identifier? spec))
         spec)
        (else (syntax-violation "malformed record field" spec))))

;; A type named <point> prints as point.
(define (record-type-name id)
  (let* ((name (symbol->string (identifier->symbol id)))
         (last (- (string-length name) 1)))
    (string->symbol (if (and (> last 1)
                             (eqv? (string-ref name 0) #\<)
                             (eqv? (string-ref name last) #\>))
                        (substring name 1 last)
                        name))))

(define-transformer 'define-record-type 3 #f
  (lambda (form scope)
    (let* ((name (cadr form))
           (predicate (cadddr form))
           (specs (map checked-field-spec (cdr (cdddr form))))
           (fields (map car specs))
           ;; One of the procedures may take the type's name.
           (type (standard 'record-type)))
      (unless (identifier? name) (malformed form))
      (abstract fields (make-scope scope) (lambda () 'no-field-is-there-twice))
      `(,(standard 'begin)
        (,(standard 'define) ,type
         (,(standard '%make-record-type) ,(quotation (record-type-name name))
          ,(quotation fields)))
        (,(standard 'define) ,name ,type)
        ,@(constructor-definitions type (caddr form) fields)
        ,@(if predicate
              (list (record-procedure-definition type predicate '%record-predicate 0))
              '())
        ,@(append-map (lambda (spec index) (field-definitions type spec index))
                      specs (iota (length specs)))))))
