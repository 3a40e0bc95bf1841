"""Where each runtime needs quantisers, to run the one set of trained scales in INT8."""

import operator
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, fx, nn

from yoloslim.quantization.fake import QuantActivation, QuantConv
from yoloslim.quantization.graph import fake_quantize, insert_quantizer_after, is_data_movement
from yoloslim.ultra.blocks import is_conv_block
from yoloslim.ultra.network import Network, QuantizationParams
from yoloslim.ultra.tracing import trace_network

Placement = Callable[[Network, QuantizationParams, Tensor], fx.GraphModule]
"""From a network, its scales and some typical images, to the module that is exported."""

SILU_FLOOR = -8.0
"""Below this SiLU is within 0.003 of zero, so no levels are spent there."""
HEADROOM = 1.1
"""For ranges that are estimated from a few images."""


def quantize_at_producers(
    network: Network, scales: QuantizationParams, _images: Tensor
) -> fx.GraphModule:
    """As in training. OpenVINO carries 8 bits through what lies between two convolutions."""
    return fake_quantize(network, scales)


def quantize_signed_inputs(
    network: Network, scales: QuantizationParams, _images: Tensor
) -> fx.GraphModule:
    """NCNN quantises each convolution's input, symmetrically and to signed integers."""
    traced = trace_network(network)
    quantized: dict[fx.Node, fx.Node] = {}
    for node in list(traced.graph.nodes):
        if node.op == "call_module" and node.target in scales.input_ranges:
            name, [source] = str(node.target), node.all_input_nodes
            if source not in quantized:
                quantizer = QuantActivation(*scales.input_ranges[name], signed=True)
                quantized[source] = _insert_after(source, quantizer, traced)
            node.args = (quantized[source],)
            traced.set_submodule(name, QuantConv(network.get_submodule(name), scales.weight_bits))
    traced.recompile()
    return traced


def quantize_signed_inputs_and_skips(
    network: Network, scales: QuantizationParams, images: Tensor
) -> fx.GraphModule:
    """TensorRT also needs a quantised skip input, to fuse a residual add into its convolution."""
    traced = quantize_signed_inputs(network, scales, images)
    for node in traced.graph.find_nodes(op="call_function", target=operator.add):
        for source in node.all_input_nodes:
            for user in [user for user in source.users if _get_quantizer(user, traced)]:
                node.replace_input_with(source, user)
    traced.recompile()
    return traced


@torch.no_grad()
def quantize_every_operation(
    network: Network, scales: QuantizationParams, images: Tensor
) -> fx.GraphModule:
    """ONNX Runtime runs an operation in 8 bits only if it lies between a DQ and a Q.

    The tensors that training left in float take their ranges from the images.
    """
    traced = fake_quantize(network, scales)
    layers = {
        node: module
        for node in traced.graph.nodes
        if isinstance(module := _get_module(node, traced), QuantConv)
    }
    blocks = {node: module.layer for node, module in layers.items() if is_conv_block(module.layer)}
    for block in blocks.values():
        block.act = _RangeObserver(block.act)
    for chunk in images.split(4):
        traced(chunk)
    for node, block in blocks.items():
        (low, high), act = block.act.bounds, block.act.act
        next_quantizer = _get_quantizer(next(iter(node.users)), traced)
        block.act = _quantize_operations(act, low, high, next_quantizer)
        if next_quantizer is None:
            output_min, output_max = map(float, act(torch.linspace(low, high, 1000)).aminmax())
            insert_quantizer_after(
                node, _register_module(QuantActivation(output_min, output_max), traced)
            )
    for node, layer in layers.items():
        layer.input_scale = QuantActivation(*scales.input_ranges[str(node.target)]).scale
    _requantize_after_data_movement(traced)
    traced.recompile()
    return traced


class _RangeObserver(nn.Module):
    def __init__(self, act: nn.Module) -> None:
        super().__init__()
        self.act, self.bounds = act, (0.0, 0.0)

    def forward(self, x: Tensor) -> Tensor:
        low, high = (HEADROOM * float(value) for value in x.aminmax())
        self.bounds = min(low, self.bounds[0]), max(high, self.bounds[1])
        return self.act(x)


class _QuantizedSiLU(nn.Module):
    def __init__(self, low: float, high: float) -> None:
        super().__init__()
        self.input, self.gate = QuantActivation(max(low, SILU_FLOOR), high), QuantActivation(0, 1)

    def forward(self, x: Tensor) -> Tensor:
        x = self.input(x)
        return x * self.gate(x.sigmoid())


def _quantize_operations(
    act: nn.Module, low: float, high: float, next_quantizer: QuantActivation | None
) -> nn.Module:
    if next_quantizer:
        high = min(
            high, (255 - next_quantizer.zero_point) * next_quantizer.scale + 0.3
        )  # SiLU is under 0.3 below x
    if isinstance(act, nn.SiLU):
        return _QuantizedSiLU(low, high)
    if isinstance(act, nn.ReLU):
        # Quantising to a range from zero is a ReLU, so the runtime has nothing to do for it.
        return (
            QuantActivation(0, high)
            if next_quantizer and next_quantizer.zero_point
            else nn.Identity()
        )
    return act if isinstance(act, nn.Identity) else nn.Sequential(QuantActivation(low, high), act)


def _requantize_after_data_movement(traced: fx.GraphModule) -> None:
    """This changes no value."""
    quantizer_names: dict[fx.Node, Any] = {}
    for node in list(traced.graph.nodes):
        input_quantizers = {quantizer_names.get(parent) for parent in node.all_input_nodes}
        if _get_quantizer(node, traced):
            quantizer_names[node] = node.target
        elif (
            is_data_movement(node, traced)
            and len(input_quantizers) == 1
            and None not in input_quantizers
        ):
            quantizer_names[node] = input_quantizers.pop()
            if node.target != "split":  # its parts are quantised when they are indexed
                quantizer_names[insert_quantizer_after(node, quantizer_names[node])] = (
                    quantizer_names[node]
                )


def _insert_after(node: fx.Node, module: nn.Module, traced: fx.GraphModule) -> fx.Node:
    with traced.graph.inserting_after(node):
        return traced.graph.call_module(_register_module(module, traced), (node,))


def _register_module(module: nn.Module, traced: fx.GraphModule) -> str:
    name = f"placed{len(list(traced.children()))}"
    traced.add_submodule(name, module)
    return name


def _get_module(node: fx.Node, traced: fx.GraphModule) -> nn.Module | None:
    return traced.get_submodule(str(node.target)) if node.op == "call_module" else None


def _get_quantizer(node: fx.Node, traced: fx.GraphModule) -> QuantActivation | None:
    module = _get_module(node, traced)
    return module if isinstance(module, QuantActivation) else None
