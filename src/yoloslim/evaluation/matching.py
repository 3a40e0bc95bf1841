"""Metrics at a deployed threshold, based on one-to-one box matching."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from yoloslim.common.progress import show_progress
from yoloslim.config import ThresholdsConfig
from yoloslim.data.dataset import Sample
from yoloslim.runtime.metrics.accuracy import (
    Recall,
    compute_small_recall,
    find_false_boxes,
    is_small,
    match_boxes,
)

Detect = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Drift:
    """The mean distance between the bottom centres of paired boxes."""

    frame_px: float
    input_px: float
    """In the pixels of the network's input."""

    def __str__(self) -> str:
        return f"{self.frame_px:.2f} px of the frame, {self.input_px:.2f} px of the input"


def measure_small_recall(detect: Detect, samples: Sequence[Sample]) -> Recall:
    """Return the recall of objects whose area is under 32x32 image pixels."""
    small_samples = [sample for sample in samples if is_small(sample.truth).any()]
    return compute_small_recall(
        (detect(s.read()), s.truth) for s in show_progress(small_samples, "finding small objects")
    )


def select_thresholds(
    detector: Callable[[float, float], Detect],
    samples: Sequence[Sample],
    thresholds: ThresholdsConfig,
) -> tuple[float, float]:
    """Return the confidence and NMS IoU with the best F1. Ties go to the first listed."""
    confs, ious = thresholds.grid
    if len(confs) == len(ious) == 1:
        return thresholds.first
    object_count, f1 = sum(len(sample.boxes) for sample in samples), {}
    for iou in ious:
        # A box never suppresses or displaces a higher-scoring one, so one pass serves all confs.
        detect, false_scores, true_scores = detector(min(confs), iou), [], []
        for sample in show_progress(samples, "trying thresholds"):
            detections = detect(sample.read())
            matches = match_boxes(detections, sample.truth)
            false_scores += detections[
                find_false_boxes(detections, matches, sample.ignore_regions), 4
            ].tolist()
            true_scores += detections[matches[matches >= 0], 4].tolist()
        for conf in confs:
            true_count, false_count = (
                sum(score > conf for score in group) for group in (true_scores, false_scores)
            )
            f1[conf, iou] = 2 * true_count / (true_count + false_count + object_count)
    return max(f1, key=f1.__getitem__)


def measure_foot_drift(
    reference: Detect, detect: Detect, samples: Sequence[Sample], shape: tuple[int, int]
) -> Drift | None:
    """Return None if no box of `detect` matches one of `reference`."""
    rows = []
    for sample in show_progress(samples, "comparing boxes"):
        frame = sample.read()
        before, after = reference(frame), detect(frame)
        matches = match_boxes(after, before)
        x1, _, x2, y2 = (after[matches[matches >= 0], :4] - before[matches >= 0, :4]).T
        zoom = min(shape[0] / sample.height, shape[1] / sample.width)
        rows += [(distance, distance * zoom) for distance in np.hypot((x1 + x2) / 2, y2)]
    return Drift(*np.mean(rows, 0).tolist()) if rows else None
