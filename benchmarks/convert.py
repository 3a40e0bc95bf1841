"""Turn the upstream DeepPCB or Penn-Fudan download into the data set that the results use."""

import argparse
import re
from pathlib import Path

import cv2
import numpy as np
from yolo_layout import write_image, write_sample, write_spec

from yoloslim.runtime.errors import exit_on_user_error
from yoloslim.runtime.inputs.images import read_image

DEFECTS = ("open", "short", "mousebite", "spur", "copper", "pin-hole")
ONE_BIT = (cv2.IMWRITE_PNG_BILEVEL, 1)
PEDESTRIAN_SPLITS = {
    **dict.fromkeys((7, 13, 17), "val"),
    **dict.fromkeys((3, 8, 9, 18, 19), "test"),
}
"""By a photo's index among each twenty, in the order of their names."""


def deeppcb(source: Path, out: Path) -> Path:
    """`source` is PCBData. Every fifth board of the official trainval list is val."""
    for official in ("trainval", "test"):
        for number, line in enumerate((source / f"{official}.txt").read_text().splitlines(), 1):
            board, label = (source / name for name in line.split())
            split = "test" if official == "test" else "train" if number % 5 else "val"
            rows = np.loadtxt(label, int, ndmin=2) - (0, 0, 0, 0, 1)
            name = f"{board.stem}.png"
            write_sample(out, split, name, _black_and_white(board, "test"), rows.tolist(), ONE_BIT)
            if split == "test":
                write_image(out / "background" / name, _black_and_white(board, "temp"), ONE_BIT)
    return write_spec(out, DEFECTS)


def pennfudan(source: Path, out: Path) -> Path:
    """`source` is PennFudanPed, whose corners count from 1 and lie inside the box."""
    for number, photo in enumerate(sorted((source / "PNGImages").iterdir())):
        text = (source / "Annotation" / f"{photo.stem}.txt").read_text("latin-1")
        corners = re.findall(r"\((\d+), (\d+)\) - \((\d+), (\d+)\)", text)
        boxes = [(int(x1) - 1, int(y1) - 1, int(x2), int(y2), 0) for x1, y1, x2, y2 in corners]
        split = PEDESTRIAN_SPLITS.get(number % 20, "train")
        write_sample(out, split, f"{photo.stem}.jpg", read_image(photo), boxes)
    return write_spec(out, ["person"])


def _black_and_white(board: Path, kind: str) -> np.ndarray:
    grey = read_image(board.with_stem(f"{board.stem}_{kind}"), cv2.IMREAD_GRAYSCALE)
    return np.where(grey >= 128, 255, 0).astype(np.uint8)


def main() -> None:
    converters = {"deeppcb": deeppcb, "pennfudan": pennfudan}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=converters)
    parser.add_argument("source", type=Path, help="the download's PCBData or PennFudanPed")
    parser.add_argument("out", type=Path, help="a new directory")
    arguments = parser.parse_args()
    with exit_on_user_error():
        arguments.out.mkdir(parents=True)
        print(converters[arguments.name](arguments.source, arguments.out))


if __name__ == "__main__":
    main()
