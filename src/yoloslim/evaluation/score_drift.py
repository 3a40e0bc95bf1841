"""Measure how far a candidate's scores have drifted from the baseline's."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, logit

from yoloslim.common.progress import show_progress
from yoloslim.data.dataset import Sample
from yoloslim.runtime.detect import FrameDetector, Runner
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU

MAX_IMAGES = 500
TEMPERATURE = 0.5
"""In logits. A box counts by a sigmoid of its distance from the threshold, which lowers noise."""
REGULARISATION = 1.0
"""Boxes for each logit of offset. It keeps the offset of a rare class near 0."""
MAX_OFFSET = 6.0


def collect_scores(runner: Runner, val: Sequence[Sample]) -> np.ndarray:
    """Return the score and the class of every detection."""
    detect = FrameDetector(runner, SCORING_CONF, SCORING_IOU)
    samples = show_progress(sample_evenly(val, MAX_IMAGES), "collecting scores")
    return np.concatenate([detect(sample.read())[:, 4:] for sample in samples])


def fit_offset(baseline_scores: np.ndarray, scores: np.ndarray, conf: float) -> float:
    """Return the logit offset at which `scores` pass `conf` as often as `baseline_scores`."""
    expected, actual = (logit(values) - logit(conf) for values in (baseline_scores, scores))
    expected_count = expit(expected / TEMPERATURE).sum()

    def compute_excess(offset: float) -> float:
        count = expit((actual + offset) / TEMPERATURE).sum()
        return count + REGULARISATION * offset - expected_count

    if compute_excess(-MAX_OFFSET) * compute_excess(MAX_OFFSET) > 0:
        return 0.0  # no shift can give the baseline's count, so the difference is not a drift
    return round(brentq(compute_excess, -MAX_OFFSET, MAX_OFFSET), 2)
