"""Prune a copy of a model: architecture edits, channel pruning, then layer reconstruction."""

import copy
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from yoloslim.pruning.allocation import Allocation
from yoloslim.pruning.channels import prune_channels
from yoloslim.pruning.criteria import Scores
from yoloslim.pruning.reconstruction import (
    Origin,
    ReferenceActivations,
    SamplingConfig,
    reconstruct_layers,
)
from yoloslim.tasks.batch import BatchSource
from yoloslim.ultra.blocks import list_convolutions
from yoloslim.ultra.edits import (
    cap_neck_repeats,
    find_output_convs,
    keep_levels,
    remove_block,
    use_relu,
)
from yoloslim.ultra.network import Network, Shape


@dataclass(frozen=True)
class ArchitectureEdits:
    """Structural changes other than channel pruning."""

    shape: Shape
    strides: tuple[int, ...]
    relu: bool = False
    removed: tuple[str, ...] = ()
    """Blocks, by their names in the parent."""
    neck_repeats: int | None = None
    plain: tuple[str, ...] = ()
    """Blocks replaced by one 3x3 convolution, which has more MACs but far less memory traffic."""

    @classmethod
    def unchanged(cls, network: Network) -> ArchitectureEdits:
        return cls(network.shape, network.strides)

    def __str__(self) -> str:
        return (
            f"Input {self.shape[1]}x{self.shape[0]}. Levels at strides {list(self.strides)}."
            + " ReLU for SiLU." * self.relu
            + f" Blocks removed: {', '.join(self.removed)}." * bool(self.removed)
            + f" Blocks replaced by a 3x3 conv: {', '.join(self.plain)}." * bool(self.plain)
            + f" Repeats in the neck: at most {self.neck_repeats}." * bool(self.neck_repeats)
        )


@dataclass(frozen=True)
class Pruner:
    parent: Network
    scores: Scores
    get_batch_builder: Callable[[Network], BatchSource]
    align: int
    exempt: Collection[str] = ()
    """Layers, by their names in the parent, that keep all their outputs."""
    _references: dict[SamplingConfig, ReferenceActivations] = field(
        default_factory=dict, init=False
    )
    """For the last shape only, since one can take gigabytes."""

    def prune_network(
        self, edits: ArchitectureEdits, allocation: Allocation, sampling: SamplingConfig
    ) -> Network:
        child, origins = self.cut(edits, allocation)
        if (
            sampling not in self._references
            or self._references[sampling].images.shape[2:] != edits.shape
        ):
            self._references[sampling] = ReferenceActivations(
                self.parent, self.get_batch_builder(child), sampling
            )
        reconstruct_layers(child, self._references[sampling], origins)
        return child

    def cut(
        self, edits: ArchitectureEdits, allocation: Allocation
    ) -> tuple[Network, dict[str, Origin]]:
        child, names = self.reshape(edits)
        scores = {name: self.scores[old] for name, old in names.items() if old in self.scores}
        exempt = {name for name, old in names.items() if old in self.exempt}
        kept_channels = prune_channels(child, scores, allocation, self.align, exempt)
        child.pruned = True
        child.kept = {
            index: kept_channels[name].tolist() for index, name in find_output_convs(child).items()
        }
        return child, {
            name: Origin(names[name], channels) for name, channels in kept_channels.items()
        }

    def reshape(self, edits: ArchitectureEdits) -> tuple[Network, dict[str, str]]:
        """Return an edited copy and, as layers are renumbered, each one's name in the parent."""
        child = copy.deepcopy(self.parent)
        old_names = {layer: name for name, layer in list_convolutions(child).items()}
        kernels = dict.fromkeys(edits.removed, 1) | dict.fromkeys(edits.plain, 3)
        for name in sorted(kernels, key=len, reverse=True):  # inner blocks first
            remove_block(child, name, kernels[name])
        if edits.neck_repeats:
            cap_neck_repeats(child, edits.neck_repeats)
        keep_levels(child, edits.strides)
        if edits.relu:
            use_relu(child)
        child.shape = edits.shape
        return child, {name: old_names[layer] for name, layer in list_convolutions(child).items()}
