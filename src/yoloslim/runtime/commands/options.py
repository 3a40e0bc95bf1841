"""Command-line options that `yoloslim` shares with `detect.py`."""

import argparse
from pathlib import Path


def add_predict_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", help="an image, directory, video, or a camera's index or URL")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: ./predictions")
    parser.add_argument("--conf", type=float, help="default: the bundle's")
    parser.add_argument("--iou", type=float, help="default: the bundle's")
    parser.add_argument("--frames", type=parse_count, help="the maximum number of frames")
    parser.add_argument("--threads", type=parse_count, help="default: all cores")


def parse_count(text: str) -> int:
    if not text.isdigit() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)
