"""Time every interface, on inputs that no default was tuned to. It makes no claim of accuracy.

The pipeline gets YOLO11m and generated 1080p frames, crowded with objects of 80 classes. The
detector gets the bundle of a finished run, on its own val frames, enlarged, and with many boxes.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import environment  # noqa: F401
import numpy as np
import pandas as pd
from rows import saved_row

from yoloslim.common.files import read_json
from yoloslim.data.dataset import Dataset, Sample
from yoloslim.results import layout
from yoloslim.results.records import Summary
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.timing import time_interleaved

YOLOSLIM = Path(sys.executable).with_name("yoloslim")
FULL_HD = (1920, 1080)
CLASSES, OBJECTS, FRAMES = 80, 150, 100
CROWDED_CONF = 0.0001
LARGE = [
    *("model=yolo11m.yaml", "effort=0.001", "baseline.schedule.batch=2", "qat.images=8"),
    *("sensitivity.images=8", "sensitivity.trial_images=4", "sensitivity.rates=[0.5]"),
    *("search.ladder=[0.2]", "qat.sensitivity_images=0", "benchmark.rounds=2", "gates.seconds=2"),
]


def write_crowds(directory: Path) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    colours = rng.integers(0, 255, (CLASSES, 3)).tolist()
    for split, count in (("train", 16), ("val", 8)):
        (directory / split).mkdir(parents=True, exist_ok=True)
        for number in range(count):
            frame, rows = np.full((*FULL_HD[::-1], 3), 90, np.uint8), []
            for label in rng.integers(CLASSES, size=OBJECTS):
                centre, size = rng.uniform(0.05, 0.95, 2), rng.uniform(0.02, 0.06, 2)
                corners = (np.array([centre - size / 2, centre + size / 2]) * FULL_HD).astype(int)
                cv2.rectangle(frame, *corners.tolist(), colours[label], -1)
                rows.append(" ".join(map(str, [label, *centre, *size])))
            cv2.imwrite(str(directory / split / f"{number}.jpg"), frame)
            (directory / split / f"{number}.txt").write_text("\n".join(rows))
    (directory / "classes.txt").write_text("\n".join(f"kind {n}" for n in range(CLASSES)))
    return {}


def detector_times(bundle: Path, samples: Sequence[Sample]) -> dict[str, Any]:
    """A low confidence gives a crowd of boxes, whatever the size of the model's objects."""
    frames = [sample.read() for sample in sample_evenly(samples, 20)]
    cases = {
        "val": (Detector(bundle), frames),
        "1080p": (Detector(bundle), [cv2.resize(frame, FULL_HD) for frame in frames]),
        "crowded": (Detector(bundle, CROWDED_CONF), frames),
    }
    rows = {}
    for name, (detector, case_frames) in cases.items():
        [timing] = time_interleaved({name: detector}, case_frames, range(10)).values()
        parts = {key: part.p50 for key, part in vars(timing).items() if key != "fps"}
        rows[name] = {"boxes": np.median([len(detector(frame)) for frame in case_frames]), **parts}
    return rows


def seconds(*argv: str | Path) -> dict[str, Any]:
    started = time.perf_counter()
    if subprocess.run(argv, stdout=subprocess.DEVNULL).returncode not in (0, 3):
        sys.exit(f"{argv} failed")
    return {"seconds": time.perf_counter() - started}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="such as yoloslim-work/latest")
    parser.add_argument("out", type=Path, help="a directory for the results")
    arguments = parser.parse_args()
    bundle, out = arguments.run / layout.SHIP, arguments.out.absolute()
    val = read_json(arguments.run / layout.DATASET, Dataset).val

    def row(name: str, measure: Any, *measure_arguments: Any) -> dict[str, Any]:
        return saved_row(out / f"{name}.json", partial(measure, *measure_arguments))

    times = row("detector", detector_times, bundle, val)
    print(pd.DataFrame.from_dict(times, orient="index").round(2).to_string())

    (photos := out / "photos").mkdir(parents=True, exist_ok=True)
    for number in range(FRAMES):
        cv2.imwrite(
            str(photos / f"{number}.jpg"), cv2.resize(val[number % len(val)].read(), FULL_HD)
        )
    row("crowds", write_crowds, out / "crowds")
    large = [*LARGE, f"data={out / 'crowds'}", f"workdir={out / 'work'}"]
    script, options = [sys.executable, bundle / "detect.py"], [f"--bundle={bundle}"]
    commands: dict[str, list[Any]] = {
        "predict, one frame": [YOLOSLIM, "predict", photos / "0.jpg", *options, f"--out={out}/1"],
        f"predict, {FRAMES} frames": [YOLOSLIM, "predict", photos, *options, f"--out={out}/2"],
        f"detect.py, {FRAMES} frames": [*script, "predict", photos, f"--out={out}/3"],
        "check": [YOLOSLIM, "check", *large],
        "run": [YOLOSLIM, "run", *large],
        "run, all cached": [YOLOSLIM, "run", *large],
        "sweep of two, all cached": [YOLOSLIM, "run", "-m", *large, "hardware.cache_mb=512,1024"],
    }
    for name, argv in commands.items():
        print(f"{name}: {row(name, seconds, *argv)['seconds']:.1f} s", flush=True)
    first = read_json(min((out / "work/runs").iterdir()) / layout.SUMMARY, Summary)
    print({name: stage.seconds for name, stage in first.stages.items()})


if __name__ == "__main__":
    main()
