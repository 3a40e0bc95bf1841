"""Orchestration: the only code that imports DVC, Hydra or MLflow."""
