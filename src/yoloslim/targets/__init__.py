"""From a PyTorch model to files for a runtime."""
