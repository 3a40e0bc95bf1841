from dataclasses import replace

import numpy as np
import pytest

from yoloslim.config import ThresholdsConfig
from yoloslim.evaluation.matching import measure_foot_drift, measure_small_recall, select_thresholds
from yoloslim.runtime.inputs.labels import Box
from yoloslim.runtime.metrics.accuracy import Recall, match_boxes

BOXES = (
    Box(0, 0, 20, 20, 0),
    Box(4, 0, 24, 20, 0),
    Box(50, 50, 60, 150, 1),
    Box(80, 80, 112, 112, 1),
)


@pytest.fixture
def sample(dataset):
    return replace(dataset.val[0], boxes=BOXES)


def make_constant_detector(*rows):
    return lambda _frame: np.array(rows, np.float32).reshape(-1, 6)


def test_a_box_matches_one_object_of_its_class():
    detect = make_constant_detector(
        [3, 0, 23, 20, 0.9, 0], [50, 50, 60, 150, 0.8, 0], [80, 80, 112, 95, 0.7, 1]
    )
    assert match_boxes(detect(None), np.array(BOXES)).tolist() == [-1, 0, -1, -1]
    assert match_boxes(make_constant_detector()(None), np.array(BOXES)).tolist() == [-1] * 4
    assert not match_boxes(detect(None), np.empty((0, 5))).size


def test_small_objects_are_those_under_32_by_32_in_area(sample):
    detect = make_constant_detector(
        [0, 0, 20, 20, 0.9, 0], [50, 50, 60, 150, 0.8, 1], [80, 80, 112, 112, 0.7, 1]
    )
    assert measure_small_recall(detect, [sample] * 10) == Recall(20, 30)
    assert (Recall(20, 30).fraction, Recall(29, 29).fraction) == (2 / 3, None)


def test_the_thresholds_with_the_best_f1_are_taken_and_ties_go_to_the_first(sample):
    def detector(conf, iou):
        rows = [[0, 0, 20, 20, 0.9, 0], [4, 0, 24, 20, 0.45, 0], [9, 90, 19, 99, 0.3, 0]]
        return make_constant_detector(
            *(r for r in rows if r[4] > conf and (r[0] != 4 or iou > 2 / 3))
        )

    grid = ThresholdsConfig((0.25, 0.4, 0.35, 0.5), (0.45, 0.8, 0.7))
    assert select_thresholds(detector, [sample], grid) == (0.4, 0.8)
    assert select_thresholds(detector, [sample], replace(grid, iou=0.45)) == (0.4, 0.45)
    assert select_thresholds(None, [sample], ThresholdsConfig(0.1, 0.2)) == (0.1, 0.2)


def test_drift_is_the_distance_between_bottom_centres(sample):
    before = make_constant_detector([10, 10, 50, 110, 0.9, 0], [100, 0, 120, 20, 0.8, 0])
    drift = measure_foot_drift(
        before, make_constant_detector([10, 0, 56, 114, 0.9, 0]), [sample], (80, 80)
    )
    assert (drift.frame_px, drift.input_px) == (5, 2.5)  # 3 across and 4 down, in a 160 px frame
    assert measure_foot_drift(before, make_constant_detector(), [sample], (80, 80)) is None
