from dataclasses import replace

import numpy as np
import pytest
from commands import fresh, run_recipe, summary_in
from helpers import random_scores

from yoloslim.evaluation.breakdown import compare_by_class, compare_by_size, crop_lost_objects
from yoloslim.evaluation.result import EvaluationResult, bootstrap_changes
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.reporting.plots import PlotPoint, find_pareto_front
from yoloslim.runtime.metrics.accuracy import Recall, compute_coco_map
from yoloslim.search.candidates import PruningGenerator, SizeGoal, generate_candidates
from yoloslim.search.scheduler import Candidate, TrialResult, filter_by_limits, search_candidates

TIME_FRACTIONS = [0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.7, 1]
CANDIDATES = [
    Candidate(s, "", 10 * s, 0, 0, int(s * 1e7), 30.0 * (s < 1), s == 1) for s in TIME_FRACTIONS
]


def search(config, drop, candidates=CANDIDATES, **settings):
    """`drop` gives the points that a time fraction loses after a kind of training."""
    trials = []

    def run_trial(candidate, training):
        trials.append((candidate.share, training))
        lost = 0 if candidate.share == 1 else drop(candidate.share, training)
        return TrialResult(candidate, training, 0, 0, lost, lost - 1, ["loses"] * (lost > 1))

    best = search_candidates(
        candidates, 1.0, replace(config.search, **{"hope": 1.5, **settings}), run_trial
    )
    assert len(set(trials)) == len(trials)
    return best, trials


@pytest.mark.parametrize("fastest", TIME_FRACTIONS[:-1])
def test_one_full_training_finds_the_fastest_when_short_ones_rank_well(config, fastest):
    def drop(fraction, training):
        return (0.5 if fraction >= fastest else 2) + {"none": 20, "short": 1, "full": 0}[training]

    best, trials = search(config, drop)
    assert (best.rung.share, best.training) == (fastest, "full")
    assert [training for _, training in trials].count("full") == 1


@pytest.mark.parametrize(("gain", "trained"), [(0.5, [0.2, 0.3]), (3.5, [0.2, 0.1])])
def test_the_gain_of_one_full_training_selects_the_next_candidate(config, gain, trained):
    short = {0.1: 4.4, 0.15: 3.5, 0.2: 2.4, 0.25: 1.8, 0.3: 1.4, 0.4: 1.2, 0.5: 1.1, 0.7: 0}
    best, trials = search(config, lambda fraction, kind: short[fraction] - gain * (kind == "full"))
    assert [fraction for fraction, kind in trials if kind == "full"] == trained
    assert best.rung.share == trained[-1] and not best.misses


def test_when_the_steps_are_spent_a_candidate_that_needs_none_is_taken(config):
    best, trials = search(config, lambda fraction, kind: 0.5 if fraction == 0.7 else 2, attempts=1)
    assert (best.rung.share, best.training) == (0.7, "none")
    assert sum(kind != "none" for _, kind in trials) <= config.search.trials + 1
    best, trials = search(config, lambda *_: 9)
    assert best.rung.is_baseline and trials[-2:] == [(0.7, "full"), (1, "none")]
    assert search(config, None, CANDIDATES[-1:])[1] == [(1, "none")]


@pytest.mark.parametrize(("proved_from", "expected"), [(0.4, 0.4), (1, 0.2), (2, 0.2)])
def test_a_proved_candidate_is_preferred_to_a_faster_inconclusive_one(
    config, proved_from, expected
):
    def run_trial(candidate, training):
        drop = 0.9 if candidate.share >= 0.2 else 9
        is_proved = candidate.share >= proved_from
        shortfall = drop - 1 + 0.5 * (not is_proved and proved_from < 1)
        inconclusive_reasons = [] if is_proved else ["unproved"]
        return TrialResult(
            candidate,
            training,
            0,
            0,
            drop,
            shortfall,
            ["loses"] * (drop > 1),
            inconclusive_reasons=inconclusive_reasons,
        )

    assert search_candidates(CANDIDATES, 1.0, config.search, run_trial).rung.share == expected


def test_an_impossible_goal_gives_the_closest_that_is_fast_enough(config):
    candidates = filter_by_limits(CANDIDATES, latency_ms=2.6, size_mb=None)
    best, _ = search(config, lambda fraction, kind: 1 / fraction + (kind != "full"), candidates)
    assert (best.rung.share, best.training, best.misses) == (0.25, "full", ["loses"])
    assert (
        filter_by_limits(CANDIDATES, 2.6, 1.6) == CANDIDATES[:2]
        and filter_by_limits(CANDIDATES, 0.1, 0.1) == CANDIDATES
    )


def make_evaluation(samples, seed, noise, skip=None):
    rng, images = np.random.default_rng(seed), []
    for sample in samples:
        rows = [
            [*(box[:4] + rng.normal(0, noise, 4)), rng.random(), box.label]
            for box in sample.boxes
            if box.label != skip
        ]
        rows = sorted([*rows, [1, 1, 9, 9, rng.random(), 0]], key=lambda row: -row[4])
        images.append((np.array(rows), sample.truth))
    rows = ((s, boxes, boxes) for s, (boxes, _) in zip(samples, images, strict=True))
    return images, EvaluationResult.from_detections(rows)


