"""Find and read images."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Container, Iterator, Sequence, TypeVar

import cv2
import numpy as np

from yoloslim.runtime.errors import UserError

T = TypeVar("T")

IMAGE_SUFFIXES = {
    *(".avif", ".bmp", ".jfif", ".jp2", ".jpeg", ".jpg"),
    *(".mpo", ".png", ".tif", ".tiff", ".webp"),
}
IMAGE_KINDS = IMAGE_SUFFIXES | {".dng", ".gif", ".heic", ".heif"}
"""The extra suffixes count only for labelled images, whose labels would be silently dropped."""
LOW_BIT_MAX = 2**12 - 1


def read_image(path: Path, flags: int = cv2.IMREAD_COLOR) -> np.ndarray:
    """Return upright 8-bit BGR by default, from any supported format."""
    encoded = np.fromfile(path, np.uint8)
    image = cv2.imdecode(encoded, flags) if encoded.size else None
    if image is None:
        raise UserError(f"{path} is not a readable image")
    if image.max() <= LOW_BIT_MAX // 255:  # few images are so dark, so few are decoded twice
        _require_full_range(cv2.imdecode(encoded, cv2.IMREAD_UNCHANGED), path)
    return image


def _require_full_range(pixels: np.ndarray, path: Path) -> None:
    colours = np.atleast_3d(pixels)[..., :3]
    if pixels.dtype == np.uint16 and 0 < colours.max() <= LOW_BIT_MAX:
        raise UserError(
            f"{path} is a 16-bit image whose brightest value is {colours.max()} of 65535, as from "
            "a 10-bit or 12-bit camera. Its scale is unknown: convert it to 8 bits in the way "
            "that the model's training images were"
        )


def list_images(path: Path) -> list[Path]:
    """Return the sorted images under the directory `path`, or `path` if it is a file."""
    images = [path] if path.is_file() else sorted(walk_files(path))
    if not images:
        raise UserError(f"there are no images in {path}")
    return images


def walk_files(
    directory: Path, suffixes: Container[str] = IMAGE_SUFFIXES, without: Path | None = None
) -> Iterator[Path]:
    for entry in list(os.scandir(directory)):
        if is_hidden(entry.name):
            continue
        path = directory / entry.name
        if not entry.is_dir():
            if path.suffix.lower() in suffixes:
                yield path
        elif not (without and path.resolve() == without.resolve()):
            yield from walk_files(path, suffixes, without)


def is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX", "@eaDir"))


def sample_evenly(items: Sequence[T], count: int) -> list[T]:
    """Return at most `count` items, evenly spaced: neighbouring files are often similar."""
    count = min(count, len(items))
    return [items[index * len(items) // count] for index in range(count)]
