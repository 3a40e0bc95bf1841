"""Paired significance tests between the baseline and a candidate on the same images."""

from dataclasses import dataclass

import numpy as np

PERMUTATION_COUNT = 2000


@dataclass(frozen=True)
class PairedRecall:
    object_count: int
    baseline_count: int
    """Objects that the baseline found."""
    lost_count: int
    """Objects that only the baseline found."""
    gained_count: int
    """Objects that only the candidate found."""

    @classmethod
    def from_masks(cls, before: np.ndarray, after: np.ndarray) -> PairedRecall:
        """`before` and `after` say, for each object, whether it was found."""
        masks = before, before & ~after, after & ~before
        return cls(len(before), *(int(mask.sum()) for mask in masks))

    @property
    def before(self) -> float:
        return self.baseline_count / max(self.object_count, 1)

    @property
    def after(self) -> float:
        return self.before - self.drop / 100

    @property
    def drop(self) -> float:
        """In points."""
        return 100 * (self.lost_count - self.gained_count) / max(self.object_count, 1)

    def compute_p_value(self, allowed_drop: float) -> float:
        """Run McNemar's exact one-sided test on the losses beyond `allowed_drop` points."""
        from scipy.special import bdtr  # slow to import

        excess_count = max(self.lost_count - int(allowed_drop * self.object_count / 100), 0)
        return float(bdtr(self.gained_count, self.gained_count + excess_count, 0.5))

    def __str__(self) -> str:
        return f"from {self.before:.1%} to {self.after:.1%}"


@dataclass(frozen=True)
class PairedPrecision:
    before: float
    after: float
    p_value: float
    """Of a one-sided permutation test, which swaps the two detectors' boxes image by image."""

    @classmethod
    def from_counts(cls, before: np.ndarray, after: np.ndarray) -> PairedPrecision:
        """`before` and `after` have a row for each image: its true and its false boxes."""
        swaps = np.random.default_rng(0).integers(2, size=(PERMUTATION_COUNT, len(before)))
        swaps[0] = 0  # the observed assignment
        swapped_counts = swaps @ (after - before)
        old, new = (
            1 - totals[:, 1] / np.maximum(totals.sum(1), 1)
            for totals in (before.sum(0) + swapped_counts, after.sum(0) - swapped_counts)
        )
        drops = old - new
        return cls(float(old[0]), float(new[0]), float(np.mean(drops >= drops[0] - 1e-12)))

    @property
    def drop(self) -> float:
        """In points."""
        return 100 * (self.before - self.after)
