"""NCNN's param and bin files. pnnx writes them in float, and our scales are then put in."""

import subprocess
import tempfile
import warnings
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import nn

from yoloslim.quantization.fake import QuantActivation, QuantConv
from yoloslim.quantization.placement import quantize_signed_inputs
from yoloslim.runtime.errors import UserError
from yoloslim.targets.base import ConvolutionCounts, Target
from yoloslim.targets.request import ExportRequest
from yoloslim.ultra.blocks import fold_norms, fold_parameters, get_conv, list_convolutions
from yoloslim.ultra.network import Network, QuantizationParams
from yoloslim.ultra.stock import StockFormat
from yoloslim.ultra.tracing import trace_network

CONVOLUTIONS = ("Convolution", "ConvolutionDepthWise")
FLOAT_TAG, INT8_TAG = (tag.to_bytes(4, "little") for tag in (0, 0x000D4B38))
EXAMPLE = Path(__file__).with_name("ncnn_example")


@dataclass(eq=False)
class _ParamLayer:
    """A line of a param file."""

    kind: str
    name: str
    inputs: list[str]
    outputs: list[str]
    options: dict[str, str]

    @classmethod
    def parse(cls, line: str) -> _ParamLayer:
        kind, name, input_count, output_count, *rest = line.split()
        first, last = int(input_count), int(input_count) + int(output_count)
        options = dict(option.split("=") for option in rest[last:])
        return cls(kind, name, rest[:first], rest[first:last], options)

    def __str__(self) -> str:
        counts = [str(len(self.inputs)), str(len(self.outputs))]
        options = [f"{key}={value}" for key, value in self.options.items()]
        return " ".join([self.kind, self.name, *counts, *self.inputs, *self.outputs, *options])


@dataclass(frozen=True)
class _QuantizedLayer:
    """A convolution's record in the bin file. NCNN's scales are the inverses of ONNX's."""

    in_float: bytes
    in_int8: bytes
    input_scale: float


@torch.no_grad()
def _list_quantized_layers(network: Network, scales: QuantizationParams) -> list[_QuantizedLayer]:
    quantized_layers = []
    for name, bounds in scales.input_ranges.items():
        layer = QuantConv(network.get_submodule(name), scales.weight_bits)
        conv = get_conv(layer.layer)
        if conv.groups not in (1, conv.out_channels):
            continue  # NCNN has one scale for each group, and ours are for each channel
        layer.freeze()
        assert layer.integers is not None
        weight, bias = (tensor.numpy().tobytes() for tensor in fold_parameters(layer.layer))
        integers = layer.integers.numpy().tobytes()
        input_scale = 1 / QuantActivation(*bounds, signed=True).scale
        factors = np.array([*(1 / layer.scales.flatten()), input_scale], np.float32).tobytes()
        in_int8 = INT8_TAG + integers + bytes(-len(integers) % 4) + bias + factors
        quantized_layers.append(_QuantizedLayer(FLOAT_TAG + weight + bias, in_int8, input_scale))
    return quantized_layers


@torch.no_grad()
def _convert(network: Network, fp16: bool) -> tuple[list[str], bytes]:
    import pnnx  # an extra

    # With BatchNorm folded here, a layer's bytes in the file are known, and can be found.
    fold_norms(network)
    for conv in map(get_conv, list_convolutions(network).values()) if fp16 else ():
        conv.weight.copy_(conv.weight.half())  # pnnx would cut the bits off, and not round
    example = torch.zeros(1, 3, *network.shape)
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        # pnnx reads TorchScript, for which PyTorch 2.16 has no public tracer.
        module = _AsTuple(trace_network(network)).eval()
        torch.jit._trace.trace(module, example, check_trace=False).save(f"{scratch}/m.pt")
        command = [pnnx.EXEC_PATH, "m.pt", f"inputshape={list(example.shape)}", f"fp16={fp16:d}"]
        process = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
        if process.returncode:
            raise UserError(f"pnnx cannot convert this model for NCNN:\n{process.stderr[-2000:]}")
        param = Path(scratch, "m.ncnn.param").read_text()
        return param.splitlines(), Path(scratch, "m.ncnn.bin").read_bytes()


