;;; Random choices, seeded by the first argument of the command line.

(define state (string->number (cadr (command-line))))

(define (random limit)
  (set! state
        (modulo (+ (* state 6364136223846793005) 1442695040888963407)
                (expt 2 64)))
  (modulo (quotient state (expt 2 33)) limit))

(define (pick items) (list-ref items (random (length items))))
