"""Structural edits that leave a model made of stock Ultralytics classes."""

from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import nn
from ultralytics.nn.modules import C2PSA, C3, SPPF, Bottleneck, Conv
from ultralytics.nn.modules.block import PSABlock

from yoloslim.ultra.blocks import (
    is_conv_block,
    is_known,
    list_conv_blocks,
    list_convolutions,
    list_known_modules,
    replace_module,
    select_channels,
)
from yoloslim.ultra.network import TWO_HALVES, Network


def use_relu(network: Network) -> None:
    """Runtimes fuse ReLU into an INT8 convolution at no cost, which they cannot do with SiLU."""
    for layer in list_conv_blocks(network).values():
        if isinstance(layer.act, nn.SiLU):
            layer.act = nn.ReLU()


def keep_levels(network: Network, strides: Sequence[int]) -> None:
    """Remove the other detection levels, and every layer that then feeds nothing."""
    head = network.head
    for level, stride in reversed(list(enumerate(network.strides))):
        if stride not in strides:
            for boxes, classes in network.heads:
                del boxes[level], classes[level]
            head.f = head.f[:level] + head.f[level + 1 :]
            head.stride = head.stride[head.stride != stride]
    head.nl, head.shape = len(head.f), None  # with no shape, it rebuilds its anchors

    needed = {head.i}
    for layer in reversed(network.model):
        if layer.i in needed:
            needed.update(_list_sources(layer))
    new_indices = {old: new for new, old in enumerate(sorted(needed - {-1}))} | {-1: -1}
    layers = [layer for layer in network.model if layer.i in needed]
    saved: set[int] = set()
    for layer in layers:
        sources = [new_indices[source] for source in _list_sources(layer)]
        layer.i = new_indices[layer.i]
        if layer is not head:
            sources = [-1 if source == layer.i - 1 else source for source in sources]
        layer.f = sources[0] if isinstance(layer.f, int) else sources
        saved.update(sources)
    network.model = network.detector.model = nn.Sequential(*layers).train(network.training)
    network.detector.save = sorted(saved - {-1})


def list_removable_blocks(network: Network) -> list[str]:
    """Return the names that `remove_block` accepts, outermost first."""
    names = []
    for name, module in list_known_modules(network):
        is_residual = type(module) in (Bottleneck, PSABlock) and module.add
        if is_residual or _find_output_conv(module) is not None:
            names.append(name)
    return sorted(names, key=lambda name: name.count("."))


def list_composite_blocks(network: Network) -> list[str]:
    """Those of `list_removable_blocks` that one convolution can replace."""
    return [
        n
        for n in list_removable_blocks(network)
        if _find_output_conv(network.get_submodule(n)) is not None
    ]


def remove_block(network: Network, name: str, kernel: int = 1) -> None:
    """Drop a residual block, or replace a composite block with one convolution.

    The new convolution has zero BatchNorm scale until it is reconstructed.
    """
    block: Any = network.get_submodule(name)
    if (last := _find_output_conv(block)) is None:
        replace_module(network, name, nn.Identity())
        return
    inputs, outputs = block.cv1.conv.in_channels, last.conv.out_channels
    last.conv = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    nn.init.constant_(last.conv.weight, inputs**-0.5 / kernel)
    nn.init.zeros_(last.bn.weight)
    replace_module(network, name, last)


def cap_neck_repeats(network: Network, repeats: int) -> None:
    """Drop the later bottlenecks of the neck's blocks, and the inputs that read them."""
    for block in network.neck:
        if type(block) in TWO_HALVES and is_conv_block(block.cv2) and len(block.m) > repeats:
            del block.m[repeats:]
            conv = block.cv2.conv
            conv.in_channels = (2 + repeats) * block.c
            conv.weight = nn.Parameter(conv.weight.detach()[:, : conv.in_channels].clone())


def slim_head(
    network: Network, width: int, exempt: Collection[str]
) -> dict[str, tuple[str, torch.Tensor]]:
    """Reduce each branch to one 3x3 block of at most `width` channels, and its output convolution.

    A branch with an `exempt` layer is unchanged. The new blocks have zero BatchNorm scale until
    they are reconstructed. Return each new layer's name, with the name and the channels of the
    old layer that it replaces.
    """
    old_names = {layer: name for name, layer in list_convolutions(network).items()}
    origins = {}
    for branch in (branch for boxes, classes in network.heads for branch in (*boxes, *classes)):
        blocks = [module for module in branch.modules() if is_conv_block(module)]
        if not all(map(is_known, branch.modules())) or any(old_names[b] in exempt for b in blocks):
            continue
        first, last, output = blocks[0], blocks[-1], branch[-1]
        importance = output.weight.detach().norm(dim=0).flatten() * last.bn.weight.detach().abs()
        channels = importance.argsort(descending=True, stable=True)[:width].sort().values
        block = Conv(first.conv.in_channels, len(channels), 3, act=last.act)
        block.bn = select_channels(last, channels).bn
        nn.init.zeros_(block.bn.weight)
        output.weight = nn.Parameter(output.weight.detach()[:, channels])
        output.in_channels = len(channels)
        del branch[:-1]
        branch.insert(0, block.eval())
        origins[block] = (old_names[last], channels)
        origins[output] = (old_names[output], torch.arange(output.out_channels))
    return {name: origins[m] for name, m in list_convolutions(network).items() if m in origins}


def find_output_convs(network: Network) -> dict[int, str]:
    """Return, by layer index, the name of the conv block that produces the layer's output."""
    names = {layer: name for name, layer in list_convolutions(network).items()}
    last = {
        layer.i: layer if is_conv_block(layer) else _find_output_conv(layer)
        for layer in network.model
    }
    return {index: names[block] for index, block in last.items() if block is not None}


def _find_output_conv(block: Any) -> Any:
    """Return the conv block that produces a composite block's output, or None."""
    if isinstance(block, C3):
        last = block.cv3
    elif type(block) in (*TWO_HALVES, C2PSA, SPPF) and not getattr(block, "add", False):
        last = block.cv2
    else:
        return None
    return last if is_conv_block(last) and is_conv_block(block.cv1) and is_known(block) else None


def _list_sources(layer: Any) -> list[int]:
    sources = [layer.f] if isinstance(layer.f, int) else layer.f
    return [source + layer.i if source < 0 else source for source in sources]
