"""The Scheme beside other Scheme systems."""
