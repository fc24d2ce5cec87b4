;;; Simple case folding, where full folding would give several characters.

(map char-foldcase '(#\İ #\ẞ #\ß #\ᾈ))          ; => (#\İ #\ß #\ß #\ᾀ)
(char-ci=? #\İ #\i)                             ; => #f
