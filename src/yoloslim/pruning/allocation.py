"""Decide how wide each unit of channels stays."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import torch

from yoloslim.pruning.groups import Unit
from yoloslim.ultra.layers import Layer

MIN_SHARE = 0.125
"""Scores hold for small changes only, so a budget never leaves a unit a smaller fraction."""

Allocation = Callable[[Sequence[Unit], Mapping[str, Layer]], list[int]]
"""Gives each unit's new width."""


@dataclass(frozen=True)
class Budget:
    cost: Callable[[Layer], float]
    limit: float

    def excess(self, layers: Iterable[Layer]) -> float:
        """Return the fraction by which the layers exceed the limit, or 0."""
        return max(0.0, sum(map(self.cost, layers)) / self.limit - 1)


def align_width(channels: int, fraction: float, multiple: int) -> int:
    """About `fraction` of the channels: the nearest multiple, but never none or more than all."""
    if fraction == 1:
        return channels
    return min(channels, max(1, int(channels * fraction / multiple + 0.5)) * multiple)


def allocate_by_ratio(ratio: float) -> Allocation:
    """Remove the fraction `ratio` of every unit's channels."""
    return lambda units, _layers: [align_width(unit.width, 1 - ratio, unit.step) for unit in units]


def allocate_by_region(
    rates: Mapping[str, float], early_max: float = 1, budgets: Sequence[Budget] = ()
) -> Allocation:
    """Prune each region at its rate. All rates rise together until the budgets are met.

    The early backbone never loses more than `early_max`, even after alignment.
    """

    def get_rate(layer: Layer) -> float:
        rate = rates.get(layer.region, 0)
        return rates.get("sppf", rate) if layer.before_pooling else rate

    def allocate(units: Sequence[Unit], layers: Mapping[str, Layer]) -> list[int]:
        def width(unit: Unit, factor: float) -> int:
            producers = [layers[name] for name in unit.losses[1] if name in layers]
            regions = {layer.region for layer in producers}
            rate = min(1.0, factor * min(map(get_rate, producers), default=0))
            steps = math.ceil(unit.width * (1 - early_max) / unit.step) if "early" in regions else 0
            return min(
                unit.width, max(align_width(unit.width, 1 - rate, unit.step), steps * unit.step)
            )

        for iteration in range(400):
            widths = [width(unit, 1.02**iteration) for unit in units]
            narrowed = dict(layers)
            for unit, new in zip(units, widths, strict=True):
                narrowed |= _narrow_layers(narrowed, unit, unit.width - new)
            if not any(budget.excess(narrowed.values()) for budget in budgets):
                break
        return widths

    return allocate


def allocate_by_budget(budgets: Sequence[Budget]) -> Allocation:
    """Meet each budget by always taking the step that loses the least for what it saves.

    A channel's loss is its score squared, since near a minimum the detection loss is quadratic.
    """

    def allocate(units: Sequence[Unit], layers: Mapping[str, Layer]) -> list[int]:
        layers = dict(layers)
        widths = [unit.width for unit in units]
        ranked = [_sum_squared_scores(unit) for unit in units]

        def price_step(index: int, cost: Callable[[Layer], float]) -> tuple[float, int, int] | None:
            unit, width = units[index], widths[index]
            narrower = (width - 1) // unit.step * unit.step
            if narrower < align_width(unit.width, MIN_SHARE, unit.step):
                return None
            changed = _narrow_layers(layers, unit, width - narrower)
            saved = sum(cost(layers[name]) - cost(new) for name, new in changed.items())
            return sum(ranked[index][narrower:width]) / max(saved, 1e-30), index, narrower

        touched = [_narrow_layers(layers, unit, 0).keys() for unit in units]
        for budget in budgets:
            steps = [price_step(index, budget.cost) for index in range(len(units))]
            while any(steps) and budget.excess(layers.values()):
                _, selected, narrower = min(filter(None, steps))
                layers |= _narrow_layers(layers, units[selected], widths[selected] - narrower)
                widths[selected] = narrower
                for index, names in enumerate(touched):  # other units are unaffected
                    if index == selected or not names.isdisjoint(touched[selected]):
                        steps[index] = price_step(index, budget.cost)
        return widths

    return allocate


def _sum_squared_scores(unit: Unit) -> list[float]:
    """The loss from each channel, in descending order of importance."""
    ranked = [group.importance.sort(descending=True).values for group in unit.groups]
    return torch.stack(ranked).square().sum(0).tolist()


def _narrow_layers(layers: Mapping[str, Layer], unit: Unit, count: int) -> dict[str, Layer]:
    """The layers that change when the unit gets `count` narrower."""
    inputs, outputs = unit.losses
    return {
        name: replace(
            layers[name],
            inputs=layers[name].inputs - count * inputs[name],
            outputs=layers[name].outputs - count * outputs[name],
        )
        for name in inputs + outputs
        if name in layers
    }
