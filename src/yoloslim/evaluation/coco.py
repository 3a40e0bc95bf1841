"""COCO mAP of any frame-to-boxes function, on a data set's samples."""

from collections.abc import Callable, Sequence

import numpy as np

from yoloslim.common.progress import show_progress
from yoloslim.data.dataset import Sample
from yoloslim.runtime.metrics.accuracy import Accuracy, compute_coco_map


def evaluate_map(detect: Callable[[np.ndarray], np.ndarray], samples: Sequence[Sample]) -> Accuracy:
    """`detect` should use `SCORING_CONF` and `SCORING_IOU` as its thresholds."""
    return compute_coco_map(
        (detect(s.read()), s.truth, s.ignore_regions) for s in show_progress(samples, "scoring")
    )
