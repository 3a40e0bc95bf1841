"""The default pipeline against every other way to a fast model.

It runs the pipeline once for each seed, and makes the rivals, those that train in the time that
the first run trained for. All the files are timed interleaved in one process, and scored on test.
"""

import argparse
import subprocess
import sys
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import environment  # noqa: F401
import pandas as pd
import rivals
from common import ROUNDS, Setting, setting_of
from rows import saved_row

from yoloslim.common.files import read_json
from yoloslim.common.progress import show_progress
from yoloslim.common.versions import get_versions
from yoloslim.evaluation.coco import evaluate_map
from yoloslim.results import layout
from yoloslim.results.records import Summary
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU
from yoloslim.runtime.metrics.timing import time_interleaved
from yoloslim.stages.int8_calibration import calibrate_all_layers
from yoloslim.stages.training_session import TrainingSession, load_stage_model
from yoloslim.targets.bundle import Exporter
from yoloslim.ultra.network import Network
from yoloslim.ultra.stock import StockDetector, list_stock_exports

RUNTIMES = ("openvino", "onnxruntime", "ncnn")
SCALES = (0.8, 0.65)
RATIOS = (0.25, 0.5)
TRAINING = ("distill", "ghostify-train", "qat")

Contenders = dict[str, Callable[..., Any]]
"""Each opens its detector, at `conf` and `iou`."""


def run_pipeline(settings: list[str], workdir: Path) -> dict[str, Any]:
    program = str(Path(sys.executable).with_name("yoloslim"))
    command = [program, "run", *settings, f"workdir={workdir}"]
    if subprocess.run(command).returncode not in (0, 3):
        sys.exit("the pipeline failed")
    return {"folder": (workdir / "latest").resolve(), "settings": settings}


def exported(setting: Setting, name: str, target: str, make: Callable[[], Network]) -> Contenders:
    """Ultralytics' exports of that network."""
    directory = setting.out / name
    setting.row(name, lambda: rivals.export_with_ultralytics(setting, make(), target, directory))
    return {
        f"{name} {k}": partial(StockDetector, file)
        for k, file in list_stock_exports(directory).items()
    }


def stock(setting: Setting) -> Contenders:
    entries: Contenders = {}
    for runtime in RUNTIMES:
        entries |= exported(
            setting, f"stock {runtime}", runtime, partial(load_stage_model, "baseline-train")
        )
    checkpoint = setting.out / "stock openvino/model.pt"
    script = setting.row("torchscript", partial(rivals.export_torchscript, checkpoint))["file"]
    files = {"stock PyTorch": checkpoint, "stock TorchScript": Path(script)}
    return entries | {name: partial(rivals.OnEveryCore, file) for name, file in files.items()}


def unpruned(setting: Setting) -> Contenders:
    """These show how much of the gain is the model's, and how much the run-time path's."""

    def export_unpruned() -> dict[str, Any]:
        session = TrainingSession(
            setting.context, load_stage_model("baseline-train").copy_for_export()
        )
        session.network.scales = calibrate_all_layers(session)
        return Exporter(session.network, setting.context.config, setting.data).write_bundle(
            directory
        )

    directory, file = setting.out / "unpruned", setting.out / "cut.xml"
    [stock_file] = list_stock_exports(setting.out / "stock openvino")["int8"].glob("*.xml")
    setting.row("cut", partial(rivals.cut_for_our_detector, stock_file, file))
    setting.row("unpruned", export_unpruned)
    return {
        "the stock int8 network behind detect.py": partial(rivals.behind_our_detector, file),
        "unpruned, in our int8 export": partial(Detector, directory),
    }


def smaller(setting: Setting, seconds: float) -> Contenders:
    builders = {
        **{f"input at {s:.0%}": partial(rivals.smaller_input, setting, s) for s in SCALES},
        "half width": partial(rivals.half_width, setting, seconds),
        **{
            f"uniform {r:.0%}": partial(rivals.uniformly_pruned, setting, r, seconds)
            for r in RATIOS
        },
    }
    entries: Contenders = {}
    for name, make in builders.items():
        entries |= exported(setting, name, "openvino", make)
    return entries


def measure(setting: Setting, entries: Contenders, baseline: float) -> pd.DataFrame:
    config, test = setting.context.config, setting.data.test

    def time_all() -> dict[str, Any]:
        conf, iou = config.thresholds.first
        detectors = {name: open_(conf=conf, iou=iou) for name, open_ in entries.items()}
        frames = [
            sample.read() for sample in sample_evenly(setting.data.val, config.benchmark.frames)
        ]
        timings = time_interleaved(detectors, frames, show_progress(range(ROUNDS), "timing"))
        return {
            name: {"ms": t.total.p50, "outside network": (t.pre.p50 + t.post.p50) / t.total.p50}
            for name, t in timings.items()
            if t.pre and t.post
        }

    def score(name: str) -> dict[str, Any]:
        detector = entries[name](conf=SCORING_CONF, iou=SCORING_IOU)
        return {"test": evaluate_map(detector, test).map50_95}

    times = setting.row(f"times {zlib.crc32(repr(list(entries)).encode()):x}", time_all)
    rows = {n: times[n] | setting.row(f"test of {n}", partial(score, n)) for n in entries}
    table = pd.DataFrame.from_dict(rows, orient="index")
    table["speed-up"] = table["ms"].filter(regex="^stock ").min() / table["ms"]
    table["points lost"] = 100 * (baseline - table["test"])
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a directory for the results")
    parser.add_argument("settings", nargs="+", help="model=, data= and any other keys")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--stock-only", action="store_true", help="leave out the smaller rivals")
    arguments = parser.parse_args()
    out, runs = arguments.out.absolute(), {}
    for seed in range(arguments.seeds):
        settings = [*arguments.settings, f"seed={seed}"]
        run = saved_row(out / f"seed {seed}.json", partial(run_pipeline, settings, out / "work"))
        if run["settings"] != settings:
            sys.exit(f"{out} holds the results of {run['settings']}: name another directory")
        runs[f"yoloslim {Path(run['folder']).name}, seed {seed}"] = run
    directories = {name: Path(run["folder"]) for name, run in runs.items()}
    summaries = {
        name: read_json(run / layout.SUMMARY, Summary) for name, run in directories.items()
    }
    first, setting = (
        next(iter(summaries.values())),
        setting_of(next(iter(directories.values())), out),
    )

    entries = stock(setting) | unpruned(setting)
    if not arguments.stock_only:
        entries |= smaller(setting, sum(first.stages[name].seconds for name in TRAINING))
    entries |= {name: partial(Detector, run / layout.SHIP) for name, run in directories.items()}
    table = measure(setting, entries, first.baseline.map50_95)

    print(first.machine, get_versions(), table.round(3).to_string(), sep="\n")
    for name, summary in summaries.items():
        low, high = summary.interval
        minutes = sum(stage.seconds for stage in summary.stages.values()) / 60
        print(f"{name}: {summary.verdict}, {low:+.1f} to {high:+.1f} points, {minutes:.0f} minutes")
    mean, others = table.loc[list(runs)].mean(), table.drop(list(runs))
    print(f"Mean: {mean['speed-up']:.2f}x, {mean['points lost']:.2f} points lost.")
    within = others["ms"][others["points lost"] <= setting.context.config.goal.max_drop]
    if len(within):
        print(
            f"{within.min() / mean['ms']:.2f}x the best other within the goal: {within.idxmin()}."
        )


if __name__ == "__main__":
    main()
