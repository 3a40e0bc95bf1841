import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from yoloslim.config import GoalConfig
from yoloslim.data.dataset import IgnoreRegion
from yoloslim.evaluation.goal import check_test_interval
from yoloslim.evaluation.measurement import Comparison, Measurement
from yoloslim.evaluation.paired import PairedPrecision, PairedRecall
from yoloslim.evaluation.selection import select_file
from yoloslim.runtime.metrics.accuracy import Accuracy, Recall, compute_coco_map


def pycocotools_map(detections, samples, classes):
    truth = COCO()
    boxes = [
        (image, box)
        for image, sample in enumerate(samples)
        for box in sample.boxes + sample.ignored
    ]
    truth.dataset = {
        "images": [{"id": image} for image in range(len(samples))],
        "categories": [{"id": label} for label in range(classes)],
        "annotations": [
            {
                "id": number,
                "image_id": image,
                "category_id": b.label,
                "bbox": [b.x1, b.y1, b.x2 - b.x1, b.y2 - b.y1],
                "area": 1,
                "iscrowd": int(isinstance(b, IgnoreRegion)),
            }
            for number, (image, b) in enumerate(boxes, 1)
        ],
    }
    truth.createIndex()
    rows = [
        [image, x1, y1, x2 - x1, y2 - y1, score, label]
        for image, image_detections in enumerate(detections)
        for x1, y1, x2, y2, score, label in image_detections
    ]
    scorer = COCOeval(truth, truth.loadRes(np.array(rows)), "bbox")
    scorer.evaluate()
    scorer.accumulate()
    scorer.summarize()
    return scorer.stats[1], scorer.stats[0]


@pytest.mark.parametrize("seed", range(3))
def test_map_agrees_with_pycocotools(dataset, seed):
    """With misses, repeats, wrong classes, a class with no labels, and images with no objects."""
    rng = np.random.default_rng(seed)
    detections = []
    for sample in dataset.val:
        rows = [
            [*(box[:4] + rng.normal(0, 1, 4)), rng.random(), rng.choice([box.label] * 5 + [0, 3])]
            for box in sample.boxes
            for _ in range(rng.integers(4))
        ]
        rows += [[5, 5, 30, 30 + i, rng.random() / 2, 1] for i in range(rng.choice([0, 2, 150]))]
        detections.append(np.array(rows).reshape(-1, 6))
    actual = compute_coco_map(
        zip(detections, (sample.truth for sample in dataset.val), strict=True)
    )
    expected = pycocotools_map(detections, dataset.val, classes=4)
    assert 0.1 < expected[1] < expected[0] < 0.9
    assert (actual.map50, actual.map50_95) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("seed", range(2))
def test_crowds_are_ignored_as_in_pycocotools(dataset, seed):
    rng, samples, detections = np.random.default_rng(seed), [], []
    for sample in dataset.val:
        is_crowd = rng.random(len(sample.boxes)) < 0.3
        boxes = [box for box, flag in zip(sample.boxes, is_crowd, strict=True) if not flag]
        crowds = [
            IgnoreRegion(*np.add(box[:4], (-9, -9, 1, 30)), box.label, True)
            for box in sample.boxes
            if box not in boxes
        ]
        samples.append(replace(sample, boxes=tuple(boxes), ignored=tuple(crowds)))
        rows = [
            [*(box[:4] + rng.normal(0, 1.5, 4)), rng.random(), rng.choice([box.label] * 5 + [0])]
            for box in 2 * sample.boxes
        ]
        detections.append(np.array(rows).reshape(-1, 6))
    images = [(d, s.truth, s.ignore_regions) for d, s in zip(detections, samples, strict=True)]
    actual = compute_coco_map(images)
    expected = pycocotools_map(detections, samples, classes=3)
    assert (actual.map50, actual.map50_95) == pytest.approx(expected, abs=1e-6)
    assert actual.map50 > compute_coco_map(image[:2] for image in images).map50 + 0.03


@pytest.mark.parametrize(
    ("box", "label", "is_ignored"),
    [((50, 50, 90, 90), 0, True), ((50, 50, 60, 60), 0, False), ((50, 50, 90, 90), 1, False)],
)
def test_a_difficult_object_excuses_only_a_box_that_matches_it(box, label, is_ignored):
    truth, difficult = np.array([[0.0, 0, 9, 9, 0]]), np.array([[50.0, 50, 90, 90, label, 0]])
    detections = np.array([[*box, 0.9, 0], [0, 0, 9, 9, 0.8, 0]])
    assert compute_coco_map([(detections, truth, difficult)]).map50 == (1 if is_ignored else 0.5)


