"""The CUDA calls that are needed to run an engine."""

from __future__ import annotations

import ctypes
import weakref
from importlib import import_module
from typing import Any

import numpy as np

INSTALL = "Install TensorRT and cuda-python; with yoloslim, its extra `tensorrt`"


def get_unavailable_reason() -> str | None:
    """Return why TensorRT cannot run here, or None if it can."""
    try:
        import_module("tensorrt")
        error, count = load_cudart().cudaGetDeviceCount()
    except (ImportError, RuntimeError) as problem:  # the binding raises if it finds no driver
        return f"{problem}. {INSTALL}"
    return f"CUDA finds no GPU ({error!r})" if int(error) or not count else None


def load_cudart() -> Any:
    try:
        return import_module("cuda.bindings.runtime")
    except ModuleNotFoundError:
        return import_module("cuda.cudart")  # its name in the releases that JetPack 5 takes


def call_cuda(function: str, *arguments: object) -> Any:
    error, *results = getattr(load_cudart(), function)(*arguments)
    if int(error):
        raise RuntimeError(f"{function} failed: {error!r}")
    return results[0] if results else None


def get_gpu_name() -> str:
    """Return the name with the SM count, since every Orin has the same name."""
    device = call_cuda("cudaGetDeviceProperties", call_cuda("cudaGetDevice"))
    model = device.name.decode().strip("\0")
    return f"{model} with {device.multiProcessorCount} SMs"


class Buffer:
    """An array in pinned memory, and a GPU buffer of the same size."""

    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self._byte_count = int(np.prod(shape)) * np.dtype(dtype).itemsize
        self._pinned = call_cuda("cudaMallocHost", self._byte_count)
        memory = (ctypes.c_byte * self._byte_count).from_address(self._pinned)
        weakref.finalize(memory, load_cudart().cudaFreeHost, self._pinned)  # once no view is left
        self.array = np.frombuffer(memory, dtype).reshape(shape)
        self.address = call_cuda("cudaMalloc", self._byte_count)
        weakref.finalize(self, load_cudart().cudaFree, self.address)

    def upload(self, stream: object) -> None:
        kind = load_cudart().cudaMemcpyKind.cudaMemcpyHostToDevice
        call_cuda("cudaMemcpyAsync", self.address, self._pinned, self._byte_count, kind, stream)

    def download(self, stream: object) -> None:
        kind = load_cudart().cudaMemcpyKind.cudaMemcpyDeviceToHost
        call_cuda("cudaMemcpyAsync", self._pinned, self.address, self._byte_count, kind, stream)
