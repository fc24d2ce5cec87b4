;;; mutants.scm SEED COUNT FILE... deletes, repeats, swaps and replaces tokens
;;; in the forms of the files, and reads and compiles each result without
;;; running it.  Any error but a complaint about the text is printed.

(include "random.scm")

(define (tokens-of form)
  (let ((port (open-output-string)))
    (write form port)
    (let split ((chars (string->list (get-output-string port))) (tokens '()))
      (let-values (((word rest)
                    (break (lambda (c) (memv c '(#\( #\) #\space))) chars)))
        (cond ((pair? word) (split rest (cons (list->string word) tokens)))
              ((null? rest) (reverse tokens))
              ((eqv? (car rest) #\space) (split (cdr rest) tokens))
              (else (split (cdr rest) (cons (string (car rest)) tokens))))))))

(define (forms-of file)
  (call-with-input-file
   file
   (lambda (port)
     (unfold eof-object? values (lambda (form) (read port)) (read port)))))

(define originals (map tokens-of (append-map forms-of (cdddr (command-line)))))

(define strangers
  '("." "..." "_" "()" "#(" "#u8(" "#0=" "#0#" "#;" "#|" "'" "`" "," ",@" "\""
    "|" "#\\" "#\\x" "#e1e9" "1/0" "#f" "0" "else" "=>" "define" "lambda" "let"
    "do" "case" "set!" "begin" "define-syntax" "syntax-rules" "define-values"
    "define-record-type" "guard" "import"))

(define (mutate tokens)
  (let-values (((before after) (split-at tokens (random (length tokens)))))
    (append before
            (case (random 6)
              ((0) (if (null? before) after (cdr after)))
              ((1) (cons (car after) after))
              ((2)
               (if (null? (cdr after))
                   after
                   (cons* (cadr after) (car after) (cddr after))))
              ((3) (cons (pick tokens) (cdr after)))
              ((4) (cons (pick strangers) (cdr after)))
              (else (cons (pick strangers) after))))))

;; The errors of a primitive or a record name their procedure first.
(define (complaint? condition)
  (and (error-object? condition)
       (or (read-error? condition)
           (let ((message (error-object-message condition)))
             (or (not (string? message))
                 (not (memv #\: (string->list message)))
                 (equal? (string-copy message 0 3) "out"))))))

(define (compiles? text)
  (guard (condition ((complaint? condition) #f)
                    (else (write (list text condition)) (newline) #f))
    (eval `(lambda () ,(read (open-input-string text)) #t)
          (make-interaction-environment))
    #t))

(define (mutant)
  (let ((tokens (mutate (if (= (random 2) 0)
                            (pick originals)
                            (mutate (pick originals))))))
    (apply string-append
           (append-map (lambda (token) (list token " ")) tokens))))

(let* ((total (string->number (caddr (command-line))))
       (compiled (count (lambda (i) (compiles? (mutant))) (iota total))))
  (for-each display
            (list total
                  " mutants: "
                  compiled
                  " compiled, "
                  (- total compiled)
                  " refused\n")))
