;;; The last steps of the bootstrap.  The compiler that is running here was
;;; compiled naively.  It compiles the core files, and so itself, into fresh
;;; global variables.  The new compiler takes those over and loads the rest, so
;;; nothing of this one remains in the image.

(define (build-image core-files library-files)
  (for-each (lambda (builtin)
              (%cell-set! (define-global! (car builtin) system-environment)
                          (cdr builtin)))
            builtins)
  (for-each load-system-file core-files)
  ((%cell-value (lookup 'load-system-library system-environment))
   (filter (lambda (entry) (%cell? (cdr entry)))
           (environment-bindings system-environment))
   library-files))
