"""Write a data set in Ultralytics' layout."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np
import yaml

from yoloslim.data.names import SPLITS


def write_image(file: Path, image: np.ndarray, options: Sequence[int] = ()) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    cv2.imencode(file.suffix, image, options)[1].tofile(file)


def write_sample(
    root: Path,
    split: str,
    name: str,
    image: np.ndarray,
    boxes: Iterable[Sequence[float]],
    options: Sequence[int] = (),
) -> None:
    """Each box is its corners in pixels, and its class."""
    write_image(root / "images" / split / name, image, options)
    h, w = image.shape[:2]
    rows = [
        f"{label} {(a + c) / 2 / w:f} {(b + d) / 2 / h:f} {(c - a) / w:f} {(d - b) / h:f}\n"
        for a, b, c, d, label in boxes
    ]
    (root / "labels" / split).mkdir(parents=True, exist_ok=True)
    (root / "labels" / split / name).with_suffix(".txt").write_text("".join(rows))


def write_spec(root: Path, names: Sequence[str]) -> Path:
    spec = {split: f"images/{split}" for split in SPLITS if (root / "images" / split).exists()}
    (root / "data.yaml").write_text(yaml.safe_dump({**spec, "names": list(names)}))
    return root / "data.yaml"
