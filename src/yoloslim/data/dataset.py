"""A validated data set, as read by every stage after `prepare`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from yoloslim.common.files import require_unchanged
from yoloslim.runtime.inputs.images import read_image
from yoloslim.runtime.inputs.labels import Box
from yoloslim.runtime.metrics.accuracy import to_label_array


class IgnoreRegion(NamedTuple):
    """A box in which a detection is neither required nor wrong, in the image's pixels."""

    x1: float
    y1: float
    x2: float
    y2: float
    label: int
    """A class, or `ANY_CLASS`."""
    is_crowd: bool
    """A crowd matches any detection inside it. A difficult object matches by IoU."""


@dataclass(frozen=True)
class Sample:
    image: Path
    sha256: str
    height: int
    width: int
    boxes: tuple[Box, ...]
    ignored: tuple[IgnoreRegion, ...] = ()

    def read(self) -> np.ndarray:
        image = read_image(self.image)
        require_unchanged(self.image, self.sha256)
        return image

    @property
    def truth(self) -> np.ndarray:
        return to_label_array(self.boxes)

    @property
    def ignore_regions(self) -> np.ndarray:
        return np.array(self.ignored, np.float64).reshape(-1, len(IgnoreRegion._fields))


@dataclass(frozen=True)
class Dataset:
    classes: tuple[str, ...]
    train: tuple[Sample, ...]
    val: tuple[Sample, ...]
    test: tuple[Sample, ...]
    val_is_made: bool = False
    """Whether val was split from train, so that an externally trained model may have seen it."""

    @property
    def known(self) -> tuple[Sample, ...]:
        """Train and val: the samples that model selection may use."""
        return self.train + self.val


def compute_object_sides(
    samples: Sequence[Sample], shape: tuple[int, int] | None = None
) -> np.ndarray:
    """Return each box's longer side in pixels, after scaling its image to fit `shape` if given."""
    return np.array(
        [
            max(box.x2 - box.x1, box.y2 - box.y1)
            * (min(shape[0] / sample.height, shape[1] / sample.width) if shape else 1)
            for sample in samples
            for box in sample.boxes
        ]
    )
