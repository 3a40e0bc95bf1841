"""Importance criteria. Each returns channel scores by conv block; the lowest are pruned first."""

from collections.abc import Callable, Iterable
from typing import Any

import torch
from torch import Tensor

from yoloslim.tasks.batch import Batch
from yoloslim.tasks.registry import get_task
from yoloslim.ultra.blocks import fold_parameters, list_conv_blocks
from yoloslim.ultra.network import Network, split_levels

Scores = dict[str, Tensor]
Criterion = Callable[[Network, Iterable[Batch], torch.device], Scores]


def compute_taylor_scores(
    network: Network, batches: Iterable[Batch], device: torch.device
) -> Scores:
    """The change in detection loss expected from zeroing a channel (Molchanov et al., 2019).

    Scaling a BatchNorm's weight and bias together scales the channel, so the derivative is
    `weight * d(weight) + bias * d(bias)`. Its absolute value is summed over the batches.
    """
    norms = {name: block.bn for name, block in list_conv_blocks(network).items()}
    scores = {name: torch.zeros(bn.num_features) for name, bn in norms.items()}
    loss = get_task(network).build_loss(network)
    network.eval().to(device)
    parameters = [parameter for bn in norms.values() for parameter in (bn.weight, bn.bias)]
    for batch in batches:
        batch = batch.to(device)
        value, _ = loss(split_levels(network(batch.images)), batch.targets, batch.ignored)
        gradients = torch.autograd.grad(value, parameters, materialize_grads=True)
        terms = [(p.detach() * g).cpu() for p, g in zip(parameters, gradients, strict=True)]
        for score, weight, bias in zip(scores.values(), terms[::2], terms[1::2], strict=True):
            score += (weight + bias).abs()
    network.cpu()
    return scores


def compute_magnitudes(block: Any) -> Tensor:
    """Return the L2 norm of each filter, with its BatchNorm folded in."""
    return fold_parameters(block)[0].flatten(1).norm(dim=1)


def compute_lamp_scores(block: Any) -> Tensor:
    """Squared magnitude, over the sum of those in the layer that are no smaller (Lee, 2021)."""
    squares, order = compute_magnitudes(block).square().sort(descending=True)
    return (squares / squares.cumsum(0).clamp(min=1e-30))[order.argsort()]


def _build_weight_criterion(score: Callable[[Any], Tensor]) -> Criterion:
    return lambda network, _batches, _device: {
        name: score(block).detach() for name, block in list_conv_blocks(network).items()
    }


CRITERIA: dict[str, Criterion] = {
    "taylor": compute_taylor_scores,
    "magnitude": _build_weight_criterion(compute_magnitudes),
    "lamp": _build_weight_criterion(compute_lamp_scores),
    "bn_scale": _build_weight_criterion(lambda block: block.bn.weight.abs()),
    "random": _build_weight_criterion(lambda block: torch.rand(block.bn.num_features)),
}
