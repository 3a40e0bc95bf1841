"""Predicting the time that a network takes on the target."""
