"""Makes Ultralytics YOLO detectors fast on edge devices."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from yoloslim.api import Detector, RunResult, UserError, compress, list_runs

__all__ = ["Detector", "RunResult", "UserError", "compress", "list_runs"]


def __getattr__(name: str) -> Any:
    """Import the API on first use, so that `--help` and checkpoints do not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'yoloslim' has no attribute {name!r}")
    environment = dict(os.environ)
    try:
        return getattr(import_module("yoloslim.api"), name)
    finally:  # OpenCV edits the environment when it is imported
        for key in os.environ.keys() - environment.keys():
            del os.environ[key]
        os.environ.update(environment)
