"""Find and read YOLO label files."""

from __future__ import annotations

import math
import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Callable, Mapping, NamedTuple, Sequence

import numpy as np

from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.images import IMAGE_KINDS, list_images, read_image
from yoloslim.runtime.inputs.pose import (
    POSE_MESSAGE,
    has_visibility_flags,
    is_pose_data,
    judge_pose_row,
)
from yoloslim.runtime.metrics.accuracy import to_label_array

OVERHANG = 0.1
"""How far past the image's edge, as a fraction of its size, a coordinate may lie and be clipped."""
MAX_BOXES = 20_000
"""In one image."""
MAX_TEXT_MB = 64
"""Of one image's labels, or of a list."""
IMAGE_DIRECTORIES = ("images", "jpegimages")
LABEL_DIRECTORIES = ("labels", "annotations")
TRACKED_COLUMNS = 6
"""A class, a box and a track id."""


class Box(NamedTuple):
    """A labelled object, in the image's pixels."""

    x1: float
    y1: float
    x2: float
    y2: float
    label: int


class LabelFile(NamedTuple):
    boxes: list[Box]
    """From 0 to 1. A polygon gives the box around it."""
    columns: set[int]
    problems: list[str]
    pose_evidence: list[bool | None]
    """`judge_pose_row` of each row that was read as a polygon."""


def build_label_finder(suffix: str = ".txt") -> Callable[[Path], Path | None]:
    """Return a function from an image to its label file, which lists each directory once."""

    @lru_cache(maxsize=None)
    def index_labels(directory: Path) -> dict[str, Path]:
        """Return the label files by the stems of the images in `directory`."""
        stems = {path.stem for path in directory.iterdir() if path.suffix.lower() in IMAGE_KINDS}
        for candidate in (*_list_label_directories(directory), directory):
            files = {p.stem: p for p in candidate.iterdir() if p.suffix.lower() == suffix}
            # Names from Windows and macOS may differ in their letter case and their accents' form.
            loose = {normalise_name(stem): files[stem] for stem in files.keys() - stems}
            labels = {stem: files.get(stem) or loose.get(normalise_name(stem)) for stem in stems}
            if any(labels.values()):
                return {stem: file for stem, file in labels.items() if file}
        return {}

    return lambda image: index_labels(image.parent).get(image.stem)


