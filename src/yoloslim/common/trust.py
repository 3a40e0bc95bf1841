"""User-defined classes that a checkpoint may contain. Loading one imports nothing else."""

TRUSTED: set[str] = set()
"""Qualified class names. Each process fills this from the setting `trusted`."""
