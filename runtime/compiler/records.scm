;;; define-record-type, as a macro that expands into plain definitions.

(define (quotation datum) (list (standard 'quote) datum))

(define (record-procedure-definition type name model index)
  `(,(standard 'define)
    ,name
    (,(standard '%instantiate) ,(standard model) ,type ,index
     ,(quotation name))))

;; Return a dictionary that has each of FIELDS as a key.
(define (field-set fields)
  (fold (lambda (field set)
          (when (dictionary-ref set field)
            (syntax-violation "record field named twice" field))
          (dictionary-set! set field #t))
        empty-dictionary
        fields))

;; The primitive constructor takes all the fields in order, so any other calls
;; it.
(define (partial-constructor-definitions type spec fields)
  (let ((complete (standard (identifier->symbol (car spec))))
        (given (field-set (cdr spec))))
    `(,@(constructor-definitions type complete fields)
      (,(standard 'define)
       ,spec
       (,complete ,@(map (lambda (field)
                           (and (dictionary-ref given field) field))
                         fields))))))

;; SPEC is false, a name, or a list of a name and fields.
(define (constructor-definitions type spec fields)
  (let ((known (field-set fields)))
    (cond ((not spec) '())
          ((identifier? spec)
           (list (record-procedure-definition type spec '%record-constructor
                                              (length fields))))
          ((not (and (pair? spec)
                     (list? spec)
                     (identifier? (car spec))
                     (every (lambda (field) (dictionary-ref known field))
                            (cdr spec))))
           (syntax-violation "malformed record constructor" spec))
          ((equal? (cdr spec) fields)
           (constructor-definitions type (car spec) fields))
          (else (partial-constructor-definitions type spec fields)))))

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
      `(,(standard 'begin)
        (,(standard 'define) ,type
         (,(standard '%make-record-type) ,(quotation (record-type-name name))
          ,(quotation fields)))
        (,(standard 'define) ,name ,type)
        ,@(constructor-definitions type (caddr form) fields)
        ,@(if predicate
              (list (record-procedure-definition type predicate
                                                 '%record-predicate 0))
              '())
        ,@(append-map (lambda (spec index) (field-definitions type spec index))
                      specs (iota (length specs)))))))
