"""Changes to a model's structure."""
