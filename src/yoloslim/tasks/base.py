"""The interface of a task."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from torch import Tensor

from yoloslim.data.dataset import Sample
from yoloslim.runtime.detect import FrameDetector, Runner
from yoloslim.tasks.distillation_terms import DistillationTerm
from yoloslim.ultra.loss import LabelAssignment
from yoloslim.ultra.network import Level, Network

Loss = Callable[[list[Level], Tensor, Tensor], tuple[Tensor, LabelAssignment]]
"""From a batch's outputs, targets and ignore regions to its loss and its label assignment."""


@dataclass(frozen=True)
class Crop:
    """The geometry of an augmented image. Each array is x, y in pixels."""

    scaled_size: np.ndarray
    """Of the whole image, after the zoom."""
    origin: np.ndarray
    size: np.ndarray
    flips: tuple[bool, ...]
    """Left to right, and top to bottom."""


class Task(Protocol):
    """What training and export need to know about a kind of prediction."""

    @property
    def distillation_terms(self) -> Mapping[str, DistillationTerm]: ...

    def list_output_names(self, network: Network) -> list[str]:
        """Return the name of each exported tensor."""

    def transform_labels(self, sample: Sample, crop: Crop) -> np.ndarray:
        """Return a row for each visible label: class, centre, size, and whether it is ignored."""

    def build_loss(self, network: Network) -> Loss: ...

    def build_decoder(self, runner: Runner, conf: float, iou: float) -> FrameDetector: ...
