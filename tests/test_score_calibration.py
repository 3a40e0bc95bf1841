import copy

import numpy as np
import pytest
import torch
from scipy.special import expit

from yoloslim.evaluation.score_drift import collect_scores, fit_offset
from yoloslim.targets.score_calibration import calibrate_scores
from yoloslim.tasks.torch_runner import TorchRunner


@pytest.mark.parametrize("drift", [-2, 0, 1])
def test_the_offset_undoes_a_drift(drift):
    logits = np.random.default_rng(0).normal(0, 2, 500)
    assert fit_offset(expit(logits), expit(logits + drift), 0.25) == pytest.approx(-drift, abs=0.05)


def test_a_class_with_few_boxes_or_none_is_hardly_shifted():
    assert fit_offset(np.empty(0), np.empty(0), 0.25) == 0
    assert 0 < fit_offset(np.array([0.9, 0.9]), np.array([0.9, 0.001]), 0.25) <= 1


def test_calibration_restores_each_class_at_the_threshold(trained, dataset, config):
    def count_boxes(scores):
        return np.bincount(scores[scores[:, 0] > 0.25, 1].astype(int), minlength=3)

    baseline_scores, network = (
        collect_scores(TorchRunner(trained), dataset.val),
        copy.deepcopy(trained),
    )
    with torch.no_grad():
        for branch in network.head.cv3:
            branch[-1].bias += torch.tensor([-4.0, 0, 0])
    expected = count_boxes(baseline_scores)
    assert count_boxes(collect_scores(TorchRunner(network), dataset.val))[0] < 0.7 * expected[0]
    offsets = calibrate_scores(network, baseline_scores, config, dataset)
    actual = count_boxes(collect_scores(TorchRunner(network), dataset.val))
    assert actual == pytest.approx(expected, abs=2) and abs(offsets[1]) < 0.5
