"""Mocks of TensorRT and CUDA, with ONNX Runtime computing the outputs.

They enforce the rules of the real libraries: which flags each version accepts, that work on a
stream completes only at synchronisation, and that graph capture executes nothing.
"""

import ctypes
import enum
import pickle
import time
from types import ModuleType, SimpleNamespace

import numpy as np
import onnxruntime


class Cuda:
    cudaMemcpyKind = SimpleNamespace(cudaMemcpyHostToDevice="up", cudaMemcpyDeviceToHost="down")
    cudaStreamCaptureMode = SimpleNamespace(cudaStreamCaptureModeThreadLocal=1)

    def __init__(self):
        self.pinned, self.device, self.queue = {}, {}, []
        self.launches = 0

    def cudaGetDeviceCount(self):
        return 0, 1

    def cudaGetDevice(self):
        return 0, 0

    def cudaGetDeviceProperties(self, _):
        return 0, SimpleNamespace(name=b"Simulated\0\0", multiProcessorCount=8)

    def cudaMallocHost(self, size):
        return 0, _allocate(self.pinned, size)

    def cudaMalloc(self, size):
        return 0, _allocate(self.device, size)

    def cudaFreeHost(self, address):
        del self.pinned[address]

    def cudaFree(self, address):
        del self.device[address]

    def cudaMemcpyAsync(self, to, source, size, kind, _stream):
        host, device = (source, to) if kind == "up" else (to, source)
        assert self.pinned[host].size == self.device[device].size == size
        self.queue.append(lambda: ctypes.memmove(to, source, size))
        return (0,)

    def cudaStreamCreate(self):
        return 0, 7

    def cudaStreamSynchronize(self, _stream):
        while self.queue:
            self.queue.pop(0)()
        return (0,)

    def cudaStreamBeginCapture(self, _stream, _mode):
        assert not self.queue
        return (0,)

    def cudaStreamEndCapture(self, _stream):
        graph, self.queue = self.queue, []
        return 0, graph

    def cudaGraphInstantiateWithFlags(self, graph, _flags):
        return 0, list(graph)

    def cudaGraphLaunch(self, graph, _stream):
        self.launches += 1
        self.queue += graph
        return (0,)

    def cudaGraphDestroy(self, graph):
        graph.clear()
        return (0,)

    cudaGraphExecDestroy = cudaGraphDestroy

    def cudaStreamDestroy(self, _stream):
        return (0,)


def _allocate(pool, size):
    memory = np.zeros(size, np.uint8)
    pool[memory.ctypes.data] = memory
    return memory.ctypes.data


class TensorRT(ModuleType):
    MemoryPoolType = SimpleNamespace(WORKSPACE="workspace")

    class Logger(str):
        ERROR = "error"

    def __init__(self, version, cuda):
        super().__init__("tensorrt")
        self.__version__, self.cuda, self.major = version, cuda, int(version.split(".")[0])
        self.BuilderFlag = enum.IntEnum("Flag", ["TF32", *["FP16", "INT8"] * (self.major < 11)])
        kinds = ["EXPLICIT_BATCH"] * (self.major < 11) + ["STRONGLY_TYPED"] * (self.major > 9)
        self.NetworkDefinitionCreationFlag = enum.IntEnum("Kind", kinds, start=0)
        self.builds = []
        self.seconds = {"int8": 0, "fp16": 0.02}
        self.int8_error = 0
        """Added to every output of an INT8 engine."""

    def Builder(self, _logger):
        def create_network(flags):
            assert flags == (self.major < 10)
            return SimpleNamespace(get_input=lambda _: SimpleNamespace(shape=(1, 2, 2, 3)))

        def build(network, config):
            if self.major < 11:
                assert ("INT8" in config.flags) == (b"QuantizeLinear" in network.onnx)
            self.builds.append(config)
            return pickle.dumps(network.onnx)

        return SimpleNamespace(
            create_network=create_network,
            create_builder_config=_Config,
            build_serialized_network=build,
        )

    def OnnxParser(self, network, _logger):
        return SimpleNamespace(parse=lambda onnx: setattr(network, "onnx", onnx) or True)

    def Runtime(self, _logger):
        def load(engine):
            if not engine.endswith(pickle.STOP):
                return None
            context = _Context(self, pickle.loads(engine))
            return SimpleNamespace(
                create_execution_context=lambda: context, num_io_tensors=len(context.shapes)
            )

        return SimpleNamespace(deserialize_cuda_engine=load)


class _Config:
    def __init__(self):
        self.flags = set()

    def set_flag(self, flag):
        self.flags.add(flag.name)

    def set_memory_pool_limit(self, _pool, size):
        self.workspace = size

    def create_timing_cache(self, known):
        return SimpleNamespace(known=known, serialize=lambda: known + b"+")

    def set_timing_cache(self, cache, _ignore_mismatch):
        self.timings = cache.known
        return not cache.known.strip(b"+")


class _Context:
    def __init__(self, trt, onnx):
        self.trt, self.addresses = trt, {}
        self.precision = "int8" if b"QuantizeLinear" in onnx else "fp16"
        self.session = onnxruntime.InferenceSession(onnx)
        tensors = [*self.session.get_inputs(), *self.session.get_outputs()]
        self.shapes = {tensor.name: tuple(tensor.shape) for tensor in tensors}
        self.get_tensor_shape = self.shapes.get
        self.set_tensor_address = self.addresses.__setitem__

    def set_input_shape(self, name, shape):
        assert shape == self.shapes[name]

    def execute_async_v3(self, _stream):
        self.trt.cuda.queue.append(self._run)
        return True

    def _run(self):
        frame, *outputs = (self.trt.cuda.device[self.addresses[name]] for name in self.shapes)
        results = self.session.run(None, {"frame": frame.reshape(self.shapes["frame"])})
        for memory, result in zip(outputs, results, strict=True):
            error = self.trt.int8_error * (self.precision == "int8")
            memory.view(np.float32)[:] = result.ravel() + error
        time.sleep(self.trt.seconds[self.precision])
