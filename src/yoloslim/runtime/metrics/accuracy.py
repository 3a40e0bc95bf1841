"""The evaluator: COCO mAP, and recall of small objects.

An image's detections are rows of x1, y1, x2, y2, score and class. Its labels have no score. Its
ignore regions are labels with one more column, which is 1 for a crowd and 0 for a difficult object.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Iterable, Sequence

import numpy as np

SCORING_CONF = 0.001
SCORING_IOU = 0.7
DEFAULT_CONF = 0.25
"""Stages before the export use this, so that a new `thresholds.conf` retrains nothing."""
MATCH_IOU = 0.5
COCO_IOUS = np.linspace(0.5, 0.95, 10)
COCO_RECALLS = np.linspace(0, 1, 101)
COCO_DETECTIONS = 100
"""Of each class in each image, unless it has more labels than this: those would go unscored."""
SMALL_SIDE = 32
MIN_OBJECTS = 30
MIN_MAP50 = 0.02
"""A model that scores less does not fit its labels."""
ANY_CLASS = -1
"""The class of an ignore region that applies to all."""
NO_REGIONS = np.empty((0, 6))
FALSE_POSITIVE, TRUE_POSITIVE, IGNORED = range(3)


@dataclass(frozen=True)
class Accuracy:
    map50: float
    map50_95: float


@dataclass(frozen=True)
class Recall:
    found: int
    objects: int

    @property
    def fraction(self) -> float | None:
        """None if there are too few objects to tell."""
        return self.found / self.objects if self.objects >= MIN_OBJECTS else None


def to_label_array(boxes: Sequence[Sequence[float]]) -> np.ndarray:
    return np.array(boxes, np.float64).reshape(-1, 5)


def match_boxes(detections: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Return each true box's row in `detections`, which are sorted by score, or -1."""
    return _match_at_thresholds(detections, truth, np.array([MATCH_IOU]))[0]


def find_false_boxes(
    detections: np.ndarray, matches: np.ndarray, regions: np.ndarray
) -> np.ndarray:
    """Return a mask of the detections that are neither in `matches` nor ignored."""
    is_false = _overlap_regions(detections, regions) < MATCH_IOU
    is_false[matches[matches >= 0]] = False
    return is_false


def is_small(truth: np.ndarray, side: int = SMALL_SIDE) -> np.ndarray:
    """Labels are rounded, which must not make an object of just that size a small one."""
    return _compute_areas(truth).round() < side * side


def compute_small_recall(images: Iterable[tuple[np.ndarray, np.ndarray]]) -> Recall:
    """Return the recall of small objects, from each image's detections and labels."""
    hits = [
        hit
        for detections, truth in images
        for hit in match_boxes(detections, truth)[is_small(truth)] >= 0
    ]
    return Recall(int(sum(hits)), len(hits))


def compute_coco_map(images: Iterable[Sequence[np.ndarray]]) -> Accuracy:
    return AveragePrecision(images).accuracy()


class AveragePrecision:
    """Each class's detections from all the images, best first, and their grades at each IoU."""

    def __init__(self, images: Iterable[Sequence[np.ndarray]]) -> None:
        """From each image's detections, labels and, optionally, ignore regions."""
        graded, labelled = [], []
        for number, (detections, truth, *regions) in enumerate(images):
            graded.append(np.insert(_grade_detections(detections, truth, *regions), 2, number, 1))
            labelled.append(np.insert(truth[:, 4:], 1, number, 1))
        self.images = len(graded)
        rows, objects = (
            _sort_by_score(np.concatenate(graded), 0),
            np.concatenate(labelled).astype(int),
        )
        self._classes = {}
        for label in np.unique(objects[:, 0]).tolist():
            class_rows = rows[rows[:, 1] == label]
            grades = [
                (np.flatnonzero(column == TRUE_POSITIVE), np.flatnonzero(column == IGNORED))
                for column in class_rows[:, 3:].T
            ]
            self._classes[label] = (
                objects[objects[:, 0] == label, 1],
                class_rows[:, 2].astype(int),
                grades,
            )

    def by_class(self, counts: np.ndarray | None = None) -> dict[int, np.ndarray]:
        """Average precision at each IoU, of the classes that have labels.

        `counts` is each image's multiplicity, for resampling.
        """
        counts = np.ones(self.images, int) if counts is None else counts
        precisions = {}
        for label, (labelled_in, detected_in, grades) in self._classes.items():
            if objects := counts[labelled_in].sum():
                weights = counts[detected_in]
                cumulative = weights.cumsum()
                averages = [
                    _compute_average_precision(weights, cumulative, objects, *grade)
                    for grade in grades
                ]
                precisions[label] = np.array(averages)
        return precisions

    def accuracy(self, counts: np.ndarray | None = None) -> Accuracy:
        by_iou = np.mean(list(self.by_class(counts).values()) or [np.zeros(1)], 0)
        return Accuracy(map50=float(by_iou[0]), map50_95=float(by_iou.mean()))


