"""What the benchmarks share. They start from the directory of a finished run."""

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from rows import saved_row

from yoloslim.common.files import read_json
from yoloslim.data.dataset import Dataset
from yoloslim.evaluation.coco import evaluate_map
from yoloslim.latency.measure import load_for_timing
from yoloslim.pipeline.params import read_params
from yoloslim.pruning.allocation import Budget
from yoloslim.pruning.pruner import Pruner
from yoloslim.results import layout
from yoloslim.results.records import Run
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU
from yoloslim.runtime.metrics.timing import time_runners
from yoloslim.stages.context import StageContext
from yoloslim.stages.training_session import TrainingSession, load_stage_model
from yoloslim.targets.bundle import Exporter
from yoloslim.ultra.network import Network

ROUNDS = 15


@dataclass(frozen=True)
class Setting:
    context: StageContext
    session: TrainingSession
    pruner: Pruner
    out: Path
    seeds: int

    @property
    def data(self) -> Dataset:
        return self.context.dataset

    def row(self, name: str, measure: Callable[[], dict[str, Any]]) -> dict[str, Any]:
        return saved_row(self.out / f"{name}.json", measure)

    def no_slower(
        self, reference: Network, build: Callable[[Budget], Network], budget: Budget
    ) -> Budget:
        """Lower the budget until what is built to it measures no slower in INT8."""
        target = self.context.config.target
        for _ in range(5):
            pair = {"reference": reference, "built": build(budget)}
            times = time_runners(
                {k: load_for_timing(n, target, True) for k, n in pair.items()}, range(ROUNDS)
            )
            if times["built"] <= times["reference"]:
                break
            budget = replace(
                budget, limit=0.99 * budget.limit * times["reference"] / times["built"]
            )
        return budget

    def export_and_score(self, network: Network, directory: Path) -> dict[str, float]:
        Exporter(network, self.context.config, self.data).write_bundle(directory)
        detector = Detector(directory, SCORING_CONF, SCORING_IOU)
        return {
            "GMAC": network.macs() / 1e9,
            "val": evaluate_map(detector, self.data.val).map50_95,
            "test": evaluate_map(detector, self.data.test).map50_95,
        }

    def times(self, directories: Sequence[Path]) -> list[float]:
        """Return the milliseconds of each bundle's network alone, timed in interleaved rounds."""

        def measure() -> dict[str, float]:
            return time_runners(
                {str(directory): Detector(directory).runner for directory in directories},
                range(ROUNDS),
            )

        return list(self.row(f"times of {len(directories)}", measure).values())


def open_run(description: str | None, seeds: int = 1) -> Setting:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("run", type=Path, help="such as yoloslim-work/latest")
    parser.add_argument("out", type=Path, help="a directory for the results")
    parser.add_argument("--seeds", type=int, default=seeds, help="repeats of any training")
    arguments = parser.parse_args()
    return setting_of(arguments.run, arguments.out.absolute(), arguments.seeds)


def setting_of(run: Path, out: Path, seeds: int = 1) -> Setting:
    os.chdir(run)
    stage = StageContext("sensitivity", read_params(), read_json(layout.RUN, Run), out / "resume")
    session = TrainingSession(stage, load_stage_model("sensitivity"))
    pruner = Pruner(
        session.network,
        torch.load(layout.SCORES),
        session.get_batch_builder,
        stage.config.target.align,
    )
    return Setting(stage, session, pruner, out, seeds)
