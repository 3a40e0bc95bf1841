"""Find images that are copies of others, even if resized or compressed again."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import batched
from pathlib import Path

import cv2
import numpy as np

from yoloslim.data.dataset import Sample

MAX_DIFFERENCE = 12
"""Grey levels by which any pixel of two thumbnails may differ."""
MAX_RELATIVE_DIFFERENCE = 0.25
"""Their mean difference over their standard deviation. Featureless images all look alike."""
NEIGHBOUR_COUNT = 8
MAX_DISTANCE_RATIO = 0.5
"""Of the distance to a copy, over that to the farthest of the neighbours."""
QUERY_BATCH = 256
MAX_AUGMENTED_COPIES = 50
"""A Roboflow source name that more images share, such as `image_jpg`, identifies no photo."""

Thumbnails = Mapping[Path, np.ndarray]


def find_duplicates(samples: Sequence[Sample], thumbnails: Thumbnails) -> set[int]:
    """Return the index of each sample that repeats an earlier one."""
    first_indices = {sample.sha256: index for index, sample in reversed(list(enumerate(samples)))}
    return {
        index
        for index, neighbours in enumerate(_find_neighbours(samples, samples, thumbnails))
        if first_indices[samples[index].sha256] < index
        or any(
            n < index and _is_similar(samples[index], samples[n], thumbnails) for n in neighbours
        )
    }


def find_originals(
    samples: Sequence[Sample], train: Sequence[Sample], thumbnails: Thumbnails
) -> list[Sample | None]:
    """Return, for each of `samples`, the image of `train` that it is a copy or a near-copy of."""
    by_digest = {sample.sha256: sample for sample in train}
    by_source = {get_source_name(sample): sample for sample in train}
    source_counts = Counter(map(get_source_name, [*train, *samples]))
    originals = []
    for sample, neighbours in zip(
        samples, _find_neighbours(samples, train, thumbnails), strict=True
    ):
        original, source = by_digest.get(sample.sha256), get_source_name(sample)
        if source and source_counts[source] <= MAX_AUGMENTED_COPIES:
            original = original or by_source.get(source)
        original = original or _find_distinct_match(
            sample, [train[n] for n in neighbours], thumbnails
        )
        originals.append(original)
    return originals


def get_source_name(sample: Sample) -> str | None:
    """Roboflow names each augmented copy of a photo `SOURCE.rf.HASH`."""
    source, separator, _ = sample.image.name.partition(".rf.")
    return source if separator else None


def _find_distinct_match(
    sample: Sample, neighbours: Sequence[Sample], thumbnails: Thumbnails
) -> Sample | None:
    """All frames of a fixed scene are similar, so a copy must be far nearer than the others."""
    distances = [cv2.norm(thumbnails[sample.image], thumbnails[n.image]) for n in neighbours]
    limit = MAX_DISTANCE_RATIO * max(distances) if len(distances) == NEIGHBOUR_COUNT else math.inf
    for neighbour, distance in zip(neighbours, distances, strict=True):
        if distance < limit and _is_similar(sample, neighbour, thumbnails):
            return neighbour
    return None


def _find_neighbours(
    queries: Sequence[Sample], references: Sequence[Sample], thumbnails: Thumbnails
) -> Iterator[list[int]]:
    """Yield, for each query, the indices of the references with the nearest thumbnails."""
    if not references:
        yield from ([] for _ in queries)
        return

    def to_vectors(samples: Sequence[Sample]) -> np.ndarray:
        return np.array([thumbnails[sample.image].ravel() for sample in samples], np.float32) - 128

    vectors, count = to_vectors(references), min(NEIGHBOUR_COUNT, len(references))
    half_norms = np.einsum("ij,ij->i", vectors, vectors) / 2
    for batch in batched(queries, QUERY_BATCH, strict=False):
        distances = half_norms - to_vectors(batch) @ vectors.T  # ordered as the Euclidean ones
        yield from np.sort(np.argpartition(distances, count - 1)[:, :count]).tolist()


def _is_similar(first: Sample, second: Sample, thumbnails: Thumbnails) -> bool:
    """Boards of one template have similar thumbnails, so the objects must agree too."""
    difference = cv2.absdiff(thumbnails[first.image], thumbnails[second.image])
    return (
        difference.max() <= MAX_DIFFERENCE
        and difference.mean() <= MAX_RELATIVE_DIFFERENCE * thumbnails[first.image].std()
        and _has_objects_of(first, second)
        and _has_objects_of(second, first)
    )


def _has_objects_of(sample: Sample, other: Sample) -> bool:
    """Whether the centre of each box of `other` lies in a same-class box of `sample`."""
    x, y = sample.width / other.width / 2, sample.height / other.height / 2
    return all(
        any(
            a.label == b.label
            and a.x1 <= x * (b.x1 + b.x2) <= a.x2
            and a.y1 <= y * (b.y1 + b.y2) <= a.y2
            for a in sample.boxes
        )
        for b in other.boxes
    )
