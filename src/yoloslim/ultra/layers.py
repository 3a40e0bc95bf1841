"""A network's convolutions as numeric features, from which their cost is computed."""

from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2PSA, SPPF, Bottleneck
from ultralytics.nn.modules.block import Attention

from yoloslim.ultra.blocks import get_conv, list_convolutions
from yoloslim.ultra.network import TWO_HALVES, Network


@dataclass(frozen=True)
class Layer:
    name: str
    region: str
    inputs: int
    """The input channels of one filter: 1 in a depthwise convolution."""
    outputs: int
    kernel: int
    """Kernel height times width."""
    input_pixels: int
    pixels: int
    grouped: bool
    silu: bool
    after_concat: bool
    before_split: bool
    before_add: bool
    before_attention: bool
    before_pooling: bool

    @property
    def weights(self) -> int:
        return self.inputs * self.outputs * self.kernel

    @property
    def attention_macs(self) -> int:
        """Of the two products that follow it. Query and value are three quarters of its outputs."""
        return self.before_attention * self.outputs * 3 // 4 * self.pixels**2

    @property
    def macs(self) -> int:
        return self.weights * self.pixels + self.attention_macs

    @property
    def params(self) -> int:
        return self.weights + 2 * self.outputs


def describe_layers(network: Network) -> dict[str, Layer]:
    """Return the exported convolutions by name, in execution order."""
    network = network.copy_for_export()
    modules: list[Any] = list(network.modules())
    split = {m.cv1 for m in modules if type(m) in (*TWO_HALVES, C2PSA)}
    added = {m.cv2 for m in modules if type(m) is Bottleneck and m.add}
    attended = {m.qkv for m in modules if type(m) is Attention}
    pooled = {m.cv1 for m in modules if type(m) is SPPF}
    # A small input is enough: every map grows with it in proportion.
    side = 2 * network.multiple
    area_ratio = network.shape[0] * network.shape[1] / side**2
    layers = {}

    def record_layer(name: str, layer: Any, inputs: tuple[Tensor], output: Tensor) -> None:
        conv = get_conv(layer)
        layers[name] = Layer(
            name=name,
            region=_classify_region(network, name, stride=side // output.shape[3]),
            inputs=conv.in_channels // conv.groups,
            outputs=conv.out_channels,
            kernel=conv.kernel_size[0] * conv.kernel_size[1],
            input_pixels=round(inputs[0].shape[2:].numel() * area_ratio),
            pixels=round(output.shape[2:].numel() * area_ratio),
            grouped=conv.groups > 1,
            silu=isinstance(getattr(layer, "act", None), nn.SiLU),
            after_concat=type(inputs[0].grad_fn).__name__.startswith("Cat"),
            before_split=layer in split,
            before_add=layer in added,
            before_attention=layer in attended,
            before_pooling=layer in pooled,
        )

    with ExitStack() as hooks, torch.enable_grad():
        for name, layer in list_convolutions(network).items():
            hooks.enter_context(layer.register_forward_hook(partial(record_layer, name)))
        network(torch.zeros(1, 3, side, side))
    return layers


def _classify_region(network: Network, name: str, stride: int) -> str:
    """By stride and role, so that it means the same in every family."""
    _, index, *rest = name.split(".")
    if int(index) == network.head.i:
        return "boxes" if rest[0] == "cv2" else "classes"
    if int(index) >= len(network.backbone):
        return "neck"
    return "early" if stride <= 4 else "middle" if stride <= 16 else "late"
