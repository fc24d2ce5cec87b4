(show 'started)
