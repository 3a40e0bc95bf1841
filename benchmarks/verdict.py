"""How often the verdict is `met`, by resampling a finished run's detections on test."""

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import environment  # noqa: F401
import numpy as np
import pandas as pd
from rows import saved_row
from scipy.optimize import brentq

from yoloslim.common.files import read_json
from yoloslim.config import GoalConfig
from yoloslim.data.dataset import Dataset, Sample
from yoloslim.evaluation.comparison import measure_accuracy, measure_candidate
from yoloslim.evaluation.goal import GoalChecker, compute_min_bound
from yoloslim.evaluation.perturbations import (
    GOAL_PERTURBATIONS,
    ObjectResults,
    PerturbedResults,
    detect_perturbed,
    select_samples,
)
from yoloslim.evaluation.result import EvaluationResult
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import compose_config
from yoloslim.results import layout
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU

VAL_SIZES = (1, 2, 5, 10, 25, 50, 100, 150, 170, 200, 240, 300, 500)
EQUAL_VAL_SIZE = 200

Degradation = Callable[[np.ndarray, float, np.random.Generator], np.ndarray]
DEGRADATIONS: dict[str, Degradation] = {
    "shifted boxes": lambda boxes, strength, rng: (
        boxes + np.tile(rng.normal(0, 20 * strength, (len(boxes), 2)), 3) * (1, 1, 1, 1, 0, 0)
    ),
    "missed objects": lambda boxes, strength, rng: boxes[rng.random(len(boxes)) >= strength],
    "failed images": lambda boxes, strength, rng: boxes[: len(boxes) * (rng.random() >= strength)],
}


@dataclass(frozen=True)
class Population:
    """One model's stored results on every labelled test image."""

    samples: Sequence[Sample]
    detections: Sequence[np.ndarray]
    perturbed: dict[Sample, PerturbedResults]
    conf: float

    @classmethod
    def record(cls, bundle: Path, samples: Sequence[Sample]) -> Population:
        detector = Detector(bundle)
        detect = partial(detector.detect_with_thresholds, conf=SCORING_CONF, iou=SCORING_IOU)
        perturbed = {s: detect_perturbed(detector, [s], GOAL_PERTURBATIONS) for s in samples}
        return cls(samples, [detect(s.read()) for s in samples], perturbed, detector.conf)

    @cached_property
    def result(self) -> EvaluationResult:
        return self.evaluate_draw(range(len(self.samples)))

    def compute_points(self, indices: np.ndarray | None = None) -> float:
        counts = None if indices is None else np.bincount(indices, minlength=len(self.samples))
        return 100 * self.result.ranking.accuracy(counts).map50_95

    def evaluate_draw(self, indices: Sequence[int]) -> EvaluationResult:
        images = ((self.samples[index], self.detections[index]) for index in indices)
        return EvaluationResult.from_detections((s, d, d[d[:, 4] > self.conf]) for s, d in images)

    def draw_perturbed(self, indices: Sequence[int]) -> PerturbedResults:
        images = [self.perturbed[s] for s in select_samples([self.samples[i] for i in indices])]
        return {p: ObjectResults.concatenate([i[p] for i in images]) for p in GOAL_PERTURBATIONS}

    def degrade(self, degradation: Degradation, target_points: float) -> Population:
        def apply_degradation(strength: float) -> Population:
            rng = np.random.default_rng(0)
            return replace(
                self, detections=[degradation(d, strength, rng) for d in self.detections]
            )

        return apply_degradation(
            brentq(
                lambda s: apply_degradation(s).compute_points() - target_points, 0, 0.3, xtol=1e-5
            )
        )


def measure_met_rate(
    baseline: Population,
    candidate: Population,
    goal: GoalConfig,
    classes: Sequence[str],
    val_size: int,
    draw_count: int,
) -> dict[str, float]:
    rng, met_count = np.random.default_rng(val_size), 0
    for indices in rng.integers(len(baseline.samples), size=(draw_count, val_size)):
        points = baseline.compute_points(indices)
        drop = points - candidate.compute_points(indices)
        if max(drop, compute_min_bound(drop, val_size, points / 100)) > goal.max_drop:
            continue  # the bootstrap is slow, and can only raise the bound
        before, after = (model.evaluate_draw(indices) for model in (baseline, candidate))
        old, new = (model.draw_perturbed(indices) for model in (baseline, candidate))
        file = measure_candidate(before, after, old, new, len(classes))
        checker = GoalChecker(goal, measure_accuracy(before), classes)
        met_count += not checker.list_accuracy_violations(
            file
        ) and not checker.list_inconclusive_reasons(file)
    true_drop = baseline.compute_points() - candidate.compute_points()
    return {"true_drop": true_drop, "met_percent": 100 * met_count / draw_count}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the directory of a finished run")
    parser.add_argument("out", type=Path, help="the results directory")
    parser.add_argument("--draws", type=int, default=500)
    parser.add_argument("--equal-draws", type=int, default=150)
    arguments = parser.parse_args()
    output_directory = arguments.out.absolute()
    os.chdir(arguments.run)
    data, goal = read_json(layout.DATASET, Dataset), compose_config(CONF, []).goal
    samples = [sample for sample in data.test if sample.boxes]
    baseline, shipped = (
        Population.record(b, samples) for b in (layout.BASELINE_BUNDLE, layout.SHIP)
    )

    def measure_row(name: str, model: Population, val_size: int, draw_count: int) -> dict:
        measure = partial(
            measure_met_rate, baseline, model, goal, data.classes, val_size, draw_count
        )
        row = saved_row(output_directory / f"{name} {val_size}.json", measure)
        return {"model": name, "val_size": val_size, **row}

    rows = [measure_row("shipped", shipped, EQUAL_VAL_SIZE, arguments.equal_draws)]
    for parent_name, parent in (("baseline", baseline), ("shipped", shipped)):
        for degradation_name, degradation in DEGRADATIONS.items():
            model = parent.degrade(degradation, baseline.compute_points() - 2 * goal.max_drop)
            name = f"{parent_name}, {degradation_name}"
            rows += [measure_row(name, model, size, arguments.draws) for size in VAL_SIZES]
    table = pd.DataFrame(rows).round(2)
    print(table.pivot_table("met_percent", ["model", "true_drop"], "val_size").to_string())


if __name__ == "__main__":
    main()
