"""Accuracy and timing measurements."""
