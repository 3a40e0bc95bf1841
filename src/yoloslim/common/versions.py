"""The installed versions of the libraries that affect results."""

from collections.abc import Sequence
from importlib.metadata import distributions

TRAINING_LIBRARIES = ("torch", "ultralytics")


LIBRARIES = (
    *(*TRAINING_LIBRARIES, "onnx", "onnxslim", "onnxruntime"),
    *("openvino", "ncnn", "pnnx", "tensorrt"),
)


def get_versions(libraries: Sequence[str] = LIBRARIES) -> dict[str, str]:
    """Return the version of each of `libraries` that is installed."""
    return {name: package.version for name in libraries for package in distributions(name=name)}
