"""The dataflow of Ultralytics' composite blocks, for graph capture.

Ultralytics' `forward` methods branch on devices and modes, which torch.fx cannot trace, and they
change in patch releases. These functions read only a block's submodules and attributes.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import C2PSA, C3, SPPF, Bottleneck, Concat
from ultralytics.nn.modules.block import Attention, C3k, PSABlock

from yoloslim.ultra.network import TWO_HALVES


def _run_c2f(block: Any, x: Tensor) -> Tensor:
    """Runtimes copy what is split and what is concatenated, so the first half is never cut out."""
    parts = [block.cv1(x)]
    x = parts[0][:, block.c :]
    for inner in block.m:
        parts.append(x := inner(x))
    return block.cv2(torch.cat(parts, 1))


def _run_c3(block: Any, x: Tensor) -> Tensor:
    processed = block.m(block.cv1(x))
    return block.cv3(torch.cat([processed, block.cv2(x)], 1))


def _run_bottleneck(block: Any, x: Tensor) -> Tensor:
    output = block.cv2(block.cv1(x))
    return x + output if block.add else output


def _run_sppf(block: Any, x: Tensor) -> Tensor:
    """Checkpoints from before YOLO26 store neither `n` nor `add`."""
    pooled = [block.cv1(x)]
    for _ in range(getattr(block, "n", 3)):
        pooled.append(block.m(pooled[-1]))
    output = block.cv2(torch.cat(pooled, 1))
    return output + x if getattr(block, "add", False) else output


def _run_c2psa(block: Any, x: Tensor) -> Tensor:
    bypassed, attended = block.cv1(x).split(block.c, 1)
    return block.cv2(torch.cat([bypassed, block.m(attended)], 1))


def _run_psa_block(block: Any, x: Tensor) -> Tensor:
    for branch in (block.attn, block.ffn):
        x = x + branch(x) if block.add else branch(x)
    return x


def _run_attention(block: Any, x: Tensor) -> Tensor:
    batch_size, channel_count, height, width = x.shape
    widths = [block.key_dim, block.key_dim, block.head_dim]
    heads = block.qkv(x).view(batch_size, block.num_heads, sum(widths), height * width)
    query, key, value = heads.split(widths, 2)
    weights = ((query * block.scale).transpose(2, 3) @ key).softmax(3)
    shape = batch_size, channel_count, height, width
    attended = (value @ weights.transpose(2, 3)).view(*shape)
    return block.proj(attended + block.pe(value.reshape(*shape)))


def _run_concat(block: Any, inputs: list[Tensor]) -> Tensor:
    return torch.cat(inputs, block.d)


DATAFLOWS: dict[type[nn.Module], Callable[[Any, Any], Tensor]] = {
    **dict.fromkeys(TWO_HALVES, _run_c2f),
    **dict.fromkeys((C3, C3k), _run_c3),
    Attention: _run_attention,
    Bottleneck: _run_bottleneck,
    C2PSA: _run_c2psa,
    Concat: _run_concat,
    PSABlock: _run_psa_block,
    SPPF: _run_sppf,
}
"""By a block's exact class, the function of the block and its input that equals its `forward`."""
