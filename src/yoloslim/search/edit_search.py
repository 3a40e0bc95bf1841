"""Choose the architecture edits, by trying each one on the user's data.

Every trial is pruned to the same budget, so what an edit saves is spent on wider layers. The edit
is accepted if the model is then as accurate.
"""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from yoloslim.common.progress import show_progress
from yoloslim.data.dataset import Sample
from yoloslim.data.sizes import can_detect_sizes
from yoloslim.pruning.allocation import Budget, allocate_by_budget
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING
from yoloslim.runtime.detect import fit_size
from yoloslim.ultra.edits import list_composite_blocks, list_removable_blocks
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network, Shape, round_up

SCALES = (0.85, 0.7, 0.55, 0.4)
MAX_BLOCK_TRIALS = 14
MAX_RATIO_WITHOUT_BLOCKS = 1.5
"""Block edits apply up to this many times the budget at which they were chosen."""
MAP_TOLERANCE = 0.005
"""An edit is accepted unless it is this much mAP under the best trial so far. Training recovers
most of that, but not the detail that a smaller input loses, so that edit must gain as much."""
COLLAPSE_FRACTION, COLLAPSE_MAP = 0.5, 0.05
"""A trial has collapsed if it has under this fraction of the best mAP, and this much less. No
progress towards the budget is worth that."""


@dataclass(frozen=True)
class EditTrial:
    move: str
    map50_95: float
    over_budget: float
    kept: bool


class EditSearch:
    def __init__(
        self,
        pruner: Pruner,
        budgets: Sequence[Budget],
        samples: Sequence[Sample],
        score: Callable[[Network], float],
    ) -> None:
        """`samples` give the sizes of the frames and the objects."""
        self._pruner = pruner
        self._budgets = budgets
        self._samples = samples
        self._score = score
        self.trials: list[EditTrial] = []

    def run(self, start: ArchitectureEdits, edit_kinds: Collection[str]) -> ArchitectureEdits:
        """Try the named kinds of edit: shape, relu, levels and blocks."""
        self.edits = self.start = start
        if edit_kinds:
            self._try_edits("channel pruning only", start)
        if "shape" in edit_kinds:
            self._try_shape(1)
        if "relu" in edit_kinds:
            self._try_edits("ReLU", replace(self.edits, relu=True))
        if "levels" in edit_kinds:
            self._try_levels()
        self.lossless_edits = self.edits
        """The edits that remove nothing that the data needs."""
        if "blocks" in edit_kinds:
            for name in show_progress(self._select_blocks(), "trying blocks"):
                self._try_block_edits(name)
        if "shape" in edit_kinds:  # last, or it would mask a block that uses up the budget
            all(self._try_shape(scale) for scale in SCALES)
        return self.edits

    def relax_edits(self, budget_ratio: float) -> ArchitectureEdits:
        """Return the edits for `budget_ratio` times the budget, as a fallback from a missed goal.

        A smaller input or a block edit may have caused that miss. The input grows with the budget,
        and above `MAX_RATIO_WITHOUT_BLOCKS` the blocks are restored.
        """
        multiple = self._pruner.parent.multiple
        height, width = (
            min(full_side, multiple * round(side * math.sqrt(max(budget_ratio, 1)) / multiple))
            for side, full_side in zip(self.edits.shape, self.lossless_edits.shape, strict=True)
        )
        edits = replace(
            self.edits if budget_ratio <= MAX_RATIO_WITHOUT_BLOCKS else self.lossless_edits,
            shape=(height, width),
        )
        fits = can_detect_sizes(edits.strides, self.start.strides, self._samples, edits.shape)
        return edits if fits else self.lossless_edits

    def _try_edits(
        self, description: str, edits: ArchitectureEdits, must_gain: bool = False
    ) -> bool:
        if not can_detect_sizes(edits.strides, self.start.strides, self._samples, edits.shape):
            return False
        child = self._pruner.prune_network(edits, allocate_by_budget(self._budgets), TRIAL_SAMPLING)
        layers = describe_layers(child).values()
        excess, score = max(budget.excess(layers) for budget in self._budgets), self._score(child)
        top_score = max((trial.map50_95 for trial in self.trials), default=0)
        min_score = min(COLLAPSE_FRACTION * top_score, top_score - COLLAPSE_MAP)
        usable = [trial for trial in self.trials if trial.map50_95 >= min_score]
        best = min(usable, key=lambda t: (t.over_budget, -t.map50_95), default=None)
        margin = MAP_TOLERANCE if must_gain else -MAP_TOLERANCE
        is_better = best is None or (excess, best.map50_95 + margin) <= (best.over_budget, score)
        is_accepted = is_better and score >= min_score
        self.trials.append(EditTrial(description, score, excess, is_accepted))
        if is_accepted:
            self.edits = edits
        return is_accepted

    def _try_block_edits(self, name: str) -> None:
        edits = self.edits
        if not name.startswith(
            tuple(f"{block_name}." for block_name in (*edits.removed, *edits.plain))
        ):
            self._try_edits(f"remove {name}", replace(edits, removed=(*edits.removed, name)))
            if name in list_composite_blocks(self._pruner.parent):
                self._try_edits(
                    f"replace {name} by a 3x3 conv", replace(edits, plain=(*edits.plain, name))
                )

    def _try_shape(self, scale: float) -> bool:
        """Try the smallest input that fits every frame at `scale` times the parent's size."""
        parent = self._pruner.parent
        fitted = [fit_size((sample.height, sample.width), parent.shape) for sample in self._samples]
        shape: Shape = round_up(
            [scale * max(sides) for sides in zip(*fitted, strict=True)], parent.multiple
        )
        description = f"input {shape[1]}x{shape[0]}"
        return shape == self.edits.shape or self._try_edits(
            description, replace(self.edits, shape=shape), must_gain=scale < 1
        )

    def _try_levels(self) -> None:
        """Continue after a rejection: dropping two levels can pay where dropping one does not."""
        strides = self.edits.strides
        for count in reversed(range(1, len(strides))):
            self._try_strides(strides[:count])
        strides = self.edits.strides
        for first in range(1, len(strides)):
            self._try_strides(strides[first:])

    def _try_strides(self, strides: tuple[int, ...]) -> None:
        description = f"keep only strides {list(strides)}"
        self._try_edits(description, replace(self.edits, strides=strides))

    def _select_blocks(self) -> list[str]:
        """Return the blocks whose channels have the least importance for their cost."""
        pruner = self._pruner
        child, origins = pruner.cut(self.edits, allocate_by_budget(self._budgets))
        layers = describe_layers(child)

        def iterate_layers(block: str) -> Iterator[tuple[float, float]]:
            for name, layer in layers.items():
                if (origin := origins[name]).layer.startswith(f"{block}."):
                    importance = pruner.scores[origin.layer][origin.channels].square().sum()
                    yield float(importance), self._budgets[0].cost(layer)

        importance_per_cost = {}
        for block in list_removable_blocks(pruner.parent):
            has_exempt = any(name.startswith(f"{block}.") for name in pruner.exempt)
            if not has_exempt and (parts := list(iterate_layers(block))):
                importance, cost = map(sum, zip(*parts, strict=True))
                importance_per_cost[block] = importance / max(cost, 1e-30)
        selected = sorted(importance_per_cost, key=importance_per_cost.__getitem__)[
            :MAX_BLOCK_TRIALS
        ]
        return sorted(selected, key=lambda name: name.count("."))
