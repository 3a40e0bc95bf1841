"""`YOLO.train()` as a user would run it, timed to its best epoch."""

import time
from pathlib import Path
from typing import Any

import torch
from yolo_layout import write_sample, write_spec

from yoloslim.data.dataset import Dataset
from yoloslim.runtime.system import count_usable_cores
from yoloslim.training.validation import validate_network
from yoloslim.ultra.network import Network, load_network


def train_stock(start: Network, data: Dataset, epochs: int, directory: Path) -> dict[str, Any]:
    from ultralytics import YOLO  # after yoloslim.ultra, which isolates its settings
    from ultralytics.utils import SETTINGS, USER_CONFIG_DIR

    (USER_CONFIG_DIR / "Arial.ttf").touch()
    SETTINGS.update(mlflow=False, dvc=False)
    start.save(directory / "start.pt")
    spec = _copy(data, directory / "data")
    model, reached = YOLO(directory / "start.pt"), []
    # Left alone, it would keep one core free.
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(count_usable_cores()))
    model.add_callback("on_model_save", lambda t: reached.append((t.fitness, time.monotonic())))
    started = time.monotonic()
    model.train(
        data=spec,
        epochs=epochs,
        imgsz=max(start.shape),
        device="cpu",
        plots=False,
        project=directory,
    )
    best = max(range(len(reached)), key=lambda epoch: reached[epoch][0])
    return {
        "val": validate_network(load_network(model.trainer.best), data.val).map50_95,
        "seconds": reached[best][1] - started,
        "best epoch": best + 1,
    }


def _copy(data: Dataset, directory: Path) -> Path:
    """Ultralytics writes into the data set that it trains on."""
    for split, samples in (("train", data.train), ("val", data.val)):
        for index, sample in enumerate(samples):
            write_sample(
                directory, split, f"{index}{sample.image.suffix}", sample.read(), sample.boxes
            )
    return write_spec(directory, data.classes)
