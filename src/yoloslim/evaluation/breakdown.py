"""The baseline against the shipped file: by class, by size, and object by object."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from yoloslim.data.dataset import Sample
from yoloslim.evaluation.measurement import GroupResult
from yoloslim.evaluation.result import EvaluationResult
from yoloslim.runtime.inputs.images import sample_evenly

PICTURES, PICTURE_SIDE = 12, 160


@dataclass(frozen=True)
class LostObject:
    caption: str
    jpeg: bytes


def compare_by_class(
    before: EvaluationResult, after: EvaluationResult, names: Sequence[str]
) -> list[GroupResult]:
    recalls = zip(names, before.by_class(len(names)), after.by_class(len(names)), strict=True)
    old, new = (
        {k: float(v.mean()) for k, v in f.ranking.by_class().items()} for f in (before, after)
    )
    return [
        GroupResult(name, old_recall, new_recall, old[label], new[label])
        for label, (name, old_recall, new_recall) in enumerate(recalls)
        if old_recall.objects
    ]


def compare_by_size(before: EvaluationResult, after: EvaluationResult) -> list[GroupResult]:
    new_recalls = after.by_size()
    return [
        GroupResult(name, old_recall, new_recalls[name])
        for name, old_recall in before.by_size().items()
        if old_recall.objects
    ]


def crop_lost_objects(
    before: EvaluationResult,
    after: EvaluationResult,
    samples: Sequence[Sample],
    names: Sequence[str],
) -> Iterator[LostObject]:
    """Yield crops of up to `PICTURES` objects that only the baseline detected."""
    objects = [(sample, box) for sample in samples for box in sample.boxes]
    for index in sample_evenly(np.flatnonzero(before.found & ~after.found).tolist(), PICTURES):
        sample, box = objects[index]
        side = max(2 * (box.x2 - box.x1), 2 * (box.y2 - box.y1), 48)
        corner = np.array([box.x1 + box.x2 - side, box.y1 + box.y2 - side]) / 2
        zoom = PICTURE_SIDE / side
        transform = zoom * np.column_stack([np.eye(2), -corner])
        size = (PICTURE_SIDE, PICTURE_SIDE)
        crop = cv2.warpAffine(sample.read(), transform, size, borderValue=(128, 128, 128))
        first, last = (zoom * (np.reshape(box[:4], (2, 2)) - corner)).round().astype(int).tolist()
        cv2.rectangle(crop, first, last, (40, 40, 230), 2)
        caption = f"{names[box.label]} in {sample.image.name}"
        yield LostObject(caption, cv2.imencode(".jpg", crop)[1].tobytes())
