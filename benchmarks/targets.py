"""A run's trained model in each CPU runtime, against that runtime's stock exports.

All the files are timed in interleaved rounds in one process. Each is then scored on test.
"""

import shutil
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import environment  # noqa: F401
import pandas as pd
from common import ROUNDS, Setting, open_run

from yoloslim.common.progress import show_progress
from yoloslim.evaluation.coco import evaluate_map
from yoloslim.results import layout
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU
from yoloslim.runtime.metrics.cold_start import measure_cold_start
from yoloslim.runtime.metrics.timing import time_interleaved
from yoloslim.runtime.system import describe_machine
from yoloslim.stages.training_session import load_stage_model
from yoloslim.targets.benchmark import BenchmarkEntry
from yoloslim.targets.bundle import Exporter
from yoloslim.targets.registry import load_target
from yoloslim.training.validation import validate_network
from yoloslim.ultra.stock import export_stock

TARGETS: tuple[Any, ...] = ("openvino", "onnxruntime", "ncnn")
MODELS = {"float": "ghostify-train", "int8": "qat"}


def export(setting: Setting, target: Any, directory: Path) -> dict[str, Any]:
    config = setting.context.config
    config = replace(config, target=replace(config.target, name=target))
    shutil.rmtree(directory, ignore_errors=True)  # what an interrupted try left
    for name, stage in MODELS.items():
        Exporter(load_stage_model(stage), config, setting.data).write_bundle(directory / name)
    baseline, shape = (
        layout.get_model_path("baseline-train"),
        load_stage_model("baseline-train").shape,
    )
    export_stock(
        baseline,
        shape,
        load_target(target).get_stock_format(),
        setting.data.train,
        directory / "stock",
    )
    return {"machine": str(describe_machine(target, None))}


def describe(setting: Setting, target: str, file: BenchmarkEntry) -> dict[str, Any]:
    executed = load_target(target).count_convolutions(file.files[0])
    assert executed
    start = measure_cold_start(file.open, setting.data.val[0].read())
    detector = file.open(conf=SCORING_CONF, iou=SCORING_IOU)
    return {
        "test mAP50-95": evaluate_map(detector, setting.data.test).map50_95,
        "INT8 convolutions": f"{executed.int8} of {executed.total}",
        **asdict(start),
    }


def main() -> None:
    setting = open_run(__doc__)
    config, files = setting.context.config, {}
    for target in TARGETS:
        directory = setting.out / target
        print(
            setting.row(f"export {target}", partial(export, setting, target, directory))["machine"]
        )
        for file in (
            *BenchmarkEntry.from_stock_exports(directory / "stock", config.thresholds),
            *(BenchmarkEntry.from_bundle(name, "candidate", directory / name) for name in MODELS),
        ):
            files[f"{target} {file.name}"] = target, file

    def time() -> dict[str, Any]:
        frames = [
            sample.read() for sample in sample_evenly(setting.data.val, config.benchmark.frames)
        ]
        detectors = {name: file.open() for name, (_, file) in files.items()}
        timings = time_interleaved(detectors, frames, show_progress(range(ROUNDS), "timing"))
        return {name: asdict(timing.total) for name, timing in timings.items()}

    def in_pytorch() -> dict[str, Any]:
        return {
            "test mAP50-95": validate_network(
                load_stage_model(MODELS["float"]), setting.data.test
            ).map50_95
        }

    times = setting.row("times", time)
    rows = {"PyTorch": setting.row("PyTorch", in_pytorch)}
    for name, (target, file) in files.items():
        stock = min(ms["p50"] for key, ms in times.items() if key.startswith(f"{target} stock"))
        described = setting.row(name, partial(describe, setting, target, file))
        rows[name] = {**times[name], "speed-up": stock / times[name]["p50"], **described}
    print(pd.DataFrame.from_dict(rows, orient="index").round(4).to_string())


if __name__ == "__main__":
    main()
