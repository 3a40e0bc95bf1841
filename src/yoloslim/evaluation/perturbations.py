"""Recall on val images that are zoomed, darker, brighter or blurred."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from yoloslim.common.progress import show_progress
from yoloslim.data.dataset import Sample
from yoloslim.evaluation.matching import Detect
from yoloslim.runtime.detect import PAD_VALUE
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.accuracy import match_boxes

MIN_IMAGES, MAX_IMAGES, ENOUGH_OBJECTS = 32, 100, 400
MIN_KEPT_RECALL = 0.9
"""A zoom is covered if the baseline keeps this fraction of its recall on unaugmented images."""


@dataclass(frozen=True)
class Perturbation:
    name: str
    zoom: float = 1
    gain: float = 1
    blur: float = 0
    """The Gaussian's standard deviation, as a fraction of the frame's longer side."""

    def apply(self, image: np.ndarray, truth: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return a frame of the same size, and the labels that lie wholly inside it."""
        size = np.array(image.shape[1::-1])
        if self.zoom != 1:
            # Zooming in about an object's centre keeps it in view.
            origin = (truth[0, :2] + truth[0, 2:4]) / 2 if self.zoom > 1 else size / 2
            offset = np.round(origin * (1 - self.zoom))
            matrix = np.column_stack([self.zoom * np.eye(2), offset + (self.zoom - 1) / 2])
            image = cv2.warpAffine(image, matrix, size.tolist(), borderValue=(PAD_VALUE,) * 3)
            truth = truth * ([self.zoom] * 4 + [1]) + [*offset, *offset, 0]
            truth = truth[(truth[:, :2] > -1).all(1) & (truth[:, 2:4] < size + 1).all(1)]
        if self.blur:
            image = cv2.GaussianBlur(image, (0, 0), self.blur * size.max())
        return image if self.gain == 1 else cv2.convertScaleAbs(image, alpha=self.gain), truth


def _make_zooms(*zooms: float) -> tuple[Perturbation, ...]:
    return tuple(Perturbation(f"zoom {zoom:g}x", zoom) for zoom in zooms)


PLAIN = Perturbation("plain")
GOAL_ZOOMS = _make_zooms(0.7, 0.85, 1.2, 1.5)
"""Training and the verdict include those of these that the baseline covers."""
GOAL_PERTURBATIONS = (PLAIN, *GOAL_ZOOMS)
ALL_PERTURBATIONS = (
    *(PLAIN, *_make_zooms(0.35, 0.5), *GOAL_ZOOMS, *_make_zooms(2, 3)),
    Perturbation("darker, 0.6x", gain=0.6),
    Perturbation("brighter, 1.4x", gain=1.4),
    Perturbation("blurred", blur=1.5 / 640),
)


@dataclass(frozen=True)
class ObjectResults:
    sides: np.ndarray
    """Each object's longer side, as a fraction of its frame's."""
    found: np.ndarray

    @classmethod
    def concatenate(cls, parts: Sequence[ObjectResults]) -> ObjectResults:
        return cls(
            np.concatenate([p.sides for p in parts]), np.concatenate([p.found for p in parts])
        )

    @property
    def recall(self) -> float:
        return self.found.sum() / max(len(self.found), 1)


PerturbedResults = Mapping[Perturbation, ObjectResults]


def select_samples(samples: Sequence[Sample]) -> list[Sample]:
    """Return the labelled images that are perturbed, which are the same for every detector."""
    labelled = [sample for sample in samples if sample.boxes]
    image_count = math.ceil(ENOUGH_OBJECTS * len(labelled) / sum(len(s.boxes) for s in labelled))
    return sample_evenly(labelled, min(max(image_count, MIN_IMAGES), MAX_IMAGES))


def detect_perturbed(
    detect: Detect, samples: Sequence[Sample], perturbations: Sequence[Perturbation]
) -> PerturbedResults:
    rows: dict[Perturbation, list[ObjectResults]] = {p: [] for p in perturbations}
    for sample in show_progress(select_samples(samples), "scoring perturbed images"):
        image = sample.read()
        for perturbation in perturbations:
            frame, truth = perturbation.apply(image, sample.truth)
            sides = (truth[:, 2:4] - truth[:, :2]).max(1) / max(frame.shape[:2])
            rows[perturbation].append(ObjectResults(sides, match_boxes(detect(frame), truth) >= 0))
    return {perturbation: ObjectResults.concatenate(parts) for perturbation, parts in rows.items()}


def find_covered_zooms(baseline: PerturbedResults) -> list[Perturbation]:
    min_recall = MIN_KEPT_RECALL * baseline[PLAIN].recall
    return [zoom for zoom in GOAL_ZOOMS if baseline[zoom].recall >= min_recall]
