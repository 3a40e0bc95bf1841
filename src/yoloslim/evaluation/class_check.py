"""Refuse a trained model whose classes or objects are not those of the labels."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from yoloslim.common.progress import show_progress
from yoloslim.data.dataset import Dataset
from yoloslim.evaluation.matching import Detect
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.accuracy import DEFAULT_CONF, MIN_MAP50, compute_coco_map, match_boxes

IMAGE_COUNT = 40
"""Of each split."""
MIN_OBJECTS = 8
"""Below this, a low mAP proves nothing."""
MIN_IMAGES, MIN_GAIN = 3, 4
"""A class maps to another if so many images show that, and so many times more than do not."""


def require_matching_classes(detect: Detect, data: Dataset) -> None:
    """`detect` uses the scoring thresholds, and the class numbers of `data`."""
    for split, samples in (("val", data.val), ("train", data.train)):
        selection = sample_evenly([sample for sample in samples if sample.boxes], IMAGE_COUNT)
        images = [(detect(s.read()), s.truth) for s in show_progress(selection, "checking classes")]
        map50 = compute_coco_map(images).map50
        summary = f"the model has an mAP50 of {map50:.3f} on {len(images)} {split} images"
        if permutation := _find_permutation(images, len(data.classes)):
            changes = [
                f"{data.classes[label]!r} ({label}) as {data.classes[predicted]!r}"
                for label, predicted in enumerate(permutation)
                if label != predicted
            ]
            raise UserError(
                f"the labels' class numbers do not match the model's: {summary}, and detects the "
                f"objects labelled {', '.join(changes)}. The labels fit "
                f"`names: {[data.classes[predicted] for predicted in permutation]}`"
            )
        if map50 < MIN_MAP50 and sum(len(truth) for _, truth in images) >= MIN_OBJECTS:
            raise UserError(
                f"{summary}, and no other order of the classes fits. Check model=, data= and "
                "baseline.imgsz, or set baseline.train=true"
            )


def _find_permutation(
    images: Sequence[tuple[np.ndarray, np.ndarray]], class_count: int
) -> list[int] | None:
    """Return the predicted class of each labelled one, if the numbers are permuted.

    A weak model also confuses classes, but only in one direction, or only a few classes.
    """
    confusion = np.zeros((class_count, class_count))  # in images, whose objects are correlated
    for detections, truth in images:
        confident = detections[detections[:, 4] >= DEFAULT_CONF]
        matches = match_boxes(
            confident * (1, 1, 1, 1, 1, 0), truth * (1, 1, 1, 1, 0)
        )  # of any class
        labels, predicted = truth[matches >= 0, 4], confident[matches[matches >= 0], 5]
        confusion[labels.astype(int), predicted.astype(int)] += 1
    labels, predicted = linear_sum_assignment(confusion + 0.5 * np.eye(class_count), maximize=True)
    before, after = confusion[labels, labels], confusion[labels, predicted]
    is_mapped = after >= np.maximum(MIN_IMAGES, MIN_GAIN * before)
    is_all_mapped = after.sum() >= max(MIN_IMAGES, MIN_GAIN * before.sum())
    return predicted.tolist() if is_all_mapped or (is_mapped & is_mapped[predicted]).any() else None
