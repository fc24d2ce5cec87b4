"""Building, timing and comparing programs, for every suite."""
