"""One detector's per-image results on a split, for breakdowns and bootstrapping."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from yoloslim.common.progress import show_progress
from yoloslim.data.dataset import Sample
from yoloslim.runtime.detect import FrameDetector
from yoloslim.runtime.metrics.accuracy import (
    SCORING_CONF,
    SCORING_IOU,
    AveragePrecision,
    Recall,
    find_false_boxes,
    is_small,
    match_boxes,
)

DRAWS = 400
LARGE_SIDE = 96


@dataclass(frozen=True)
class EvaluationResult:
    ranking: AveragePrecision
    objects: np.ndarray
    """Every labelled box, image after image."""
    found: np.ndarray
    """Whether each was found, at the detector's own thresholds."""
    box_counts: np.ndarray
    """For each image, at those thresholds: the objects found, the false boxes and all objects."""

    @classmethod
    def from_detector(cls, detector: FrameDetector, samples: Sequence[Sample]) -> EvaluationResult:
        def detect(sample: Sample) -> tuple[Sample, np.ndarray, np.ndarray]:
            detector.load(sample.read())
            outputs = detector.runner()
            scored = detector.boxes(outputs, SCORING_CONF, SCORING_IOU)
            return sample, scored, detector.boxes(outputs, detector.conf, detector.iou)

        return cls.from_detections(map(detect, show_progress(samples, "scoring")))

    @classmethod
    def from_detections(
        cls, images: Iterable[tuple[Sample, np.ndarray, np.ndarray]]
    ) -> EvaluationResult:
        """Each image comes with its detections at the scoring and at the deployed thresholds."""
        ranked, found, box_counts = [], [], []
        for sample, scored, deployed in images:
            truth, regions = sample.truth, sample.ignore_regions
            ranked.append((scored, truth, regions))
            matches = match_boxes(deployed, truth)
            found.append(matches >= 0)
            false_count = find_false_boxes(deployed, matches, regions).sum()
            box_counts.append((found[-1].sum(), false_count, len(truth)))
        objects = np.concatenate([truth for _, truth, _ in ranked])
        return cls(AveragePrecision(ranked), objects, np.concatenate(found), np.array(box_counts))

    @property
    def small(self) -> Recall:
        return self._compute_recall(is_small(self.objects))

    @cached_property
    def bootstrap_maps(self) -> np.ndarray:
        """mAP50-95 on `DRAWS` resamples of the images, which are the same for every detector."""
        images = self.ranking.images
        draws = np.random.default_rng(0).multinomial(images, np.full(images, 1 / images), DRAWS)
        return np.array([self.ranking.accuracy(draw).map50_95 for draw in draws])

    def by_class(self, classes: int) -> tuple[Recall, ...]:
        return tuple(self._compute_recall(self.objects[:, 4] == label) for label in range(classes))

    def by_size(self) -> dict[str, Recall]:
        small, large = is_small(self.objects), ~is_small(self.objects, LARGE_SIDE)
        sizes = {"small": small, "medium": ~small & ~large, "large": large}
        return {name: self._compute_recall(mask) for name, mask in sizes.items()}

    def _compute_recall(self, mask: np.ndarray) -> Recall:
        return Recall(int(self.found[mask].sum()), int(mask.sum()))


def bootstrap_changes(before: EvaluationResult, after: EvaluationResult) -> np.ndarray:
    """Return the change in mAP50-95, in points, on each of `DRAWS` bootstrap resamples."""
    return 100 * (after.bootstrap_maps - before.bootstrap_maps)


def compute_standard_error(before: EvaluationResult, after: EvaluationResult) -> float:
    return float(bootstrap_changes(before, after).std(ddof=1))
