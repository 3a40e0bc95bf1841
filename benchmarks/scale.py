"""How checking and training grow with the data set.

The images are 640x480 JPEGs of 66 kB, each with seven boxes. The largest set takes 3.5 GB.
"""

import argparse
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import environment  # noqa: F401
import numpy as np
import pandas as pd
from rows import saved_row

COUNTS = (5_000, 50_000)
VAL = 100
TRAIN = """
import sys
import tempfile
from pathlib import Path
from yoloslim.data.dataset_index import index_dataset
from yoloslim.data.prepare import prepare_dataset
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import compose_config
from yoloslim.results.records import Run
from yoloslim.stages.context import StageContext
from yoloslim.stages.training_session import TrainingSession
from yoloslim.ultra.baseline import open_model

config = compose_config(CONF, sys.argv[2:])
resume_directory = Path(tempfile.mkdtemp(dir=config.workdir))
context = StageContext("baseline-train", config, Run("", 0), resume_directory)
vars(context)["dataset"] = data = prepare_dataset(index_dataset(Path(sys.argv[1]))).dataset
session = TrainingSession(context, open_model("demo", data.classes, config.baseline).network)
session.train(session.build_objective(use_teacher=False), config.baseline.schedule)
"""
SETTINGS = [
    *("baseline.imgsz=640", "hardware.cache_mb=1024", "baseline.schedule.steps=60"),
    *("baseline.schedule.batch=4", "baseline.schedule.validations=1"),
]
"""Enough steps to fill the cache of images."""


def write_images(directory: Path, count: int) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    coarse = rng.integers(0, 255, (50, 90, 120, 3), np.uint8)
    photos = [cv2.resize(image, (640, 480), interpolation=cv2.INTER_CUBIC) for image in coarse]
    files = [cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 60])[1] for image in photos]
    for number in range(count):
        split_directory = directory / ("val" if number < VAL else "train")
        split_directory.mkdir(parents=True, exist_ok=True)
        # Bytes after the end make each file differ, at no cost.
        (split_directory / f"{number}.jpg").write_bytes(
            files[number % 50].tobytes() + str(number).encode()
        )
        boxes = np.c_[rng.integers(3, size=7), rng.uniform(0.1, 0.9, (7, 2)), np.full((7, 2), 0.08)]
        rows = [f"{c:.0f} {x:f} {y:f} {w:f} {h:f}\n" for c, x, y, w, h in boxes.tolist()]
        (split_directory / f"{number}.txt").write_text("".join(rows))
    (directory / "classes.txt").write_text("a\nb\nc\n")
    os.sync()
    return {"kB an image": round(np.mean([len(file) for file in files]) / 1000)}


def measured(label: str, *argv: str | Path) -> dict[str, Any]:
    started = time.perf_counter()
    process = subprocess.Popen(argv, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{label} failed")
    return {f"{label}, s": time.perf_counter() - started, f"{label}, MB": usage.ru_maxrss / 1024}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a directory for the images and the results")
    out, rows = parser.parse_args().out.absolute(), {}
    for count in COUNTS:
        data, workdir = out / str(count), f"workdir={out}/work"
        check = Path(sys.executable).with_name("yoloslim"), "check", f"data={data}", workdir
        train = sys.executable, "-c", TRAIN, data, workdir, *SETTINGS
        rows[count] = {
            **saved_row(out / f"{count} images.json", partial(write_images, data, count)),
            **saved_row(out / f"{count} check.json", partial(measured, "check", *check)),
            **saved_row(out / f"{count} train.json", partial(measured, "training", *train)),
        }
    print(pd.DataFrame.from_dict(rows, orient="index").round(1).to_string())


if __name__ == "__main__":
    main()
