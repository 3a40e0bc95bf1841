"""Speed-up against accuracy, for every candidate that a run's search tried.

The accuracy is that of the candidate's trial export, on val, with the verdict's margin but not its
checks of recall. Its time is measured here, from frame to boxes, on an export of the same shape,
interleaved with the stock exports.
"""

import sys
from functools import partial
from typing import Any

import environment  # noqa: F401
import pandas as pd
from common import ROUNDS, Setting, open_run
from matplotlib.figure import Figure

from yoloslim.results import layout
from yoloslim.results.records import read_trial_results
from yoloslim.runtime.detect import FrameDetector
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.timing import time_interleaved
from yoloslim.stages.int8_calibration import calibrate_all_layers
from yoloslim.stages.training_session import TrainingSession
from yoloslim.targets.benchmark import BenchmarkEntry
from yoloslim.targets.bundle import Exporter
from yoloslim.ultra.network import load_network

ALLOWED = (0.5, 1, 2, 3)


def speed_ups(setting: Setting, fractions: list[float]) -> dict[str, Any]:
    config, data = setting.context.config, setting.data
    candidates = {}
    for fraction in fractions:
        session = TrainingSession(
            setting.context, load_network(layout.get_candidate_path(fraction)).copy_for_export()
        )
        session.network.scales = calibrate_all_layers(session)
        runner = Exporter(session.network, config, data).write_trial(
            setting.out / f"share {fraction}"
        )
        candidates[str(fraction)] = FrameDetector(runner, *config.thresholds.first)
    # Opened last, which undoes TrainingSession's use of every core. That would slow them.
    stock = {
        c.name: c.open()
        for c in BenchmarkEntry.from_stock_exports(layout.STOCK_EXPORTS, config.thresholds)
    }
    frames = [sample.read() for sample in sample_evenly(data.val, config.benchmark.frames)]
    timings = time_interleaved(stock | candidates, frames, range(ROUNDS))
    fastest = min(timings[name].total.p50 for name in stock)
    return {fraction: fastest / timings[fraction].total.p50 for fraction in candidates}


def plot(table: pd.DataFrame, best: dict[float, float]) -> Figure:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for steps, rows in table.groupby("steps"):
        axes.scatter(rows["drop"], rows["speed-up"], label=f"after {steps:,} steps")
    for points, times in best.items():
        axes.axvline(points, color="0.8", zorder=0)
        axes.annotate(f" {times:.1f}x", (points, 0.02), xycoords=("data", "axes fraction"))
    axes.set_ylim(0, 1.1 * table["speed-up"].max())
    axes.set(
        xlabel="points of val mAP50-95 lost, plus the margin for noise",
        ylabel="speed-up over stock",
    )
    axes.legend()
    return figure


def main() -> None:
    setting = open_run(__doc__)
    trials, goal = read_trial_results(), setting.context.config.goal
    if not trials:
        sys.exit("that run made no search")
    table = pd.DataFrame(
        {"share": trial.rung.share, "steps": trial.steps, "drop": trial.shortfall + goal.max_drop}
        for trial in trials
    )
    measured = setting.row("speed-ups", partial(speed_ups, setting, sorted(set(table["share"]))))
    table["speed-up"] = [measured[str(fraction)] for fraction in table["share"]]
    within = {points: table["speed-up"][table["drop"] <= points] for points in ALLOWED}
    best = {points: times.max() for points, times in within.items() if len(times)}
    plot(table, best).savefig(setting.out / "trade-off.png", dpi=100)
    print(table.round(2).to_string(index=False), pd.Series(best).round(2).to_string(), sep="\n")


if __name__ == "__main__":
    main()
