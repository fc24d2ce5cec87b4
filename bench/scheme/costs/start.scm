;;; Start-up alone.

(show 'started)