def test_every_object_of_a_crowd_counts():
    truth = np.array([[10 * n, 0, 10 * n + 9, 9, 0] for n in range(200)], float)
    detections = np.insert(truth, 4, np.linspace(0.9, 0.5, 200), axis=1)
    assert compute_coco_map([(detections, truth)]).map50_95 == 1
    assert compute_coco_map([(detections[:150], truth)]).map50_95 == pytest.approx(0.75, abs=0.01)


def test_no_detections_score_zero(dataset):
    assert compute_coco_map((np.empty((0, 6)), sample.truth) for sample in dataset.val) == Accuracy(
        0, 0
    )


def choice(
    float_map,
    int8_map,
    int8_ms=3.0,
    baseline_map=0.8,
    on_device=True,
    small=None,
    records=(),
    pinned=None,
    error=None,
    lost_pits=0,
    image_count=1000,
    **goal,
):
    rows = [
        ("baseline", "baseline", baseline_map, 30, 10e6),
        ("stock float", "stock", 0.8, 20, 10e6),
        ("stock int8", "stock", 0.79, 10, 3e6),
        ("float", "candidate", float_map, 8, 4e6),
        ("int8", "candidate", int8_map, int8_ms, 1e6),
    ]

    def make_comparison(name):
        recall = (small or {}).get(name, Recall(90, 100))
        baseline_count = max(recall.found, round(0.9 * recall.objects))
        unchanged = PairedRecall(30, 30, 0, 0)
        return Comparison(
            image_count,
            0,
            (unchanged, PairedRecall(30, 30, lost_pits * (name == "int8"), 0)),
            PairedRecall(recall.objects, baseline_count, baseline_count - recall.found, 0),
            PairedPrecision(1, 1, 1),
            {"plain": unchanged},
            (),
            (0, 1),
        )

    measurements = [
        Measurement(
            name,
            role,
            Path(name),
            Accuracy(score, score),
            ms,
            int(size),
            1,
            int("int8" in name),
            (small or {}).get(name, Recall(90, 100)),
            precision=name.split()[-1],
            model=name,
            error=error,
            comparison=make_comparison(name),
        )
        for name, role, score, ms, size in rows
    ]
    if int8_ms is None:
        measurements = [replace(m, latency_ms=None) for m in measurements if m.role != "stock"]
    return select_file(
        measurements,
        replace(GoalConfig(1.0, None, None, None, 2.0, 5.0, 2.0, 5.0, False, ()), **goal),
        ["rare", "pit"],
        on_device,
        records,
        pinned,
    )


@pytest.mark.parametrize(
    ("arguments", "shipped", "miss"),
    [
        ({"float_map": 0.80, "int8_map": 0.792}, "int8", None),
        ({"float_map": 0.792, "int8_map": 0.789}, "float", None),
        ({"float_map": 0.80, "int8_map": 0.80, "int8_ms": 9}, "float", None),
        ({"float_map": 0.78, "int8_map": 0.778}, "int8", "loses 2.20 points"),
        ({"float_map": 0.78, "int8_map": 0.50}, "float", "loses 2.00 points"),
        ({"float_map": 0.80, "int8_map": 0.792, "latency_ms": 2}, "int8", "goal.latency_ms"),
        (
            {"float_map": 0.8, "int8_map": 0.8, "latency_ms": 5, "on_device": False},
            "int8",
            "device",
        ),
        ({"float_map": 0.80, "int8_map": 0.80, "size_mb": 0.5}, "int8", "goal.size_mb"),
        ({"float_map": 0.8, "int8_map": 0.8, "small": {"int8": Recall(86, 100)}}, "int8", None),
        ({"float_map": 0.8, "int8_map": 0.8, "small": {"int8": Recall(1, 29)}}, "float", None),
        ({"float_map": 0.7, "int8_map": 0.9, "small": {"int8": Recall(85, 100)}}, "float", "loses"),
        (
            {
                "float_map": 0.8,
                "int8_map": 0.8,
                "small": {"int8": Recall(83, 100)},
                "small_recall": 0.825,
            },
            "int8",
            None,
        ),
        ({"float_map": 0.8, "int8_map": 0.8, "small_recall": 0.95}, "int8", "small objects"),
        ({"float_map": 0.78, "int8_map": 0.778, "float_if_missed": True}, "float", "loses 2.00"),
        ({"float_map": 0.8, "int8_map": 0.792, "float_if_missed": True}, "int8", None),
        ({"float_map": 0.8, "int8_map": 0.796, "error": 0.3}, "int8", None),
        ({"float_map": 0.8, "int8_map": 0.794, "error": 0.3}, "float", None),
        ({"float_map": 0.8, "int8_map": 0.8, "lost_pits": 6}, "int8", None),
        ({"float_map": 0.8, "int8_map": 0.9, "lost_pits": 7}, "float", None),
        ({"float_map": 0.7, "int8_map": 0.9, "lost_pits": 7}, "int8", "pit from 100.0% to 76.7%"),
        ({"float_map": 0.8, "int8_map": 0.8, "pinned": "float"}, "float", None),
        ({"float_map": 0.0, "int8_map": 0.0, "baseline_map": 0.0}, "int8", "finds nothing"),
    ],
)
def test_the_fastest_file_within_the_goal_ships_or_else_the_closest(arguments, shipped, miss):
    selection = choice(**arguments)
    assert (selection.ship.name, selection.stock.name) == (shipped, "stock int8")
    assert [miss in text for text in selection.misses] == ([True] if miss else [])
    assert miss or not selection.inconclusive_reasons


