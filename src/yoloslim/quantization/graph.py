"""Decide which tensors are held in 8 bits, calibrate them, and insert the quantisers.

A tensor is quantised once, at its producer, and stays in 8 bits until a convolution reads it.
Tensors that are concatenated share one range, so the runtime moves bytes and never rescales.
"""

import operator
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor, fx, nn

from yoloslim.config import QatConfig
from yoloslim.quantization.calibrators import (
    ActivationStatistics,
    Calibrator,
    compute_mean_range,
    get_calibrator,
)
from yoloslim.quantization.fake import QuantActivation, QuantConv
from yoloslim.ultra.blocks import list_convolutions
from yoloslim.ultra.network import Network, QuantizationParams
from yoloslim.ultra.tracing import trace_network

SAMPLED = 20_000
"""Values that calibration keeps of each tensor in a batch."""


@dataclass(frozen=True)
class _Group:
    """Tensors that share a range."""

    sources: list[fx.Node]
    readers: list[str]
    """The convolutions that read them."""


@torch.no_grad()
def calibrate_ranges(
    network: Network,
    batches: Iterable[Tensor],
    weight_bits: int,
    calibrator: Calibrator = compute_mean_range,
    own_ghost_ranges: bool = False,
) -> QuantizationParams:
    traced = trace_network(network)
    groups = _find_groups(traced, list_convolutions(network), own_ghost_ranges)
    recorder = _Recorder(traced, [source for group in groups for source in group.sources])
    for images in batches:
        recorder.run(images)
    ranges = {}
    for group in groups:
        is_frame = group.sources[0].op == "placeholder"  # already in 8 bits, over its whole range
        bounds = (0.0, 1.0) if is_frame else calibrator(recorder.seen(group.sources))
        ranges.update(dict.fromkeys(group.readers, bounds))
    return QuantizationParams(weight_bits, ranges, own_ghost_ranges)


def calibrate_from_config(
    network: Network, batches: Iterable[Tensor], weight_bits: int, settings: QatConfig
) -> QuantizationParams:
    calibrator = get_calibrator(settings.calibrator, settings.percentile)
    return calibrate_ranges(network, batches, weight_bits, calibrator, settings.own_ghost_ranges)


def exclude_layers(scales: QuantizationParams, layers: Collection[str]) -> QuantizationParams:
    ranges = {name: bounds for name, bounds in scales.input_ranges.items() if name not in layers}
    return replace(scales, input_ranges=ranges)


def fake_quantize(network: Network, scales: QuantizationParams) -> fx.GraphModule:
    """Return the network with fake INT8 quantisation. It shares the network's parameters."""
    traced = trace_network(network)
    for index, group in enumerate(
        _find_groups(traced, scales.input_ranges, scales.own_ghost_ranges)
    ):
        name = f"round{index}"
        traced.add_submodule(name, QuantActivation(*scales.input_ranges[group.readers[0]]))
        for source in group.sources:
            insert_quantizer_after(source, name)
        for reader in group.readers:
            traced.set_submodule(
                reader, QuantConv(network.get_submodule(reader), scales.weight_bits)
            )
    traced.recompile()
    return traced


def insert_quantizer_after(node: fx.Node, quantizer_name: str) -> fx.Node:
    """Route all consumers of `node` through the submodule `quantizer_name`."""
    with node.graph.inserting_after(node):
        quantized = node.graph.call_module(quantizer_name)
    node.replace_all_uses_with(quantized)
    quantized.args = (node,)
    return quantized


def is_data_movement(node: fx.Node, traced: fx.GraphModule) -> bool:
    """Whether the node only copies or selects input values, and computes no new ones."""
    if node.op != "call_module":
        return node.target in (torch.cat, operator.getitem, "split")
    module = traced.get_submodule(str(node.target))
    return isinstance(module, nn.MaxPool2d | nn.Identity) or (
        isinstance(module, nn.Upsample) and module.mode == "nearest"
    )


class _Recorder(fx.Interpreter):
    def __init__(self, traced: fx.GraphModule, recorded_nodes: Iterable[fx.Node]) -> None:
        super().__init__(traced)
        self._batches: dict[fx.Node, list[ActivationStatistics]] = {
            node: [] for node in recorded_nodes
        }
        self._generator = torch.Generator().manual_seed(0)

    def run_node(self, node: fx.Node) -> Any:
        result: Any = super().run_node(node)
        if node in self._batches:
            count = SAMPLED // max(1, len(self._batches[node]) - 15)  # so that memory stays small
            indices = torch.randint(result.numel(), (count,), generator=self._generator)
            extremes = torch.stack([result.amin(), result.amax()])
            self._batches[node].append(ActivationStatistics(extremes, result.take(indices)))
        return result

    def seen(self, nodes: Iterable[fx.Node]) -> ActivationStatistics:
        parts = [self._batches[node] for node in nodes]
        extremes = torch.stack(
            [torch.stack([statistics.extremes for statistics in part]) for part in parts]
        )
        joint = torch.stack([extremes.amin((0, 2)), extremes.amax((0, 2))], 1)
        return ActivationStatistics(
            joint, torch.cat([statistics.values for part in parts for statistics in part])
        )


def _find_groups(
    traced: fx.GraphModule, layers: Collection[str], split_ghosts: bool
) -> list[_Group]:
    groups: list[_Group] = []
    for node in traced.graph.nodes:
        if node.op == "call_module" and node.target in layers:
            sources, readers = (
                _find_sources(node.all_input_nodes[0], traced, split_ghosts),
                [node.target],
            )
            for other in [group for group in groups if set(group.sources) & set(sources)]:
                groups.remove(other)
                sources, readers = other.sources + sources, other.readers + readers
            groups.append(_Group(list(dict.fromkeys(sources)), readers))
    return groups


def _find_sources(node: fx.Node, traced: fx.GraphModule, split_ghosts: bool) -> list[fx.Node]:
    """The nodes that computed this one's values, looking through those that only move them."""
    joins_ghost = any(str(part.target).endswith(".cheap") for part in node.all_input_nodes)
    if not is_data_movement(node, traced) or (split_ghosts and joins_ghost):
        return [node]
    return [
        source
        for parent in node.all_input_nodes
        for source in _find_sources(parent, traced, split_ghosts)
    ]
