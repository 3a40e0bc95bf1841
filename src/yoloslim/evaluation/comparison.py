"""Compare a candidate with the baseline on val, for the goal's checks and for the report."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from yoloslim.evaluation.measurement import Comparison, Measurement
from yoloslim.evaluation.paired import PairedPrecision, PairedRecall
from yoloslim.evaluation.perturbations import PLAIN, PerturbedResults, find_covered_zooms
from yoloslim.evaluation.result import EvaluationResult, bootstrap_changes, compute_standard_error
from yoloslim.runtime.metrics.accuracy import is_small

BINS_PER_OCTAVE = 3
MIN_BIN_FOUND = 5
MIN_OF_BASELINE, MIN_OF_PLAIN = 0.85, 0.5
"""The recall in a supported bin of sizes: as a fraction of the baseline's in that bin, and of the
candidate's recall on the unaugmented images."""


def measure_accuracy(results: EvaluationResult) -> Measurement:
    """Return a measurement of no particular file, with no time and no size."""
    accuracy = results.ranking.accuracy()
    return Measurement("trial", "candidate", Path(), accuracy, None, 0, None, None, results.small)


def measure_candidate(
    before: EvaluationResult,
    after: EvaluationResult,
    perturbed_before: PerturbedResults,
    perturbed_after: PerturbedResults,
    class_count: int,
) -> Measurement:
    """Return all that the goal's accuracy checks read."""
    comparison = compare_results(before, after, perturbed_before, perturbed_after, class_count)
    return replace(
        measure_accuracy(after), error=compute_standard_error(before, after), comparison=comparison
    )


def compare_results(
    before: EvaluationResult,
    after: EvaluationResult,
    perturbed_before: PerturbedResults,
    perturbed_after: PerturbedResults,
    class_count: int,
) -> Comparison:
    def pair_recalls(mask: np.ndarray) -> PairedRecall:
        return PairedRecall.from_masks(before.found[mask], after.found[mask])

    drops = -bootstrap_changes(before, after)
    return Comparison(
        labelled_image_count=int(np.count_nonzero(before.box_counts[:, 2])),
        percentile_margin=float(np.percentile(drops, 95) - drops.mean()),
        classes=tuple(pair_recalls(before.objects[:, 4] == n) for n in range(class_count)),
        small=pair_recalls(is_small(before.objects)),
        precision=PairedPrecision.from_counts(before.box_counts[:, :2], after.box_counts[:, :2]),
        perturbations={
            perturbation.name: PairedRecall.from_masks(
                results.found, perturbed_after[perturbation].found
            )
            for perturbation, results in perturbed_before.items()
        },
        covered_zooms=tuple(zoom.name for zoom in find_covered_zooms(perturbed_before)),
        supported_sides=_find_supported_sides(perturbed_before, perturbed_after),
    )


def _find_supported_sides(before: PerturbedResults, after: PerturbedResults) -> tuple[float, float]:
    """Return the smallest and the largest object found in the best run of supported bins."""
    zooms = [perturbation for perturbation in before if perturbation.zoom != 1] + [PLAIN]
    sides = np.concatenate([before[zoom].sides for zoom in zooms])
    old, new = (np.concatenate([side[zoom].found for zoom in zooms]) for side in (before, after))
    bins = np.floor(BINS_PER_OCTAVE * np.log2(sides / sides.min())).astype(int)
    totals, old_counts, new_counts = (np.bincount(bins, weights) for weights in (None, old, new))
    required = np.maximum(MIN_OF_BASELINE * old_counts, MIN_OF_PLAIN * after[PLAIN].recall * totals)
    is_supported = new_counts >= np.maximum(required, MIN_BIN_FOUND)
    runs, counted = np.cumsum(~is_supported)[bins], new & is_supported[bins]
    if not counted.any():
        return 0, 0
    supported = sides[counted & (runs == np.bincount(runs[counted]).argmax())]
    return float(supported.min()), float(supported.max())