def test_the_bootstrap_equals_scoring_redrawn_images_and_is_paired(dataset):
    (old, before), (new, after) = (make_evaluation(dataset.val, 0, noise) for noise in (0.8, 1.0))
    draws = np.random.default_rng(1).integers(len(old), size=(60, len(old)))
    counts = np.bincount(draws[0], minlength=len(old))
    assert vars(after.ranking.accuracy(counts)) == pytest.approx(
        vars(compute_coco_map(new[n] for n in draws[0]))
    )
    slowly = [
        [100 * compute_coco_map(side[n] for n in draw).map50_95 for draw in draws]
        for side in (new, old)
    ]
    changes = bootstrap_changes(before, after)
    assert changes.std() == pytest.approx(np.subtract(*slowly).std(), rel=0.3)
    assert changes.mean() < -1 and changes.std() < 0.7 * np.std(slowly[0])
    assert not bootstrap_changes(before, before).any()


def test_a_lost_class_shows_in_the_breakdown_and_the_pictures(dataset):
    (_, before), (_, after) = (
        make_evaluation(dataset.val, 0, 0),
        make_evaluation(dataset.val, 0, 0, skip=1),
    )
    pits = sum(box.label == 1 for sample in dataset.val for box in sample.boxes)
    _, pit, rust = compare_by_class(before, after, dataset.classes)
    assert (pit.before, pit.after, pit.map_after) == (Recall(pits, pits), Recall(0, pits), 0)
    assert rust.map_after == pytest.approx(1)
    assert (
        sum(size.before.found - size.after.found for size in compare_by_size(before, after)) == pits
    )
    lost = list(crop_lost_objects(before, after, dataset.val, dataset.classes))
    assert len(lost) == 12 and all(picture.caption.startswith("pit in ") for picture in lost)


def test_the_pareto_front_has_only_files_that_none_beats():
    rows = [(5, 0.8), (2, 0.7), (2, 0.6), (3, 0.65), (9, 0.8)]
    raw_boxes = [PlotPoint("", "candidate", *row) for row in rows] + [
        PlotPoint("", "predicted", 1, 0.9)
    ]
    assert [raw_box[2:] for raw_box in find_pareto_front(raw_boxes)] == [(2, 0.7), (5, 0.8)]


def test_the_search_ships_what_it_tried_and_follows_the_goal(demo, tmp_path):
    settings = ["effort=0.02", "search.ladder=[0.3,0.6]", "sensitivity.trial_images=16"]
    settings += ["prune.remove=[]", "prune.shape=[160,160]", "goal.max_small_drop=100"]
    settings += ["goal.max_class_drop=100", "qat.sensitivity_images=0"]
    settings += ["goal.max_precision_drop=100", "goal.max_zoom_drop=100"]
    latest = run_recipe(demo, tmp_path, *settings, "goal.max_drop=30")
    loose = summary_in(latest)
    [chosen] = [item for item in loose["candidates"] if item["chosen"]]
    assert not chosen["misses"] and loose["ship"]["macs"] == chosen["rung"]["macs"]
    assert loose["ship"]["macs"] < loose["baseline"]["macs"]
    [int8] = [file for file in loose["measurements"] if file["name"] == "int8"]
    assert int8["val"]["map50_95"] == chosen["map50_95"] and 0 < int8["error"] < 5

    run_recipe(demo, tmp_path, *settings, "goal.max_drop=0", "goal.latency_ms=0.001")
    strict = summary_in(latest)
    assert "distill" in fresh(strict) and "prune" not in fresh(strict)
    assert strict["verdict"] == "not_met" and strict["ship"]["macs"] > loose["ship"]["macs"]
    page = (latest / "reports/report.html").read_text()
    assert "goal.latency_ms is 0.001" in page and "Also tried: prune.latency=0." in page


def test_a_size_goal_narrows_every_candidate_but_the_baseline(make_network, make_batch_builder):
    parent, by_macs = make_network(), LatencyModel({"spatial_macs": 1, "pointwise_macs": 1})
    pruner, edits = (
        Pruner(parent, random_scores(parent), make_batch_builder, 8),
        ArchitectureEdits.unchanged(parent),
    )
    size = SizeGoal(limit=150_000, per_param=1, overhead=50_000)
    built = generate_candidates(
        PruningGenerator(pruner, lambda _: edits),
        parent,
        [0.8, 0.9, 1],
        by_macs,
        size,
        lambda _: 0.5,
    )
    first, *_, last = (candidate for candidate, _ in built)
    assert 80_000 < first.params <= 100_000 < first.predicted_bytes <= 150_000
    assert last.is_baseline and last.params == parent.params() and last.predicted_bytes > 150_000
