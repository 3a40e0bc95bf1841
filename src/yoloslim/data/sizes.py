"""The object sizes that a set of detection levels can find. A size is a box's longer side."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from yoloslim.data.dataset import Sample, compute_object_sides

REACH = 30
"""Cells that a box can span: the head measures each side from the centre, in up to 15 cells."""
MIN_CELLS = 2
"""An object must span this many cells of some level, unless the finest level is still there."""
FINEST = 8
MARGIN = 1.25
"""A level is kept if objects larger or smaller than any seen by this factor would need it."""
GOAL_ZOOM, GOAL_ZOOM_QUANTILE = 1.5, 0.95
"""It is also kept if more than a few objects would need it at the goal's largest zoom."""


@dataclass(frozen=True)
class ObjectSizes:
    """In the pixels of a typical frame."""

    frame: tuple[int, int]
    seen: tuple[int, int]
    supported: tuple[int, int]

    def __str__(self) -> str:
        low, high = self.supported
        sizes = f"objects of {low} to {high} px" if high else "no size of object reliably"
        return (
            f"In a frame of {self.frame[1]}x{self.frame[0]}, the model was measured to find "
            f"{sizes}. Those in the data are {self.seen[0]} to {self.seen[1]} px."
        )


def can_detect_sizes(
    strides: Sequence[int], full: Sequence[int], samples: Sequence[Sample], shape: tuple[int, int]
) -> bool:
    """Whether `strides`, a subset of `full`, cover the samples' object sizes with a margin."""
    if strides == full:
        return True
    sides = compute_object_sides(samples, shape)
    covers_small = min(strides) == min(full) or sides.min() / MARGIN >= MIN_CELLS * min(strides)
    largest = max(sides.max() * MARGIN, np.quantile(sides, GOAL_ZOOM_QUANTILE) * GOAL_ZOOM)
    covers_large = max(strides) == max(full) or largest <= REACH * max(strides)
    return bool(covers_small and covers_large)


def compute_object_sizes(
    strides: Sequence[int], samples: Sequence[Sample], shape: tuple[int, int]
) -> ObjectSizes:
    """Until it is measured, `supported` has the sizes in the data that the levels can reach."""
    typical = sorted(samples, key=lambda sample: sample.height * sample.width)[len(samples) // 2]
    zoom = max(typical.height / shape[0], typical.width / shape[1])
    sides = compute_object_sides(samples, shape) * zoom
    smallest = MIN_CELLS * min(strides) if min(strides) > FINEST else 0
    low, high = math.floor(sides.min()), round(sides.max())
    return ObjectSizes(
        frame=(typical.height, typical.width),
        seen=(low, high),
        supported=(max(low, round(smallest * zoom)), min(high, round(REACH * max(strides) * zoom))),
    )
