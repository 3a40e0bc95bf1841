"""Group the frames of a video, so that no split separates adjacent ones."""

import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from yoloslim.data.dataset import Sample
from yoloslim.data.duplicates import Thumbnails, get_source_name

VIDEO_NAME = re.compile(r"frame|(?<![a-z])(mp4|mov|avi|mkv)(?![a-z])", re.IGNORECASE)
MIN_CORRELATION = 0.8
"""Between the thumbnails of adjacent frames whose names do not mention a video."""
MIN_CLIP_FRAMES = 3
"""Two neighbouring photos are often correlated by chance."""


def group_clips(
    samples: Sequence[Sample], thumbnails: Thumbnails, segment_length: float
) -> list[Sequence[Sample]]:
    """Return each clip's frames, and every other image alone.

    A long clip is cut into equal segments of about `segment_length` frames.
    """
    runs: list[list[Sample]] = []
    for sample in sorted(samples, key=_split_name):
        if runs and _are_adjacent(runs[-1][-1], sample, thumbnails):
            runs[-1].append(sample)
        else:
            runs.append([sample])
    segments: list[Sequence[Sample]] = []
    for run in runs:
        count = (
            round(len(run) / max(segment_length, 1)) if len(run) >= MIN_CLIP_FRAMES else len(run)
        )
        edges = np.linspace(0, len(run), max(count, 1) + 1).round().astype(int)
        segments += [run[start:end] for start, end in pairwise(edges)]
    return segments


def _split_name(sample: Sample) -> tuple[str, list[str], list[int]]:
    """Return the directory, the text between the numbers of the name, and those numbers."""
    parts = re.split(r"([0-9]+)", get_source_name(sample) or sample.image.stem)
    return str(sample.image.parent), parts[::2], [int(number) for number in parts[1::2]]


def _are_adjacent(first: Sample, second: Sample, thumbnails: Thumbnails) -> bool:
    (*pattern, numbers), (*next_pattern, next_numbers) = map(_split_name, (first, second))
    if pattern != next_pattern or (first.height, first.width) != (second.height, second.width):
        return False
    if VIDEO_NAME.search(first.image.name) and numbers[:-1] == next_numbers[:-1]:
        return True
    a, b = (thumbnails[s.image] - thumbnails[s.image].mean() for s in (first, second))
    return bool((a * b).sum() > MIN_CORRELATION * np.linalg.norm(a) * np.linalg.norm(b))