class _AsTuple(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, x: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return tuple(self.network(x))


def _locate_convolutions(
    network: Network, layers: list[_ParamLayer], weights: bytes
) -> dict[int, _ParamLayer]:
    """By the offset of its record in `weights`, each convolution that can be identified.

    Other layers hold weights too, so offsets are searched for. Both files list layers in one order.
    """
    offsets_by_size = defaultdict(set)
    for conv in (module for module in network.modules() if isinstance(module, nn.Conv2d)):
        record, offset = FLOAT_TAG + conv.weight.detach().numpy().tobytes(), -1
        while (offset := weights.find(record, offset + 1)) >= 0:
            offsets_by_size[conv.weight.numel()].add(offset)
    located: dict[int, _ParamLayer] = {}
    for size, offsets in offsets_by_size.items():
        same_size = [x for x in layers if x.kind in CONVOLUTIONS and _get_weight_count(x) == size]
        if len(same_size) == len(offsets):  # otherwise pnnx rewrote one, and these stay in float
            located.update(zip(sorted(offsets), same_size, strict=True))
    return located


def _insert_int8_records(
    quantized: list[_QuantizedLayer], network: Network, layers: list[_ParamLayer], weights: bytes
) -> bytes:
    """Mark the layers as INT8, and return their weights. BatchNorm is folded in `network`."""
    records_by_layer: dict[_ParamLayer, tuple[int, _QuantizedLayer]] = {}
    for start, layer in sorted(_locate_convolutions(network, layers, weights).items()):
        matches = (r for r in quantized if weights.startswith(r.in_float, start))
        if record := next(matches, None):
            records_by_layer[layer] = start, record

    parts, end = [], 0
    for layer, (start, record) in records_by_layer.items():
        parts += [weights[end:start], record.in_int8]
        end = start + len(record.in_float)
        # If only INT8 layers read its output, it requantises to 8 bits, with no float tensor.
        consumer_scales = {
            records_by_layer[r][1].input_scale if r in records_by_layer else None
            for r in _find_consumers(layer, layers)
        }
        requantizes = len(consumer_scales) == 1 and None not in consumer_scales
        parts += [np.float32(consumer_scales.pop()).tobytes()] if requantizes else []
        layer.options["8"] = "101" if requantizes else "1"
    return b"".join([*parts, weights[end:]])


def _get_weight_count(layer: _ParamLayer) -> int:
    return int(layer.options["6"])


def _find_consumers(layer: _ParamLayer, layers: list[_ParamLayer]) -> list[_ParamLayer]:
    """NCNN's Split only passes one tensor to several layers."""
    direct = [other for other in layers if set(other.inputs) & set(layer.outputs)]
    return [r for d in direct for r in (_find_consumers(d, layers) if d.kind == "Split" else [d])]


class NcnnTarget(Target):
    bundle_files = tuple(sorted(EXAMPLE.iterdir()))
    insert_quantizers = staticmethod(quantize_signed_inputs)

    def get_stock_format(self) -> StockFormat:
        return StockFormat("ncnn", ("float", "fp16"), is_verbose=True)

    def export_model(self, request: ExportRequest, directory: Path) -> list[Path]:
        network = request.fold_preprocessing()
        quantized = _list_quantized_layers(network, network.scales) if network.scales else []
        param, weights = _convert(network, request.precision == "fp16")
        header, layers = param[:2], [_ParamLayer.parse(line) for line in param[2:]]
        weights = (
            _insert_int8_records(quantized, network, layers, weights) if quantized else weights
        )
        (directory / "model.param").write_text("\n".join([*header, *map(str, layers), ""]))
        (directory / "model.bin").write_bytes(weights)
        return [directory / "model.param", directory / "model.bin"]

    def count_convolutions(self, file: Path) -> ConvolutionCounts:
        """NCNN runs each layer as the file states it."""
        layers = map(_ParamLayer.parse, file.read_text().splitlines()[2:])
        int8_flags = ["8" in layer.options for layer in layers if layer.kind in CONVOLUTIONS]
        return ConvolutionCounts(len(int8_flags), sum(int8_flags))


TARGET = NcnnTarget()
