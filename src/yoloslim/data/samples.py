"""Decode each image, and validate its labels against it."""

from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image

from yoloslim.common.files import require_unchanged
from yoloslim.data.dataset import Sample
from yoloslim.data.dataset_index import IndexEntry
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.images import read_image
from yoloslim.runtime.inputs.labels import OVERHANG, Box, clean_boxes, scale_to_pixels

MAX_MEGAPIXELS = 250
SIDEWAYS = (5, 6, 7, 8)
"""The EXIF orientations that swap height and width."""
THUMBNAIL_SIDE = 32
MIN_DECODED_SIDE = 4 * THUMBNAIL_SIDE
GREY_FLAGS = {
    8: cv2.IMREAD_REDUCED_GRAYSCALE_8,
    4: cv2.IMREAD_REDUCED_GRAYSCALE_4,
    2: cv2.IMREAD_REDUCED_GRAYSCALE_2,
    1: cv2.IMREAD_GRAYSCALE,
}
"""By the factor that they reduce each side by."""

Image.MAX_IMAGE_PIXELS = None  # Pillow reads only headers here, and MAX_MEGAPIXELS applies


def read_sample(entry: IndexEntry) -> tuple[Sample, np.ndarray]:
    """Return the sample and its thumbnail."""
    (height, width), thumbnail = inspect_image(entry.image)
    require_unchanged(entry.image, entry.image_sha256)
    if entry.size is None:
        boxes = scale_to_pixels(entry.boxes, height, width)
    else:
        _require_size(entry, entry.size, (height, width))
        boxes = [_clip_box(box, entry, height, width) for box in entry.boxes]
    ignored = tuple(r for r in entry.ignored if r.x2 > r.x1 and r.y2 > r.y1)
    sample = Sample(
        entry.image, entry.image_sha256, height, width, tuple(clean_boxes(boxes)), ignored
    )
    return sample, thumbnail


def inspect_image(path: Path) -> tuple[tuple[int, int], np.ndarray]:
    """Return the upright height and width, and a grey thumbnail. Refuse an unusable image."""
    try:
        with Image.open(path) as header:
            (width, height), is_jpeg = header.size, header.format in ("JPEG", "MPO")
            is_sideways = is_jpeg and header.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS
    except OSError, ValueError, SyntaxError, ImportError:  # Ultralytics adds a HEIC import
        raise UserError(f"{path} is not a readable image") from None
    if height * width > MAX_MEGAPIXELS * 1e6:
        raise UserError(f"{path} is {width}x{height}; the limit is {MAX_MEGAPIXELS} megapixels")
    if is_jpeg:  # a reduced decode reads every byte, in a third of the time
        reduction = min(height, width) / MIN_DECODED_SIDE
        flags = next(flags for factor, flags in GREY_FLAGS.items() if factor <= max(reduction, 1))
        grey = read_image(path, flags)
        size = (width, height) if is_sideways else (height, width)
    else:
        grey = cv2.cvtColor(read_image(path), cv2.COLOR_BGR2GRAY)
        size = grey.shape[0], grey.shape[1]
    return size, cv2.resize(grey, (THUMBNAIL_SIDE,) * 2, interpolation=cv2.INTER_AREA)


def _require_size(entry: IndexEntry, stated: tuple[int, int], actual: tuple[int, int]) -> None:
    if all(stated) and max(abs(a - b) for a, b in zip(stated, actual, strict=True)) > 1:
        cause = "rotated, perhaps by its EXIF tag," if stated == actual[::-1] else "resized"
        raise UserError(
            f"{entry.label}: it says that {entry.image.name} is {stated[1]}x{stated[0]}, but it is "
            f"{actual[1]}x{actual[0]}. If it was {cause} after labelling, the boxes no longer fit"
        )
    if entry.boxes and 0 < max(max(box[:4]) for box in entry.boxes) <= 1:
        raise UserError(
            f"{entry.label}: the boxes of {entry.image.name} are from 0 to 1, and must be in pixels"
        )


def _clip_box(box: Box, entry: IndexEntry, height: int, width: int) -> Box:
    corners = list(zip(box[:4], (width, height) * 2, strict=True))
    if not all(-OVERHANG <= value / side <= 1 + OVERHANG for value, side in corners):
        raise UserError(
            f"{entry.label}: the box from ({box.x1:g}, {box.y1:g}) to ({box.x2:g}, {box.y2:g}) "
            f"lies far outside {entry.image.name}, which is {width}x{height}"
        )
    x1, y1, x2, y2 = (float(min(max(value, 0), side)) for value, side in corners)
    return Box(x1, y1, x2, y2, box.label)
