"""Channels that can only be removed together, from Torch-Pruning's dependency graph."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import torch
import torch_pruning
from torch import Tensor, nn

from yoloslim.ultra.network import Network
from yoloslim.ultra.split_convs import SplitConvs


@dataclass(frozen=True, eq=False)
class Member:
    """One conv block's part in a group."""

    layer: str
    channels: Tensor
    """As the block numbered them before any pruning."""
    positions: Tensor
    """The index in the group of each of `channels`."""


@dataclass(frozen=True, eq=False)
class ChannelGroup:
    root: nn.Conv2d
    convs: set[nn.Module]
    """The convolutions that produce its channels."""
    members: list[Member]
    importance: Tensor
    """For each position, the summed scores of its channels."""
    inputs: Counter[str]
    """How many inputs each layer loses with one position."""


@dataclass(frozen=True, eq=False)
class Unit:
    """Groups that are equally wide, and must stay so."""

    groups: list[ChannelGroup]
    step: int
    """Its width is a multiple of this, or what it was."""

    @property
    def width(self) -> int:
        return len(self.groups[0].importance)

    @cached_property
    def losses(self) -> tuple[Counter[str], Counter[str]]:
        """How many inputs, and outputs, each layer loses when the unit gets one narrower."""
        inputs: Counter[str] = Counter()
        outputs: Counter[str] = Counter()
        for group in self.groups:
            inputs.update(group.inputs)
            for member in group.members:
                outputs[member.layer] += len(member.channels) // self.width
        return inputs, outputs


class ChannelGraph:
    def __init__(
        self, network: Network, split_convs: SplitConvs, names: Mapping[nn.Module, str]
    ) -> None:
        """`names` has the convolutions that are in no block."""
        example = torch.zeros(1, 3, 2 * network.multiple, 2 * network.multiple)
        self._graph = torch_pruning.DependencyGraph().build_dependency(network, example)
        self._split_convs = split_convs
        self._norms = {block.bn: origin for block, origin in split_convs.origins.items()}
        # The two parts of a split convolution read the same inputs, so only the first is counted.
        firsts = {
            b.conv: name for b, (name, channels) in split_convs.origins.items() if channels[0] == 0
        }
        self._consumers = {**names, **firsts}

    def units(
        self, scores: Mapping[str, Tensor], align: int, exempt: Collection[str]
    ) -> list[Unit]:
        """Return the prunable units. Call this before the first `cut`."""
        split_convs = self._split_convs
        fixed = split_convs.fixed | {
            b.conv for b, (name, _) in split_convs.origins.items() if name in exempt
        }
        groups = list(self._iterate_groups(scores, fixed))
        sets = [group.convs for group in groups]
        for equal in split_convs.equal:
            sets = [s for s in sets if not s & equal] + [
                equal.union(*(s for s in sets if s & equal))
            ]
        return [
            Unit(
                [group for group in groups if group.root in convs],
                math.lcm(align, *(split_convs.head_widths.get(conv, 1) for conv in convs)),
            )
            for convs in sets
            if not convs & fixed
        ]

    def cut(self, group: ChannelGroup, positions: Tensor) -> None:
        if len(positions):
            self._get_coupled(group.root, sorted(positions.tolist())).prune()

    @torch.no_grad()
    def reorder(self, group: ChannelGroup, order: Tensor) -> None:
        """Move position `order[i]` to `i` in every producer and consumer. No output changes."""
        indices_by_module: dict[tuple[Any, bool], set[int]] = {}
        for dependency in self._get_coupled(group.root, list(range(len(order)))):
            module = dependency.dep.target.module
            if isinstance(module, nn.Conv2d | nn.BatchNorm2d):
                is_consumer = getattr(module, "groups", 0) == 1 and not self._is_producer(
                    dependency
                )
                indices_by_module.setdefault((module, is_consumer), set()).update(dependency.idxs)
        for (module, is_consumer), touched in indices_by_module.items():
            # A layer can read a group several times over, each time as one run of channels.
            runs = torch.tensor(sorted(touched)).view(-1, len(order))
            for tensor in [module.weight] if is_consumer else module.state_dict().values():
                if tensor.dim():
                    channels = tensor.transpose(0, int(is_consumer))
                    channels[runs] = channels[runs[:, order]]

    def _is_producer(self, dependency: Any) -> bool:
        return self._graph.is_out_channel_pruning_fn(dependency.dep.handler)

    def _iterate_groups(
        self, scores: Mapping[str, Tensor], fixed: set[nn.Module]
    ) -> Iterator[ChannelGroup]:
        seen = set(fixed)
        for root in (block.conv for block in self._split_convs.origins):
            if root not in seen and root.groups == 1:
                group = self._build_group(root, scores)
                seen.update(group.convs)
                yield group

    def _build_group(self, root: nn.Conv2d, scores: Mapping[str, Tensor]) -> ChannelGroup:
        width = root.out_channels
        members, importance = [], torch.zeros(width)
        convs: set[nn.Module] = set()
        inputs: Counter[str] = Counter()
        for dependency in self._get_coupled(root, list(range(width))):
            module = dependency.dep.target.module
            if module in self._norms:
                name, channels = self._norms[module]
                member = Member(name, channels[dependency.idxs], torch.tensor(dependency.root_idxs))
                importance.index_add_(0, member.positions, scores[name][member.channels])
                members.append(member)
            elif isinstance(module, nn.Conv2d):
                if self._is_producer(dependency):
                    convs.add(module)
                elif module in self._consumers:
                    inputs[self._consumers[module]] += len(dependency.idxs) // width
        # With one score for all its channels, an attention head is removed whole.
        run = max(self._split_convs.head_widths.get(conv, 1) for conv in convs)
        return ChannelGroup(
            root, convs, members, importance.view(-1, run).mean(1).repeat_interleave(run), inputs
        )

    def _get_coupled(self, root: nn.Conv2d, channels: list[int]) -> Any:
        return self._graph.get_pruning_group(root, torch_pruning.prune_conv_out_channels, channels)
