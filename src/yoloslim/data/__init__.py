"""Data sets: finding, reading and generating them."""
