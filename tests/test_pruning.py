import copy
import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from helpers import CPU, random_scores, widths
from tiers import mark_e2e

from yoloslim.pruning.allocation import (
    Budget,
    align_width,
    allocate_by_budget,
    allocate_by_ratio,
    allocate_by_region,
)
from yoloslim.pruning.channels import prune_channels
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import SamplingConfig
from yoloslim.runtime.detect import Detector
from yoloslim.targets.bundle import Exporter
from yoloslim.tasks.torch_runner import TorchRunner
from yoloslim.training.distillation import build_distillation_loss
from yoloslim.training.trainer import Trainer
from yoloslim.ultra.blocks import list_unknown_modules
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import load_network

VARIANTS = ["yolov8n", "yolo11n", "yolo26n", "yolo11s", "yolov8n-p2", "yolo26n-p6"]
FOREIGN = ["yolov8n-ghost", "yolo12n"]


class Shuffle(torch.nn.Module):
    """Has no weights, and depends on its width."""

    def forward(self, x):
        return x.unflatten(1, (8, 8)).transpose(1, 2).flatten(1, 2)


def assert_removing_equals_zeroing(parent, batch_builder, seed):
    def random_widths(units, _layers):
        rng = random.Random(seed)
        return [align_width(unit.width, rng.uniform(0.05, 1), unit.step) for unit in units]

    torch.manual_seed(seed)
    child = copy.deepcopy(parent)
    kept_channels = prune_channels(child, random_scores(parent), random_widths, align=8)
    assert child.params() < parent.params()
    with torch.no_grad():
        for name, width in widths(parent).items():
            bn = parent.get_submodule(name).bn
            removed = ~torch.isin(torch.arange(width), kept_channels[name])
            bn.weight[removed] = bn.bias[removed] = 0
            assert len(kept_channels[name]) % 8 == 0 or len(kept_channels[name]) == width
        images = batch_builder.build_batch(1, 2).images
        torch.testing.assert_close(child(images), parent(images), atol=1e-3, rtol=1e-3)
    return child


@pytest.mark.parametrize("seed", [0, *mark_e2e(1)])
@pytest.mark.parametrize("model", VARIANTS + FOREIGN)
def test_removing_channels_equals_zeroing_them(make_network, make_batch_builder, model, seed):
    parent = make_network(f"{model}.yaml")
    assert bool(list_unknown_modules(parent)) == (model in FOREIGN)
    assert_removing_equals_zeroing(parent, make_batch_builder(parent), seed)


def test_an_unknown_module_keeps_its_inputs(make_network, make_batch_builder):
    parent = make_network()
    parent.model[3].cv2 = torch.nn.Sequential(parent.model[3].cv2, Shuffle())
    assert list(list_unknown_modules(parent)) == ["model.3.cv2.1"]
    child = assert_removing_equals_zeroing(parent, make_batch_builder(parent), seed=0)
    assert widths(child)["model.3.cv2.0"] == 64


@pytest.mark.parametrize("ratio", [0, 0.5, *mark_e2e(0.9)])
@pytest.mark.parametrize("model", ["yolo11n", *mark_e2e("yolov8n", "yolo26n", "yolo11s")])
def test_prune_train_save_reload_export_and_run(
    make_network, make_batch_builder, config, dataset, tmp_path, model, ratio
):
    parent = make_network(f"{model}.yaml")
    batch_builder, frame = make_batch_builder(parent), dataset.val[1].read()
    pruner = Pruner(parent, random_scores(parent), make_batch_builder, 8)
    child = pruner.prune_network(
        ArchitectureEdits.unchanged(parent),
        allocate_by_ratio(ratio),
        SamplingConfig(10**6, 16, 1000),
    )
    if ratio:
        assert all(
            width < widths_before
            for width, widths_before in zip(
                widths(child).values(), widths(parent).values(), strict=True
            )
            if widths_before > 8
        )
    else:
        images = batch_builder.build_batch(1, 2).images
        torch.testing.assert_close(child(images), parent(images), atol=1e-4, rtol=0)

    before = copy.deepcopy(child.state_dict())
    schedule = replace(config.distill.schedule, steps=1, batch=4, lr=1e-4)
    objective = build_distillation_loss(
        child, parent, config.teaching, batch_builder.build_batch(0, 2).images
    )
    Trainer(batch_builder, lambda _: 0, CPU, 1, tmp_path / "resume.pt").train(objective, schedule)
    child.save(tmp_path / "model.pt")
    loaded = load_network(tmp_path / "model.pt")
    assert widths(loaded) == widths(child) and len(loaded.heads) == len(parent.heads)
    for name, after in loaded.named_parameters():
        if name.endswith("cv3.0.2.bias") or name == "model.0.conv.weight":
            assert not torch.equal(after, before[name]), name

    Exporter(loaded, config, dataset).write_bundle(tmp_path / "float")
    detector, runner = Detector(tmp_path / "float"), TorchRunner(child)
    detector(frame)
    runner.image[:] = detector.runner.image
    for exported, expected in zip(detector.runner(), runner(), strict=True):
        np.testing.assert_allclose(exported, expected, atol=1e-3 * np.abs(expected).max())


