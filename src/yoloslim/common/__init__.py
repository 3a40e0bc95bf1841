"""Atomic I/O, hashing, progress bars, CPU affinity and library versions."""
