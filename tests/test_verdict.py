"""The verdict on detections that are altered in known ways."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from yoloslim.data.dataset import IgnoreRegion, Sample
from yoloslim.evaluation.class_check import require_matching_classes
from yoloslim.evaluation.comparison import measure_accuracy, measure_candidate
from yoloslim.evaluation.goal import GoalChecker
from yoloslim.evaluation.perturbations import (
    ALL_PERTURBATIONS,
    GOAL_PERTURBATIONS,
    ObjectResults,
    detect_perturbed,
)
from yoloslim.evaluation.result import EvaluationResult
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import Box
from yoloslim.tasks.torch_runner import make_scoring_detector

CLASSES = ("common", "rare")
UNCHANGED = dict.fromkeys(GOAL_PERTURBATIONS, ObjectResults(np.ones(9), np.ones(9, bool)))


def make_samples(count, rare_count=0):
    return [
        Sample(f"{index}.png", "", 200, 500, tuple(
            Box(50 * n, 0, 50 * n + 40, 40, int(n == 0 and index < rare_count)) for n in range(6)
        ))
        for index in range(count)
    ]  # fmt: skip


def detect_exactly(sample):
    return np.insert(sample.truth, 4, 0.9, axis=1)


def judge_detectors(goal, samples, candidate, baseline=detect_exactly, perturbed=(UNCHANGED,) * 2):
    def find(detect):
        images = ((sample, detect(sample)) for sample in samples)
        return EvaluationResult.from_detections(
            (s, boxes, boxes[boxes[:, 4] > 0.25]) for s, boxes in images
        )

    before = find(baseline)
    file = measure_candidate(before, find(candidate), *perturbed, len(CLASSES))
    checker = GoalChecker(goal, measure_accuracy(before), CLASSES)
    return checker.list_accuracy_violations(file), checker.list_inconclusive_reasons(file), file


@pytest.mark.parametrize("image_count", [1, 5, 10, 25])
def test_a_small_val_never_proves_a_model_that_loses_objects(config, image_count):
    rng, samples = np.random.default_rng(0), make_samples(image_count)
    verdicts = [
        judge_detectors(config.goal, samples, lambda s: detect_exactly(s)[rng.random(6) > 0.046])
        for _ in range(6)
    ]
    assert all(
        violations or inconclusive_reasons for violations, inconclusive_reasons, _ in verdicts
    )
    violations, inconclusive_reasons, _ = judge_detectors(config.goal, samples, detect_exactly)
    assert not violations and f"val has {image_count}." in inconclusive_reasons[0]


def test_a_large_val_proves_an_equal_model(config):
    assert judge_detectors(config.goal, make_samples(250), detect_exactly)[:2] == ([], [])


@pytest.mark.parametrize(
    ("object_count", "lost_count", "is_miss"),
    [(22, 22, True), (83, 5, False), (200, 12, False), (200, 20, True)],
)
def test_a_class_fails_only_on_a_significant_loss(config, object_count, lost_count, is_miss):
    samples = make_samples(200, object_count)

    def detect(sample):
        boxes = detect_exactly(sample)
        boxes[0, 4] = 0.2 if sample in samples[:lost_count] else 0.9
        return boxes

    violations, _, _ = judge_detectors(config.goal, samples, detect)
    assert ["rare from 100.0% to" in violation for violation in violations] == [True] * is_miss


@pytest.mark.parametrize(("false_counts", "is_miss"), [([1] * 40, True), ([40], False)])
def test_false_boxes_on_background_images_cost_precision(config, false_counts, is_miss):
    background = {Sample(f"b{n}.png", "", 200, 500, ()): c for n, c in enumerate(false_counts)}

    def detect(sample):
        false_boxes = np.tile([0, 100, 40, 140, 0.3, 0], (background.get(sample, 0), 1))
        return np.concatenate([detect_exactly(sample), false_boxes])

    violations, _, _ = judge_detectors(config.goal, [*make_samples(200), *background], detect)
    assert ["from 100.0% to 96.8%" in violation for violation in violations] == [True] * is_miss


@pytest.mark.parametrize("is_crowd", [False, True])
def test_missing_ignored_objects_does_not_hide_a_loss(config, is_crowd):
    region = IgnoreRegion(0, 100, 40, 140, 0, is_crowd)
    samples = [replace(sample, ignored=(region,)) for sample in make_samples(100)]
    violations, _, file = judge_detectors(
        config.goal,
        samples,
        lambda sample: detect_exactly(sample)[sample in samples[:30] :],
        lambda sample: np.vstack([[*region[:4], 0.95, 0], detect_exactly(sample)]),
    )
    assert any("It loses 5." in violation for violation in violations)
    assert file.comparison.precision.before == 1


def detect_squares(frame, max_side):
    contours, _ = cv2.findContours(cv2.inRange(frame, (150,) * 3, (255,) * 3), cv2.RETR_LIST, 1)
    boxes = [(x, y, x + w, y + h, 0.9, 0) for x, y, w, h in map(cv2.boundingRect, contours)]
    return np.array([box for box in boxes if box[2] - box[0] <= max_side]).reshape(-1, 6)


@pytest.fixture(scope="module")
def square_samples(tmp_path_factory):
    directory, samples = tmp_path_factory.mktemp("squares"), []
    for index, (x, y, side) in enumerate(np.random.default_rng(0).integers(16, 31, (40, 3))):
        frame = np.zeros((160, 160, 3), np.uint8)
        frame[2 * y : 2 * y + side, 2 * x : 2 * x + side] = 255
        cv2.imwrite(image := directory / f"{index}.png", frame)
        samples.append(
            Sample(image, "", 160, 160, (Box(2 * x, 2 * y, 2 * x + side, 2 * y + side, 0),))
        )
    return samples


@pytest.mark.parametrize(
    ("baseline_max", "candidate_max", "is_miss"), [(92, 32, True), (92, 50, False), (32, 32, False)]
)
def test_zooms_that_the_baseline_covers_count_and_sizes_are_measured(
    config, square_samples, baseline_max, candidate_max, is_miss
):
    perturbed = [
        detect_perturbed(lambda f, m=m: detect_squares(f, m), square_samples, ALL_PERTURBATIONS)
        for m in (baseline_max, candidate_max)
    ]
    violations, _, file = judge_detectors(
        config.goal, square_samples, detect_exactly, perturbed=perturbed
    )
    assert ["zoom 1.5x from 100.0%" in violation for violation in violations] == [True] * is_miss
    assert ("zoom 1.5x" in file.comparison.covered_zooms) == (baseline_max == 92)
    smallest, largest = 160 * np.array(file.comparison.supported_sides)
    assert 5 < smallest < 10 and 0.8 * candidate_max < largest <= candidate_max + 1


def relabel(samples, order):
    return tuple(
        replace(s, boxes=tuple(box._replace(label=order[box.label]) for box in s.boxes))
        for s in samples
    )


@pytest.mark.parametrize(
    ("split", "order", "names"),
    [
        ("val", (1, 2, 0), "'rust', 'scratch', 'pit'"),
        ("train", (0, 2, 1), "'scratch', 'rust', 'pit'"),
    ],
)
def test_permuted_class_numbers_are_refused_with_the_order_that_fits(
    trained, dataset, split, order, names
):
    data = replace(dataset, **{split: relabel(getattr(dataset, split), order)})
    with pytest.raises(UserError, match=f"on 40 {split} images.*names: .{names}."):
        require_matching_classes(make_scoring_detector(trained), data)


def test_a_model_that_confuses_one_class_with_another_is_accepted(trained, dataset):
    detect = make_scoring_detector(trained)

    def detect_rust_as_pit(frame):
        boxes = detect(frame)
        boxes[:, 5] = boxes[:, 5].clip(max=1)
        return boxes

    samples = tuple(s for s in dataset.val if all(box.label != 1 for box in s.boxes))
    assert require_matching_classes(detect_rust_as_pit, replace(dataset, val=samples)) is None


def test_a_model_that_finds_nothing_is_refused(make_network, dataset):
    with pytest.raises(UserError, match="no other order of the classes fits"):
        require_matching_classes(make_scoring_detector(make_network()), dataset)
