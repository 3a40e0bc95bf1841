"""Build and run TensorRT engines, with versions 8.5 to 11."""

from __future__ import annotations

import weakref
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Sequence

import numpy as np

from yoloslim.runtime import gpu
from yoloslim.runtime.detect import list_output_names
from yoloslim.runtime.errors import UserError


@dataclass(frozen=True)
class EngineOptions:
    """conf/config.yaml explains these, under `export.tensorrt`."""

    workspace_mb: int
    max_batch: int
    max_shape: Sequence[int] | None
    cuda_graph: bool
    min_side: int
    """The model's largest stride."""


def build_engine(
    onnx_file: Path,
    precision: str,
    shape: Sequence[int],
    options: EngineOptions,
    timings: bytes = b"",
) -> tuple[bytes, bytes]:
    """Return the serialised engine with no header, and the updated timing cache `timings`."""
    import tensorrt as trt

    builder = trt.Builder(_get_logger(trt))
    # Before 11, flags allow each precision. From 11 there are none, and the graph's types apply.
    has_flags = hasattr(trt.BuilderFlag, "FP16")
    kinds = trt.NetworkDefinitionCreationFlag
    needs_explicit_batch = has_flags and int(trt.__version__.split(".")[0]) < 10
    network = builder.create_network(1 << int(kinds.EXPLICIT_BATCH) if needs_explicit_batch else 0)
    parser = trt.OnnxParser(network, _get_logger(trt))
    if not parser.parse(onnx_file.read_bytes()):
        problems = "; ".join(str(parser.get_error(n)) for n in range(parser.num_errors))
        raise UserError(f"TensorRT {trt.__version__} cannot parse {onnx_file}: {problems}")

    config = builder.create_builder_config()
    config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, options.workspace_mb << 20)
    if has_flags:
        for flag in {"float": [], "fp16": ["FP16"], "int8": ["FP16", "INT8"]}[precision]:
            config.set_flag(getattr(trt.BuilderFlag, flag))
    frame = network.get_input(0)
    if -1 in tuple(frame.shape):
        profile = builder.create_optimization_profile()
        largest = map(max, shape, options.max_shape or shape)
        smallest = (1, options.min_side, options.min_side, 3)
        profile.set_shape(frame.name, smallest, (1, *shape, 3), (options.max_batch, *largest, 3))
        config.add_optimization_profile(profile)
    cache = config.create_timing_cache(timings)
    if cache is None or not config.set_timing_cache(cache, False):  # damaged, or another GPU's
        cache = config.create_timing_cache(b"")
        config.set_timing_cache(cache, False)
    engine = builder.build_serialized_network(network, config)
    if engine is None:
        raise UserError(f"TensorRT {trt.__version__} cannot build {onnx_file}: see its log above")
    return bytes(engine), bytes(cache.serialize())


class EngineRunner:
    def __init__(self, engine: bytes, shape: Sequence[int], cuda_graph: bool) -> None:
        import tensorrt as trt

        self._runtime = trt.Runtime(_get_logger(trt))
        self._engine = self._runtime.deserialize_cuda_engine(engine)
        if self._engine is None:
            raise ValueError("TensorRT cannot load this engine")
        self._context = self._engine.create_execution_context()
        self._context.set_input_shape("frame", (1, *shape, 3))
        names = list_output_names(self._engine.num_io_tensors // 2)
        self._input = self._bind("frame", np.uint8)
        self._outputs = [self._bind(name, np.float32) for name in names]
        self.image = self._input.array[0]
        self._stream = gpu.call_cuda("cudaStreamCreate")
        weakref.finalize(self, gpu.load_cudart().cudaStreamDestroy, self._stream)
        self._graph = None
        if cuda_graph:
            self()  # the first run allocates, which cannot be captured
            self._graph = self._capture()

    def __call__(self) -> Sequence[np.ndarray]:
        if self._graph is None:
            self._enqueue()
        else:
            gpu.call_cuda("cudaGraphLaunch", self._graph, self._stream)
        gpu.call_cuda("cudaStreamSynchronize", self._stream)
        return [output.array for output in self._outputs]

    def _bind(self, name: str, dtype: Any) -> gpu.Buffer:
        buffer = gpu.Buffer(tuple(self._context.get_tensor_shape(name)), dtype)
        self._context.set_tensor_address(name, buffer.address)
        return buffer

    def _enqueue(self) -> None:
        self._input.upload(self._stream)
        if not self._context.execute_async_v3(int(self._stream)):
            raise RuntimeError("TensorRT could not run the engine: see its log above")
        for output in self._outputs:
            output.download(self._stream)

    def _capture(self) -> Any:
        """Record the copies and the kernels, so that a frame is one launch."""
        mode = gpu.load_cudart().cudaStreamCaptureMode.cudaStreamCaptureModeThreadLocal
        gpu.call_cuda("cudaStreamBeginCapture", self._stream, mode)
        self._enqueue()
        recorded = gpu.call_cuda("cudaStreamEndCapture", self._stream)
        graph = gpu.call_cuda("cudaGraphInstantiateWithFlags", recorded, 0)
        gpu.call_cuda("cudaGraphDestroy", recorded)
        weakref.finalize(self, gpu.load_cudart().cudaGraphExecDestroy, graph)
        return graph


@lru_cache(maxsize=None)
def _get_logger(trt: Any) -> Any:
    """TensorRT keeps the first logger that it is given, which must outlive every engine."""
    return trt.Logger(trt.Logger.ERROR)
