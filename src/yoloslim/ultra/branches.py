"""Parallel branches that exist only in training (Ding et al., "RepVGG", 2021)."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from yoloslim.ultra.blocks import (
    fold,
    fold_parameters,
    is_conv_block,
    list_convolutions,
    replace_module,
    unfold_into,
)
from yoloslim.ultra.network import Network


class Branched(nn.Module):
    """A 3x3 conv block, plus a 1x1 branch and, where shapes allow, an identity one.

    The added branches are zero-initialised, so it initially equals the block.
    """

    def __init__(self, block: Any) -> None:
        super().__init__()
        conv = block.conv
        self.block = block
        self.point = nn.Conv2d(conv.in_channels, conv.out_channels, 1, bias=False)
        has_identity = conv.in_channels == conv.out_channels and conv.stride == (1, 1)
        self.norms: Any = nn.ModuleList(
            nn.BatchNorm2d(conv.out_channels, block.bn.eps, block.bn.momentum)
            for _ in range(1 + has_identity)
        )
        for parameter in self.norms.parameters():
            nn.init.zeros_(parameter)
        self.train(block.training)

    def forward(self, x: Tensor) -> Tensor:
        total = self.block.bn(self.block.conv(x))
        # Sliced and not strided: oneDNN's strided 1x1 kernels corrupt memory on narrow inputs.
        rows, columns = self.block.conv.stride
        centres = x[:, :, ::rows, ::columns]
        for norm, branch in zip(self.norms, (self.point(centres), x), strict=False):
            total = total + norm(branch)
        return self.block.act(total)

    def fold_into_block(self, x: Tensor) -> None:
        weight, bias = fold_parameters(self.block)
        identity = torch.eye(len(weight)).view(len(weight), -1, 1, 1)
        for norm, filters in zip(self.norms, (self.point.weight, identity), strict=False):
            centre, shift = fold(filters, norm)
            weight, bias = weight + functional.pad(centre, (1, 1, 1, 1)), bias + shift
            norm.weight.zero_()
            norm.bias.zero_()
        unfold_into(self.block, weight, bias, x)


@contextmanager
def add_parallel_branches(network: Network, images: Tensor) -> Iterator[None]:
    """Add branches to the dense 3x3 blocks, and fold them on exit. `images` are typical inputs."""
    wrappers = {
        name: Branched(block)
        for name, block in list_convolutions(network).items()
        if is_conv_block(block)
        and (block.conv.kernel_size, block.conv.padding, block.conv.groups) == ((3, 3), (1, 1), 1)
    }
    for name, wrapper in wrappers.items():
        replace_module(network, name, wrapper)
    yield
    with ExitStack() as hooks, torch.no_grad():
        for wrapper in wrappers.values():
            hooks.enter_context(
                wrapper.register_forward_pre_hook(lambda module, x: module.fold_into_block(*x))
            )
        network.eval()(images)
    for name, wrapper in wrappers.items():
        network.set_submodule(name, wrapper.block)
