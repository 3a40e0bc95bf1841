"""A data set's counts, its objects' sizes, and a contact sheet of its images."""

from collections import Counter
from collections.abc import Sequence

import cv2
import numpy as np

from yoloslim.data.dataset import Dataset, Sample, compute_object_sides
from yoloslim.data.names import SPLITS
from yoloslim.runtime.commands.drawing import draw_box
from yoloslim.runtime.detect import fit_size
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.accuracy import SMALL_SIDE, is_small, to_label_array

TILE, CAPTION, COLUMNS = 480, 22, 4
ROWS = {"train": 2, "val": 1, "test": 1}


def count_by_split(data: Dataset) -> list[tuple[str, list[int]]]:
    """Rows with a number for each split."""
    splits = [getattr(data, split) for split in SPLITS]
    boxes = [to_label_array([box for sample in split for box in sample.boxes]) for split in splits]
    labels = [Counter(split[:, 4].astype(int).tolist()) for split in boxes]
    return [
        ("images", [len(split) for split in splits]),
        ("with no objects", [sum(not sample.boxes for sample in split) for split in splits]),
        ("objects", [len(split) for split in boxes]),
        (f"under {SMALL_SIDE}x{SMALL_SIDE} px", [int(is_small(split).sum()) for split in boxes]),
        *(
            (f"{n}: {name}", [counts[n] for counts in labels])
            for n, name in enumerate(data.classes)
        ),
    ]


def describe_sizes(samples: Sequence[Sample], shape: tuple[int, int] | None = None) -> str:
    smallest, low, median, high, largest = np.percentile(
        compute_object_sides(samples, shape), [0, 5, 50, 95, 100]
    )
    where = f"at the model's input, {shape[1]}x{shape[0]}" if shape else "in the images"
    return (
        f"Objects' longer sides {where}: {smallest:.0f} to {largest:.0f} px, with a median of "
        f"{median:.0f} and 90% from {low:.0f} to {high:.0f}."
    )


def draw_contact_sheet(data: Dataset) -> bytes:
    """A JPEG of labelled images from each split, as training sees them."""
    tiles = [
        _draw_tile(sample, split, data.classes)
        for split, rows in ROWS.items()
        for sample in sample_evenly([s for s in getattr(data, split) if s.boxes], rows * COLUMNS)
    ]
    tiles += [np.full_like(tiles[0], 255)] * (-len(tiles) % COLUMNS)
    rows = [np.hstack(tiles[start : start + COLUMNS]) for start in range(0, len(tiles), COLUMNS)]
    return cv2.imencode(".jpg", np.vstack(rows))[1].tobytes()


def _draw_tile(sample: Sample, split: str, classes: Sequence[str]) -> np.ndarray:
    height, width = fit_size((sample.height, sample.width), (TILE - 4, TILE - 4))
    image = cv2.resize(sample.read(), (width, height), interpolation=cv2.INTER_AREA)
    for box in sample.boxes:
        corners = [value * width / sample.width for value in box[:4]]
        draw_box(image, corners, box.label, classes[box.label])
    tile = np.full((CAPTION + TILE, TILE, 3), 255, np.uint8)
    tile[CAPTION : CAPTION + height, 2 : 2 + width] = image
    cv2.putText(tile, f"{split}: {sample.image.name}", (4, 16), cv2.FONT_HERSHEY_SIMPLEX, 0.45, 0)
    return tile