def test_a_file_slower_than_stock_misses_the_goal():
    selection = choice(float_map=0.5, int8_map=0.8, int8_ms=11)
    assert selection.ship.name == "int8"
    assert "no faster" in selection.misses[0]


def test_float_ships_if_int8_is_slower_and_the_result_says_so():
    assert "9.00 ms against 8.00" in choice(0.8, 0.8, int8_ms=9).notes[0]
    assert not choice(0.8, 0.8).notes and not choice(0.8, 0.5).notes


def test_with_no_times_the_verdict_is_on_accuracy_and_size():
    selection = choice(0.8, 0.795, int8_ms=None, on_device=False)
    assert (selection.ship.name, selection.misses, selection.speedup) == ("int8", [], None)
    assert "not measured" in selection.notes[0]
    assert choice(0.8, 0.7, int8_ms=None, on_device=False).ship.name == "float"
    assert choice(0.8, 0.8, int8_ms=None, on_device=False, latency_ms=1000).misses


def test_records_from_the_device_settle_the_latency_goal_and_the_precision():
    def on_the_device(goal_ms=None, **times):
        records = [
            SimpleNamespace(model=name, timing=SimpleNamespace(total=SimpleNamespace(p50=ms)))
            for name, ms in times.items()
        ]
        return choice(0.8, 0.8, on_device=False, records=records, latency_ms=goal_ms)

    assert not on_the_device(30, int8=25).misses
    assert "takes 25.00 ms" in on_the_device(10, int8=25).misses[0]
    assert "cannot be confirmed" in on_the_device(30, another=25).misses[0]
    assert on_the_device(int8=25).ship.name == "int8"
    assert on_the_device(int8=25, float=20).ship.name == "float"


@pytest.mark.parametrize(
    ("image_count", "error", "needed"), [(1, 0, 178), (25, 0, 178), (200, 1.0, 545)]
)
def test_a_val_that_cannot_prove_the_goal_ships_the_fastest_as_inconclusive(
    image_count, error, needed
):
    selection = choice(0.8, 0.8, error=error, image_count=image_count)
    assert (selection.ship.name, selection.misses) == ("int8", [])
    stated = int(re.search(r"about (\d+) labelled", selection.inconclusive_reasons[0])[1])
    assert stated == pytest.approx(needed, rel=0.06)
    assert not choice(
        0.8, 0.8, error=error * (image_count / stated) ** 0.5, image_count=stated
    ).inconclusive_reasons


@pytest.mark.parametrize(
    ("interval", "is_miss"), [((-6.3, -3.0), True), ((-3.5, -0.9), False), ((1.5, 2.5), False)]
)
def test_test_overturns_the_verdict_only_if_its_whole_interval_misses(config, interval, is_miss):
    violations = check_test_interval(interval, replace(config.goal, max_drop=1.0))
    assert ["3.00 to 6.30 points" in violation for violation in violations] == [True] * is_miss
