"""Shift each class's scores, so that a threshold passes as many boxes as with the baseline."""

import tempfile
from pathlib import Path

import numpy as np
import torch

from yoloslim.config import Config
from yoloslim.data.dataset import Dataset
from yoloslim.evaluation.score_drift import collect_scores, fit_offset
from yoloslim.targets.bundle import Exporter
from yoloslim.ultra.network import Network


def calibrate_scores(
    network: Network, baseline_scores: np.ndarray, config: Config, data: Dataset
) -> list[float]:
    """Fit the offsets on a trial export, add them to the last biases, and return them."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        scores = collect_scores(
            Exporter(network, config, data).write_trial(Path(scratch)), data.val
        )
    conf, _ = config.thresholds.first
    offsets = [
        fit_offset(
            baseline_scores[baseline_scores[:, 1] == label, 0],
            scores[scores[:, 1] == label, 0],
            conf,
        )
        for label in range(len(data.classes))
    ]
    _, class_branches = network.heads[0]
    with torch.no_grad():
        for branch in class_branches:
            branch[-1].bias += torch.tensor(offsets)
    return offsets
