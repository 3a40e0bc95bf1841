"""What pruning and quantisation need to know about Ultralytics' blocks."""

import copy
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import DFL, Conv, Detect, DWConv

from yoloslim.runtime.errors import UserError
from yoloslim.ultra.dataflow import DATAFLOWS
from yoloslim.ultra.network import Network

CONV_BLOCKS = (Conv, DWConv)
KNOWN = (*CONV_BLOCKS, *DATAFLOWS, Detect, DFL)


def is_conv_block(module: nn.Module) -> bool:
    """Whether it is exactly `act(bn(conv(x)))`."""
    return type(module) in CONV_BLOCKS


def is_known(module: nn.Module) -> bool:
    return type(module) in KNOWN or type(module).__module__.startswith("torch.nn.")


def list_known_modules(module: nn.Module, name: str = "") -> Iterator[tuple[str, Any]]:
    """Every module by name, without entering those whose forward we do not know."""
    for child_name, child in module.named_children():
        path = f"{name}.{child_name}".lstrip(".")
        yield path, child
        if is_known(child):
            yield from list_known_modules(child, path)


def list_unknown_modules(network: Network) -> dict[str, nn.Module]:
    return {name: module for name, module in list_known_modules(network) if not is_known(module)}


def list_convolutions(network: Network) -> dict[str, Any]:
    """Every conv block, and the bare convolutions that end the head's branches."""
    output_convs = {branch[-1] for boxes, classes in network.heads for branch in (*boxes, *classes)}
    return {
        name: module
        for name, module in network.named_modules()
        if is_conv_block(module) or module in output_convs
    }


def list_conv_blocks(network: Network) -> dict[str, Any]:
    return {name: module for name, module in network.named_modules() if is_conv_block(module)}


def fold_norms(network: Network) -> None:
    for block in list_conv_blocks(network).values():
        block.conv.weight, block.conv.bias = (
            nn.Parameter(t.detach()) for t in fold_parameters(block)
        )
        block.bn = nn.Identity()


def match_layer_names(network: Network, patterns: Iterable[str], key: str) -> set[str]:
    """Return the convolutions that match `patterns` of the setting `key`, or whose block does."""
    layers, matched = list_convolutions(network), set()
    for pattern in patterns:
        names = {n for n in layers if fnmatchcase(n, pattern) or fnmatchcase(n, f"{pattern}.*")}
        if not names:
            raise UserError(f"{key}: no layer is named {pattern}. There are: {', '.join(layers)}")
        matched |= names
    return matched


def get_conv(layer: Any) -> nn.Conv2d:
    return layer.conv if is_conv_block(layer) else layer


def fold_parameters(layer: Any) -> tuple[Tensor, Tensor]:
    """The weight and bias of the one convolution that equals the layer before its activation."""
    return fold(layer.conv.weight, layer.bn) if is_conv_block(layer) else (layer.weight, layer.bias)


@torch.no_grad()
def unfold_into(layer: Any, weight: Tensor, bias: Tensor, x: Tensor) -> None:
    """Make `fold_parameters(layer)` return this weight and bias. `x` is a typical input."""
    if not is_conv_block(layer):
        layer.weight.copy_(weight)
        layer.bias.copy_(bias)
        return
    # Filters keep their norm and BatchNorm gets true statistics, so training starts smoothly.
    conv, bn = layer.conv, layer.bn
    gain = weight.flatten(1).norm(dim=1) / conv.weight.flatten(1).norm(dim=1).clamp(min=1e-6)
    conv.weight.copy_(weight / gain.clamp(min=1e-12).view(-1, 1, 1, 1))
    variance, mean = torch.var_mean(conv(x), (0, 2, 3))
    bn.running_mean.copy_(mean)
    bn.running_var.copy_(variance)
    bn.weight.copy_(gain * torch.sqrt(variance + bn.eps))
    bn.bias.copy_(bias + gain * mean)


def fold(weight: Tensor, bn: Any) -> tuple[Tensor, Tensor]:
    gain = bn.weight * torch.rsqrt(bn.running_var + bn.eps)
    return weight * gain.view(-1, 1, 1, 1), bn.bias - bn.running_mean * gain


def select_channels(block: Any, channels: Tensor) -> Any:
    """A copy of a dense conv block with only these outputs."""
    part = copy.deepcopy(block)
    part.conv.weight = nn.Parameter(block.conv.weight.detach()[channels])
    for name in ("weight", "bias", "running_mean", "running_var"):
        getattr(part.bn, name).data = getattr(block.bn, name).detach()[channels]
    part.conv.out_channels = part.bn.num_features = len(channels)
    return part


def replace_module(network: Network, name: str, new: nn.Module) -> None:
    """Swap a module, keeping the wiring that Ultralytics stores on top-level layers."""
    old = network.get_submodule(name)
    for attribute in ("f", "i", "type", "np"):
        if hasattr(old, attribute) and not callable(getattr(old, attribute)):
            setattr(new, attribute, getattr(old, attribute))
    network.set_submodule(name, new)
