"""Check whether a file meets the accuracy goal, and whether val proves it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from scipy.special import stdtrit

from yoloslim.config import GoalConfig
from yoloslim.evaluation.measurement import Comparison, Measurement
from yoloslim.evaluation.paired import PairedRecall
from yoloslim.evaluation.perturbations import PLAIN
from yoloslim.runtime.metrics.accuracy import MIN_MAP50

SIGNIFICANCE = 0.05
UNSEEN_FAILURES = 2.2
"""A bootstrap cannot see failures that val lacks, so the bound allows for this many failed images.
A model that fails twice as often shows none in 1.2% of samples."""
MAX_SUGGESTED_IMAGES = 10**7
MAX_POINTS = 100
EPSILON = 1e-9


@dataclass(frozen=True)
class GoalChecker:
    goal: GoalConfig
    baseline: Measurement
    classes: Sequence[str]

    def compute_drop(self, file: Measurement) -> float:
        """In points of mAP50-95."""
        return 100 * (self.baseline.val.map50_95 - file.val.map50_95)

    def is_estimate_within(self, file: Measurement) -> bool:
        return self.compute_drop(file) <= self.goal.max_drop + EPSILON

    def compute_bound(self, file: Measurement, image_count: int | None = None) -> float:
        """Return the one-sided 95% upper bound on the drop, or predict it for `image_count`."""
        comparison, drop = _get_comparison(file), self.compute_drop(file)
        measured_count = comparison.labelled_image_count
        image_count = image_count or measured_count
        quantile = float(stdtrit(max(image_count - 1, 1), 1 - SIGNIFICANCE))
        margin = max(quantile * (file.error or 0), comparison.percentile_margin)
        margin *= math.sqrt(measured_count / image_count)
        min_bound = compute_min_bound(drop, image_count, self.baseline.val.map50_95)
        return min(max(drop + margin, min_bound), MAX_POINTS)

    def compute_shortfall(self, file: Measurement) -> float:
        """The points by which the bound exceeds `goal.max_drop`.

        If val is too small to prove the goal for a model that loses nothing, the estimate counts.
        """
        image_count, limit = _get_comparison(file).labelled_image_count, self.goal.max_drop
        is_provable = compute_min_bound(0, image_count, self.baseline.val.map50_95) <= limit
        return (self.compute_bound(file) if is_provable else self.compute_drop(file)) - limit

    def list_violations(self, file: Measurement) -> list[str]:
        return self.list_accuracy_violations(file) + self._check_size(file)

    def list_accuracy_violations(self, file: Measurement) -> list[str]:
        comparison = _get_comparison(file)
        return [
            *self.check_small_objects(file),
            *self._check_map(file),
            *self._check_classes(comparison),
            *self._check_precision(comparison),
            *self._check_zooms(comparison),
        ]

    def list_inconclusive_reasons(self, file: Measurement) -> list[str]:
        """Why val cannot prove the goal, if the estimated drop is within it."""
        bound, limit = self.compute_bound(file), self.goal.max_drop
        if bound <= limit + EPSILON or not self.is_estimate_within(file):
            return []
        image_count, advice = _get_comparison(file).labelled_image_count, "Raise goal.max_drop."
        # A gain on few images is often chance, so the required count does not rely on it.
        no_gain = (
            replace(file, val=self.baseline.val) if self.compute_drop(file) < 0 < limit else file
        )
        required_count = image_count + 1
        while required_count <= MAX_SUGGESTED_IMAGES:
            if self.compute_bound(no_gain, required_count) <= limit:
                advice = (
                    f"That takes about {required_count:,} labelled val images, and val has "
                    f"{image_count:,}."
                )
                break
            required_count = math.ceil(1.05 * required_count)
        return [
            f"Val cannot prove the goal: the drop is {self.compute_drop(file):.2f} points of "
            f"mAP50-95, but its 95% bound is {bound:.2f}, and goal.max_drop is {limit:g}. " + advice
        ]

    def check_small_objects(self, file: Measurement) -> list[str]:
        goal, paired = self.goal, _get_comparison(file).small
        if goal.small_recall is None:
            is_missed = (
                paired.drop > goal.max_small_drop + EPSILON
                and paired.compute_p_value(0) <= SIGNIFICANCE
            )
            limit = f"goal.max_small_drop is {goal.max_small_drop:g}"
        else:
            recall = file.small.fraction
            is_missed = recall is not None and recall < goal.small_recall - EPSILON
            limit = f"goal.small_recall is {goal.small_recall:g}"
        violation = (
            f"It finds {paired.after:.1%} of val's small objects, the baseline finds "
            f"{paired.before:.1%}, and {limit}. Prune less, or lower thresholds.conf."
        )
        return [violation] if is_missed else []

    def _check_map(self, file: Measurement) -> list[str]:
        if not self.is_estimate_within(file):
            return [
                f"It loses {self.compute_drop(file):.2f} points of val mAP50-95, and "
                f"goal.max_drop is {self.goal.max_drop:g}. Raise that or effort, or prune less."
            ]
        if self.baseline.val.map50 < MIN_MAP50:
            return ["The baseline finds nothing on val, or nearly so. Check model and data."]
        return []

    def _check_classes(self, comparison: Comparison) -> list[str]:
        limit = self.goal.max_class_drop
        losses = _describe_losses(dict(zip(self.classes, comparison.classes, strict=True)), limit)
        violation = (
            f"Recall on val falls for {losses}, and goal.max_class_drop is {limit:g}. "
            "Prune less, or add training images of these."
        )
        return [violation] if losses else []

    def _check_precision(self, comparison: Comparison) -> list[str]:
        precision, limit = comparison.precision, self.goal.max_precision_drop
        violation = (
            f"Precision on val falls from {precision.before:.1%} to {precision.after:.1%}, and "
            f"goal.max_precision_drop is {limit:g}. Prune less, or add background images to train."
        )
        is_missed = precision.drop > limit + EPSILON and precision.p_value <= SIGNIFICANCE
        return [violation] if is_missed else []

    def _check_zooms(self, comparison: Comparison) -> list[str]:
        limit, recalls = self.goal.max_zoom_drop, comparison.perturbations
        zooms = {name: recalls[name] for name in comparison.covered_zooms}
        losses = _describe_losses(zooms, limit + max(recalls[PLAIN.name].drop, 0))
        violation = (
            f"Recall on val falls at {losses}, and goal.max_zoom_drop is {limit:g}. "
            "Raise that or effort, or prune less."
        )
        return [violation] if losses else []

    def _check_size(self, file: Measurement) -> list[str]:
        limit, size = self.goal.size_mb, file.file_bytes / 1e6
        if limit is None or size <= limit:
            return []
        return [f"It is {size:.2f} MB, and goal.size_mb is {limit:g}. Raise that, or prune more."]


def compute_min_bound(drop: float, image_count: int, baseline_map: float) -> float:
    """Return the lowest bound that `image_count` images support, in points."""
    return min(drop, 0) + UNSEEN_FAILURES * 100 * baseline_map / image_count


def _get_comparison(file: Measurement) -> Comparison:
    if file.comparison is None:
        raise ValueError(f"{file.name} has no comparison with the baseline")
    return file.comparison


def _describe_losses(recalls: Mapping[str, PairedRecall], limit: float) -> str:
    """List those that lose significantly over `limit` points, after Bonferroni's correction."""
    test_count = sum(recall.baseline_count > 0 for recall in recalls.values())
    return ", ".join(
        f"{name} {recall}"
        for name, recall in recalls.items()
        if recall.compute_p_value(limit) <= SIGNIFICANCE / max(test_count, 1)
    )


def check_test_interval(interval: tuple[float, float], goal: GoalConfig) -> list[str]:
    """`interval` bounds the change on test, in points. Test can overturn the verdict of val."""
    low, high = interval
    violation = (
        f"It loses {-high:.2f} to {-low:.2f} points of test mAP50-95 (95% interval), and "
        f"goal.max_drop is {goal.max_drop:g}. If val lost less, look in it for train images."
    )
    return [violation] if -high > goal.max_drop else []
