import typing
from dataclasses import replace

import pytest
import torch
from helpers import CPU

from yoloslim.config import SensitivityConfig
from yoloslim.pruning.criteria import CRITERIA, compute_taylor_scores
from yoloslim.training.objectives import SparsityObjective
from yoloslim.training.trainer import Trainer
from yoloslim.ultra.loss import DetectionLoss
from yoloslim.ultra.network import split_levels


def test_every_criterion_can_be_configured():
    assert set(typing.get_args(SensitivityConfig.__annotations__["criterion"])) == set(CRITERIA)


def test_taylor_scores_are_the_slope_of_the_detection_loss(make_network, make_batch_builder):
    network = make_network()
    batches = [make_batch_builder(network).build_batch(number, 4) for number in range(2)]
    # The loss holds its targets constant, so the slope is taken through a gate and not by steps.
    gate = torch.ones(64, requires_grad=True)
    hook = network.model[2].bn.register_forward_hook(lambda *call: call[2] * gate.view(-1, 1, 1))
    loss = DetectionLoss(network)
    slopes = [
        torch.autograd.grad(loss(split_levels(network(b.images)), b.targets)[0], gate)[0]
        for b in batches
    ]
    hook.remove()
    scores = compute_taylor_scores(network, batches, CPU)["model.2"]
    assert scores.min() > 0
    torch.testing.assert_close(scores, slopes[0].abs() + slopes[1].abs(), rtol=1e-3, atol=1e-5)


@pytest.mark.parametrize(
    ("criterion", "expected"),
    [("magnitude", [3, 12, 6]), ("lamp", [9 / 189, 1, 36 / 180]), ("bn_scale", [1, 2, 0.5])],
)
def test_weight_criteria_match_directly_computed_values(make_network, criterion, expected):
    network = make_network()
    stem = network.model[0]
    with torch.no_grad():
        stem.conv.weight.zero_()
        stem.conv.weight[:3, 0, 0, 0] = torch.tensor([3.0, 6, -12])
        stem.bn.weight[:3] = torch.tensor([1, -2, 0.5])
        stem.bn.running_var.fill_(1 - stem.bn.eps)
    assert CRITERIA[criterion](network, [], CPU)["model.0"][:3].tolist() == pytest.approx(expected)


def test_sparsity_training_shrinks_the_scales_even_as_val_falls(
    make_network, make_batch_builder, config, tmp_path
):
    network, falling = make_network(), iter([0.9, 0.1])
    before = network.model[2].bn.weight.clone()
    schedule = replace(config.sensitivity.sparsity.schedule, steps=3, batch=2)
    trainer = Trainer(
        make_batch_builder(network), lambda _: next(falling), CPU, 1, tmp_path / "x", False
    )
    trainer.train(SparsityObjective(network, 100), schedule)
    assert (network.model[2].bn.weight < before).all()