def _grade_detections(
    detections: np.ndarray, truth: np.ndarray, regions: np.ndarray = NO_REGIONS
) -> np.ndarray:
    """Return a row for each scored detection: score, class, and grade at each IoU."""
    detections = _sort_by_score(detections, 4)
    if len(truth) <= COCO_DETECTIONS:
        detections = detections[
            np.tril(detections[:, 5:] == detections[:, 5]).sum(1) <= COCO_DETECTIONS
        ]
    matches = _match_at_thresholds(detections, truth, COCO_IOUS)
    is_ignored = _overlap_regions(detections, regions)[:, None] >= COCO_IOUS
    grades = np.where(is_ignored, IGNORED, FALSE_POSITIVE).astype(np.float32)
    grades[matches[matches >= 0], np.nonzero(matches >= 0)[0]] = TRUE_POSITIVE
    return np.hstack([detections[:, 4:], grades])


def _compute_average_precision(
    weights: np.ndarray,
    cumulative: np.ndarray,
    objects: int,
    correct: np.ndarray,
    ignored: np.ndarray,
) -> float:
    """`cumulative` is the cumulative sum of `weights`, which `correct` and `ignored` index."""
    hits, cumulative = weights[correct].cumsum(), cumulative[correct]
    if len(ignored):
        cumulative -= np.append(0, weights[ignored].cumsum())[np.searchsorted(ignored, correct)]
    precision = np.append(hits / np.maximum(cumulative, 1), 0)
    envelope = np.maximum.accumulate(precision[::-1])[::-1]
    return envelope[np.searchsorted(hits / objects, COCO_RECALLS)].mean()


def _match_at_thresholds(
    detections: np.ndarray, truth: np.ndarray, thresholds: np.ndarray
) -> np.ndarray:
    """`match_boxes` at several IoUs: greedily, each detection takes its best unmatched box."""
    intersection = _intersect(detections, truth)
    iou = (
        intersection
        / (_compute_areas(detections)[:, None] + _compute_areas(truth) - intersection)
        * (detections[:, -1:] == truth[:, -1])
    )
    matches = np.full((len(thresholds), len(truth)), -1)
    for row in np.flatnonzero((iou >= thresholds.min()).any(1)):
        unmatched_iou = iou[row] * (matches < 0)
        is_match = unmatched_iou.max(1) >= thresholds
        matches[is_match, unmatched_iou.argmax(1)[is_match]] = row
    return matches


def _overlap_regions(detections: np.ndarray, regions: np.ndarray) -> np.ndarray:
    """Each detection's best IoU with a difficult object, or the fraction of it inside a crowd."""
    intersection = _intersect(detections, regions)
    union = _compute_areas(detections)[:, None] + (_compute_areas(regions) - intersection) * (
        1 - regions[:, 5]
    )
    applies = (detections[:, 5:] == regions[:, 4]) | (regions[:, 4] == ANY_CLASS)
    return (intersection / union * applies).max(1, initial=0)


def _intersect(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the intersection area of each pair of boxes."""
    low = np.maximum(first[:, None, :2], second[:, :2])
    high = np.minimum(first[:, None, 2:4], second[:, 2:4])
    return (high - low).clip(0).prod(2)


def _sort_by_score(rows: np.ndarray, score: int) -> np.ndarray:
    return rows[np.argsort(-rows[:, score], kind="stable")]


def _compute_areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[:, 2:4].astype(np.float64) - boxes[:, :2]).prod(1)