def test_the_lowest_scoring_channels_are_removed(make_network):
    network = make_network()
    scores = random_scores(network)
    kept_channels = prune_channels(network, scores, allocate_by_ratio(0.5), 8)
    assert set(kept_channels["model.2"].tolist()) == set(
        scores["model.2"].topk(32).indices.tolist()
    )


def test_attention_loses_its_weakest_whole_head(make_network):
    network = make_network("yolo11n.yaml")
    scores = random_scores(network)
    scores["model.10.m.0.attn.qkv"][128:] += 1
    kept_channels = prune_channels(network, scores, allocate_by_ratio(0.5), 8)
    assert kept_channels["model.10.m.0.attn.qkv"].tolist() == list(range(128, 256))
    assert network.model[10].m[0].attn.num_heads == 1


def budget(network, cost, fraction):
    return Budget(cost, fraction * sum(map(cost, describe_layers(network).values())))


@pytest.mark.parametrize("model", VARIANTS[:3])
def test_budgets_are_met_closely_and_spare_what_scores_high(make_network, model):
    network = make_network(f"{model}.yaml")
    scores, macs = random_scores(network), network.macs()
    assert sum(layer.macs for layer in describe_layers(network).values()) == macs
    scores["model.3"] += 100
    prune_channels(network, scores, allocate_by_budget([budget(network, lambda x: x.macs, 0.4)]), 8)
    assert 0.38 < network.macs() / macs <= 0.4
    assert widths(network)["model.3"] == 64
    params = network.params()
    prune_channels(
        network,
        random_scores(network),
        allocate_by_budget([budget(network, lambda x: x.params, 0.7)]),
        8,
    )
    assert 0.65 < network.params() / params <= 0.701


def test_each_region_is_pruned_at_its_own_rate(make_network):
    network = make_network("yolov8n.yaml")
    rates = {"early": 0.25, "middle": 0.5, "late": 0.75, "neck": 0.125, "classes": 0.375}
    prune_channels(network, random_scores(network), allocate_by_region(rates), 8)
    names = [
        "model.1",
        "model.5",
        "model.7",
        "model.12.cv2",
        "model.22.cv3.0.0",
        "model.22.cv2.0.0",
    ]
    assert [widths(network)[name] for name in names] == [24, 64, 64, 112, 40, 64]


def test_regions_rise_together_to_a_budget_but_the_early_one_stops(make_network):
    network = make_network("yolo11s.yaml")
    before, macs = describe_layers(network), network.macs()
    rates = {"early": 0.15, "middle": 0.2, "late": 0.25, "neck": 0.35, "classes": 0.08}
    allocation = allocate_by_region(rates, 0.18, [budget(network, lambda x: x.macs, 0.5)])
    prune_channels(network, random_scores(network), allocation, 8)
    lost = {
        name: 1 - x.outputs / before[name].outputs for name, x in describe_layers(network).items()
    }
    assert 0.45 < network.macs() / macs <= 0.5
    assert 0 < max(lost[name] for name in lost if before[name].region == "early") <= 0.18
    assert lost["model.13.cv2"] > lost["model.7"] > 0.25 and lost["model.23.cv2.0.0"] == 0


def test_widths_are_aligned_and_never_vanish():
    assert [align_width(c, 0.6, 8) for c in (4, 8, 16, 64, 100)] == [4, 8, 8, 40, 64]
    assert align_width(100, 1, 8) == 100
