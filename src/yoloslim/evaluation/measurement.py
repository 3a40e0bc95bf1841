"""The measurements of one exported file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from yoloslim.evaluation.paired import PairedPrecision, PairedRecall
from yoloslim.runtime.metrics.accuracy import Accuracy, Recall
from yoloslim.runtime.metrics.cold_start import Start
from yoloslim.runtime.metrics.timing import Timing

Role = Literal["baseline", "stock", "candidate"]
NO_OBJECTS = Recall(0, 0)


@dataclass(frozen=True)
class Comparison:
    """A file against the baseline on val, each at its own thresholds."""

    labelled_image_count: int
    percentile_margin: float
    """From the mean of the bootstrapped drop to its 95th percentile, in points of mAP50-95."""
    classes: tuple[PairedRecall, ...]
    small: PairedRecall
    precision: PairedPrecision
    perturbations: dict[str, PairedRecall] = field(hash=False)
    """By name."""
    covered_zooms: tuple[str, ...]
    """The perturbations that count for the verdict."""
    supported_sides: tuple[float, float]
    """The object sizes that it was measured to find, as fractions of a frame's longer side."""


@dataclass(frozen=True)
class Measurement:
    name: str
    role: Role
    """The user's model in float behind detect.py, its stock export, or a file we could ship."""
    folder: Path
    val: Accuracy
    latency_ms: float | None
    """None where the target cannot run."""
    file_bytes: int
    convolutions: int | None
    int8_convolutions: int | None
    """None where the graph that runs cannot be read."""
    small: Recall = NO_OBJECTS
    """Of val's small objects, at the file's own thresholds."""
    precision: str | None = None
    model: str | None = None
    """A bundle's fingerprint, by which device records name it."""
    timing: Timing | None = None
    start: Start | None = None
    error: float | None = None
    """The paired standard error of its drop from the baseline on val, in points of mAP50-95."""
    classes: tuple[Recall, ...] = ()
    """Of a bundle: each class's recall on val, at the file's own thresholds."""
    comparison: Comparison | None = None
    """Of a candidate."""


@dataclass(frozen=True)
class GroupResult:
    """A class or a size of object, in the baseline and in the shipped file."""

    name: str
    before: Recall
    after: Recall
    map_before: float | None = None
    map_after: float | None = None