def normalise_name(name: str) -> str:
    """Normalise the letter case, and the Unicode form of accents and spaces."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


def read_labelled(directory: Path, classes: Sequence[str]) -> dict[Path, np.ndarray]:
    """Return the (n, 5) boxes of each image under `directory`; n is 0 with no label file."""
    find, labelled, files = build_label_finder(), {}, {}
    for image in list_images(directory.absolute()):
        boxes = []
        if label := find(image):
            files[label] = read_label(label, len(classes))
            if files[label].problems:
                raise UserError(files[label].problems[0])
            boxes = scale_to_pixels(files[label].boxes, *read_image(image).shape[:2])
        labelled[image] = to_label_array(clean_boxes(boxes))
    if not any(len(truth) for truth in labelled.values()):
        raise UserError(
            f"no labels were found for {directory}: those of images/a.jpg are in labels/a.txt"
        )
    if problems := find_ambiguous_polygons(files):
        raise UserError(problems[0])
    return labelled


def read_limited(path: Path) -> bytes:
    if path.stat().st_size > MAX_TEXT_MB * 10**6:
        raise UserError(f"{path} is over the limit of {MAX_TEXT_MB} MB")
    return path.read_bytes()


def read_lines(path: Path) -> list[str]:
    try:
        return read_limited(path).decode("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text: save it as UTF-8") from None


def read_label(path: Path, classes: int) -> LabelFile:
    rows = [(number, line) for number, line in enumerate(read_lines(path), 1) if line.strip()]
    require_box_limit(len(rows), path)
    label_file = LabelFile([], set(), [], [])
    for number, line in rows:
        try:
            label_file.boxes.append(parse_row(row := _parse_numbers(line), classes))
            label_file.columns.add(len(row))
            if len(row) > TRACKED_COLUMNS:
                label_file.pose_evidence.append(judge_pose_row(row[1:]))
        except ValueError as error:
            label_file.problems.append(f"{path}, line {number}: {error}: {line.strip()[:80]!r}")
    return label_file


def require_box_limit(boxes: int, source: object) -> None:
    if boxes > MAX_BOXES:
        raise UserError(f"{source} has {boxes:,} boxes for one image; the limit is {MAX_BOXES:,}")


def scale_to_pixels(boxes: Sequence[Box], height: int, width: int) -> list[Box]:
    return [Box(b.x1 * width, b.y1 * height, b.x2 * width, b.y2 * height, b.label) for b in boxes]


def clean_boxes(boxes: Sequence[Box]) -> list[Box]:
    """Drop empty and duplicate boxes. Rounding makes every format give the same numbers."""
    rounded = (
        Box(round(b.x1, 2), round(b.y1, 2), round(b.x2, 2), round(b.y2, 2), b.label) for b in boxes
    )
    return list(dict.fromkeys(box for box in rounded if box.x2 > box.x1 and box.y2 > box.y1))


def find_ambiguous_polygons(files: Mapping[Path, LabelFile]) -> list[str]:
    """Polygons that all have one length may be boxes with more columns."""
    lengths = {n: path for path, file in files.items() for n in file.columns if n > TRACKED_COLUMNS}
    if len(lengths) != 1:
        return []
    [(length, path)] = lengths.items()
    if is_pose_data([evidence for file in files.values() for evidence in file.pose_evidence]):
        return [f"{path}: {POSE_MESSAGE}"]
    if length != 7:
        return []
    return [
        f"{path}: labels have 7 columns, which may be a triangle or a box with two more "
        "values. Save them as `class x y width height`"
    ]


def _parse_numbers(line: str) -> list[float]:
    fields = line.split()
    try:
        return [float(f.rstrip(",")) for f in (fields if len(fields) > 1 else line.split(","))]
    except ValueError:
        raise ValueError("expected numbers with decimal points, separated by spaces") from None


def parse_row(row: Sequence[float], classes: int) -> Box:
    """`row` is a class, and then a box, a box with a track id, or a polygon."""
    values = list(row[1:])
    if len(row) == TRACKED_COLUMNS and values[-1].is_integer():
        values.pop()
    if has_visibility_flags(values) and (len(values) % 2 or 2 in values):
        raise ValueError(POSE_MESSAGE)
    if len(values) != 4 and (len(values) < 6 or len(values) % 2):
        raise ValueError("expected `class x y width height`, or a class and a polygon")
    if not (label := row[0]).is_integer() or not 0 <= label < classes:
        raise ValueError(f"the class must be a whole number from 0 to {classes - 1}")
    if not all(math.isfinite(value) and -OVERHANG <= value <= 1 + OVERHANG for value in values):
        raise ValueError("coordinates must be fractions of the image size, from 0 to 1, not pixels")
    if len(values) == 4:
        x, y, w, h = values
        if w < 0 or h < 0:
            raise ValueError("the width and height must not be negative")
        values = [x - w / 2, y - h / 2, x + w / 2, y + h / 2]
    clipped = [min(max(value, 0.0), 1.0) for value in values]
    xs, ys = clipped[::2], clipped[1::2]
    return Box(min(xs), min(ys), max(xs), max(ys), int(label))


def _list_label_directories(directory: Path) -> list[Path]:
    """Return `directory` with its last `images` replaced by `labels`, in any of their spellings."""
    for parent in (directory, *directory.parents):
        if parent.name.lower() in IMAGE_DIRECTORIES:
            roots = [p for p in parent.parent.iterdir() if p.name.lower() in LABEL_DIRECTORIES]
            candidates = [
                path / directory.relative_to(parent) for path in sorted(roots, reverse=True)
            ]
            return [candidate for candidate in candidates if candidate.is_dir()]
    return []
