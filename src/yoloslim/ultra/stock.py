"""Stock Ultralytics exports: what a user would deploy without yoloslim."""

import os
import shutil
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import yaml
from ultralytics import YOLO
from ultralytics.utils import USER_CONFIG_DIR

from yoloslim.data.dataset import Sample
from yoloslim.runtime.detect import fit_size
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.ultra.network import Shape
from yoloslim.ultra.unpickling import safe_loading

CALIBRATION_IMAGES = 300
"""What Ultralytics recommends."""
PARTS = ("preprocess", "inference", "postprocess")


@dataclass(frozen=True)
class StockFormat:
    name: str
    """The `format` argument of `YOLO.export()`."""
    precisions: tuple[str, ...]
    """Those that may be the fastest, and that can be exported on this machine."""
    device: str = "cpu"
    is_verbose: bool = False
    """Whether its converter logs every step to stderr, which is then discarded."""
    notes: tuple[str, ...] = ()


def list_stock_exports(directory: Path) -> dict[str, Path]:
    """Return the exports of `export_stock` by precision. `YOLO()` infers the format from names."""
    return {path.parent.name: path for path in sorted(directory.glob("*/*"))}


def list_stock_files(export: Path) -> list[Path]:
    """Return the file to load, and then any weight files."""
    patterns = ("*.xml", "*.param", "*.bin")
    return [file for pattern in patterns for file in export.glob(pattern)] or [export]


def export_stock(
    checkpoint: Path, shape: Shape, stock: StockFormat, train: Sequence[Sample], directory: Path
) -> None:
    """Run `YOLO.export()` in each precision, into `directory`."""
    # Its data check downloads a font for plots that we never draw, unless the file is there.
    (USER_CONFIG_DIR / "Arial.ttf").touch()
    quiet = warnings.catch_warnings(action="ignore", category=FutureWarning)
    options = {"format": stock.name, "imgsz": list(shape), "device": stock.device}
    with tempfile.TemporaryDirectory() as scratch, quiet, safe_loading():
        # Ultralytics writes beside the model and into the data set, so it gets copies.
        model = shutil.copyfile(checkpoint, Path(scratch, "model.pt"))
        for precision in stock.precisions:
            precision_options: dict[str, object] = {"quantize": 16} if precision == "fp16" else {}
            if precision == "int8":
                data = _copy_images(sample_evenly(train, CALIBRATION_IMAGES), shape, Path(scratch))
                precision_options = {"quantize": 8, "data": str(data)}
            # The NCNN export deletes debug.bin in the working directory.
            with chdir(scratch), _suppress_stderr() if stock.is_verbose else nullcontext():
                export_path = Path(YOLO(model).export(**options, **precision_options))
            (directory / precision).mkdir(parents=True, exist_ok=True)
            shutil.move(export_path, directory / precision / export_path.name)


class StockDetector:
    """`YOLO(file)` with the same call and result as `detect.Detector`."""

    def __init__(self, file: Path, conf: float, iou: float, device: str = "cpu") -> None:
        self._model = YOLO(file, task="detect")
        self._options = {"conf": conf, "iou": iou, "device": device, "verbose": False}
        self(np.zeros((32, 32, 3), np.uint8))  # it loads at its first frame

    def __call__(self, frame: np.ndarray) -> np.ndarray:
        [result] = self._model.predict(frame, **self._options)
        self.parts = tuple(result.speed[part] / 1000 for part in PARTS)
        return result.boxes.data.cpu().numpy()


@contextmanager
def _suppress_stderr() -> Iterator[None]:
    saved_stderr = os.dup(2)
    try:
        with Path(os.devnull).open("w") as devnull:
            os.dup2(devnull.fileno(), 2)
        yield
    finally:
        os.dup2(saved_stderr, 2)
        os.close(saved_stderr)


def _copy_images(samples: Sequence[Sample], shape: Shape, directory: Path) -> Path:
    (directory / "images").mkdir()
    (directory / "labels").mkdir()
    for index, sample in enumerate(samples):
        image = cv2.resize(sample.read(), fit_size((sample.height, sample.width), shape)[::-1])
        cv2.imencode(".png", image)[1].tofile(directory / "images" / f"{index}.png")
        (directory / "labels" / f"{index}.txt").touch()  # calibration reads no labels
    data = directory / "data.yaml"
    data.write_text(yaml.safe_dump({"train": "images", "val": "images", "names": ["object"]}))
    return data
