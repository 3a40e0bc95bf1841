"""Accuracy, speed and the choice between files."""
