"""Blocks rewritten temporarily in a form that a dependency graph can follow.

A C2f's first convolution is cut into its two halves, and attention's into its values and the rest.
Afterwards the parts are joined again, so that the model consists of stock classes.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2PSA
from ultralytics.nn.modules.block import Attention

from yoloslim.ultra.blocks import (
    is_conv_block,
    list_known_modules,
    list_unknown_modules,
    replace_module,
    select_channels,
)
from yoloslim.ultra.network import TWO_HALVES, Network


@dataclass(frozen=True)
class SplitConvs:
    origins: dict[Any, tuple[str, Tensor]]
    """For each conv block, the name of the one it came from, and its channels there."""
    equal: list[set[nn.Module]]
    """Convolutions that must have equal widths after pruning."""
    head_widths: dict[nn.Module, int]
    """Convolutions whose channels are attention heads, which are pruned as whole heads."""
    fixed: set[nn.Module]
    """Convolutions whose outputs cannot be pruned, because of an unknown module."""


@contextmanager
def split_fused_convs(network: Network) -> Iterator[SplitConvs]:
    modules = dict(list_known_modules(network))
    origins = {
        module: (name, torch.arange(module.conv.out_channels))
        for name, module in modules.items()
        if is_conv_block(module)
    }
    equal, unknown = _find_tied_layers(network), list(list_unknown_modules(network).values())
    unknown += [block for block in origins if _has_wide_groups(block.conv)]
    head_widths: dict[nn.Module, int] = {}
    replacements: dict[str, _SplitModule] = {}
    for name, module in modules.items():
        if type(module) in (C2PSA, *TWO_HALVES) and is_conv_block(module.cv1):
            replacement: _SplitModule = _SplitC2f(module)
            equal.append({replacement.first.conv, replacement.second.conv})
        elif type(module) is Attention:
            replacement = _SplitAttention(module)
            equal.append({replacement.first.conv, module.proj.conv})
            head_widths[replacement.first.conv] = module.head_dim
        else:
            continue
        joint, _ = origins.pop(replacement.joint)
        origins[replacement.first] = (joint, replacement.channels[0])
        origins[replacement.second] = (joint, replacement.channels[1])
        replace_module(network, name, replacement)
        replacements[name] = replacement
    yield SplitConvs(
        origins, equal, head_widths, _find_fixed_layers(network, list(origins), unknown)
    )
    for name, replacement in reversed(replacements.items()):
        network.set_submodule(name, replacement.restore_block())


def _has_wide_groups(conv: nn.Conv2d) -> bool:
    """Grouped, and not depthwise: removing single channels would leave its groups unequal."""
    return conv.groups > 1 and not conv.groups == conv.in_channels == conv.out_channels


def _find_tied_layers(network: Network) -> list[set[nn.Module]]:
    """Pair the one-to-one head's convolutions with the first head's, to keep equal widths."""
    blocks = {name: m for name, m in network.head.named_modules() if is_conv_block(m)}
    return [
        {block.conv, blocks[f"one2one_{name}"].conv}
        for name, block in blocks.items()
        if f"one2one_{name}" in blocks
    ]


def _find_fixed_layers(
    network: Network, blocks: list[Any], unknown: list[nn.Module]
) -> set[nn.Module]:
    """The convolutions inside unknown modules, and those that feed them."""
    fixed = {inner for module in unknown for inner in module.modules()}
    producers: dict[Any, nn.Module] = {}
    pending: list[Any] = []

    def record_output(block: Any, _inputs: Any, output: Tensor) -> None:
        producers[output.grad_fn] = block.conv

    def record_inputs(_module: nn.Module, inputs: tuple[Any]) -> None:
        pending.extend(x.grad_fn for x in (inputs[0] if isinstance(inputs[0], list) else inputs))

    with ExitStack() as hooks, torch.enable_grad():
        for block in blocks:
            hooks.enter_context(block.register_forward_hook(record_output))
        for module in unknown:
            hooks.enter_context(module.register_forward_pre_hook(record_inputs))
        network(torch.zeros(1, 3, 2 * network.multiple, 2 * network.multiple))
    seen = {None}
    while pending:
        node = pending.pop()
        if node in producers:
            fixed.add(producers[node])
        elif node not in seen:
            seen.add(node)
            pending.extend(parent for parent, _ in node.next_functions)
    return fixed


class _SplitModule(nn.Module):
    """Replaces a block, with one of its convolutions split into two parts of equal width."""

    original: Any
    joint: Any

    def __init__(self, original: Any, joint: Any, chunk_size: int) -> None:
        """The channels of `joint` alternate between the two parts, `chunk_size` at a time."""
        super().__init__()
        self.__dict__.update(original=original, joint=joint)
        self.channels = (
            torch.arange(joint.conv.out_channels).view(-1, 2, chunk_size).transpose(0, 1).flatten(1)
        )
        self.first, self.second = (select_channels(joint, part) for part in self.channels)

    def restore_block(self) -> nn.Module:
        raise NotImplementedError

    def _merge_parts(self, chunk_size: int) -> nn.Module:
        first, second = self.first.state_dict(), self.second.state_dict()
        block = select_channels(self.first, torch.arange(self.first.conv.out_channels).repeat(2))
        for key, tensor in block.state_dict().items():
            if tensor.dim():
                chunks = [part[key].unflatten(0, (-1, chunk_size)) for part in (first, second)]
                tensor.copy_(torch.stack(chunks, 1).flatten(0, 2))
        return block


class _SplitC2f(_SplitModule):
    def __init__(self, block: Any) -> None:
        super().__init__(block, block.cv1, block.c)
        self.m, self.cv2 = block.m, block.cv2

    def forward(self, x: Tensor) -> Tensor:
        parts = [self.first(x), self.second(x)]
        if type(self.original) is C2PSA:
            parts[1] = self.m(parts[1])
        else:
            for inner in self.m:
                parts.append(inner(parts[-1]))
        return self.cv2(torch.cat(parts, 1))

    def restore_block(self) -> nn.Module:
        self.original.c = self.first.conv.out_channels
        self.original.cv1 = self._merge_parts(self.original.c)
        return self.original


class _SplitAttention(_SplitModule):
    """A head's query and key are together as wide as its value, and are pruned with it."""

    def __init__(self, attention: Any) -> None:
        super().__init__(attention, attention.qkv, attention.head_dim)
        self.pe, self.proj = attention.pe, attention.proj

    def forward(self, x: Tensor) -> Tensor:
        return self.proj(self.pe(self.first(x) + self.second(x)))  # only its wiring matters

    def restore_block(self) -> nn.Module:
        self.original.num_heads = self.first.conv.out_channels // self.original.head_dim
        self.original.qkv = self._merge_parts(self.original.head_dim)
        return self.original
