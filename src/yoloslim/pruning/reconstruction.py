"""Layer reconstruction: refit each convolution to the parent's outputs by least squares."""

import math
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from yoloslim.tasks.batch import Batch, BatchSource
from yoloslim.ultra.blocks import (
    fold_parameters,
    get_conv,
    is_conv_block,
    list_convolutions,
    unfold_into,
)
from yoloslim.ultra.network import Network

RIDGE = 1e-3
"""The L2 penalty on changing a layer's weights, relative to the variance of its inputs."""


@dataclass(frozen=True)
class Origin:
    """The parent's layer, and the channels of it, that a pruned layer approximates."""

    layer: str
    channels: Tensor


@dataclass(frozen=True)
class SamplingConfig:
    """Limits on the input pixels, images and points that layer reconstruction samples."""

    pixels: int
    images: int
    points: int


FULL_SAMPLING = SamplingConfig(pixels=10_000_000, images=256, points=20_000)
TRIAL_SAMPLING = SamplingConfig(pixels=2_400_000, images=64, points=6_000)
"""Enough to compare one trial with another."""


class ReferenceActivations:
    """Each parent layer's pre-activation outputs, at points sampled from training images."""

    @torch.no_grad()
    def __init__(
        self, parent: Network, batch_builder: BatchSource, sampling: SamplingConfig = FULL_SAMPLING
    ) -> None:
        batch = batch_builder.build_batch(
            0, min(sampling.images, math.ceil(sampling.pixels / math.prod(batch_builder.shape)))
        )
        self.images = batch.images
        self.points = _sample_points(batch, sampling.points)
        self.outputs: dict[str, Tensor] = {}
        with ExitStack() as hooks:
            for name, layer in list_convolutions(parent).items():
                last = layer.bn if is_conv_block(layer) else layer
                hooks.enter_context(last.register_forward_hook(partial(self._record, name)))
            parent.eval()(self.images)

    def _record(self, name: str, _module: nn.Module, _inputs: Any, output: Tensor) -> None:
        image, row, column = _locate_cells(self.points, *output.shape[2:])
        self.outputs[name] = output[image, :, row, column]


@torch.no_grad()
def reconstruct_layers(
    child: Network, reference: ReferenceActivations, origins: Mapping[str, Origin]
) -> None:
    """Fit each of the child's layers to the parent's pre-activation outputs.

    Layers are fitted in one forward pass, so each compensates for the errors of those before it.
    A layer that is not in `origins` is fitted to all of the parent's layer of the same name.
    """

    def refit(name: str, layer: nn.Module, inputs: tuple[Tensor]) -> None:
        origin = origins.get(name)
        target = (
            reference.outputs[origin.layer][:, origin.channels]
            if origin
            else reference.outputs[name]
        )
        if fitted := _solve_ridge(
            layer, _extract_patches(get_conv(layer), inputs[0], reference.points), target
        ):
            unfold_into(layer, *fitted, inputs[0])

    with ExitStack() as hooks:
        for name, layer in list_convolutions(child).items():
            hooks.enter_context(layer.register_forward_pre_hook(partial(refit, name)))
        child.eval()(reference.images)


def _sample_points(batch: Batch, count: int) -> Tensor:
    """Return (count, 3) rows of image index, x and y. Objects are rare, so half lie on one."""
    generator = torch.Generator().manual_seed(0)
    points = torch.rand(count, 3, generator=generator)
    points[:, 0] = torch.arange(count) * len(batch.images) // count
    if len(batch.targets):
        object_points = points[::2]
        objects = batch.targets[
            torch.randint(len(batch.targets), (len(object_points),), generator=generator)
        ]
        object_points[:, 0] = objects[:, 0]
        object_points[:, 1:] = objects[:, 2:4] + (object_points[:, 1:] - 0.5) * objects[:, 4:]
    return points


def _locate_cells(points: Tensor, rows: int, columns: int) -> tuple[Tensor, Tensor, Tensor]:
    row = (points[:, 2] * rows).long().clamp(0, rows - 1)
    column = (points[:, 1] * columns).long().clamp(0, columns - 1)
    return points[:, 0].long(), row, column


def _extract_patches(conv: Any, x: Tensor, points: Tensor) -> Tensor:
    """Return the convolution's input patch at each point, as (groups, points, values)."""
    x = functional.pad(x, (conv.padding[1],) * 2 + (conv.padding[0],) * 2)
    for axis, (size, stride, dilation) in enumerate(
        zip(conv.kernel_size, conv.stride, conv.dilation, strict=True)
    ):
        x = x.unfold(2 + axis, dilation * (size - 1) + 1, stride)[..., ::dilation]
    image, row, column = _locate_cells(points, *x.shape[2:4])
    return x[image, :, row, column].reshape(len(points), conv.groups, -1).transpose(0, 1)


def _solve_ridge(layer: nn.Module, patches: Tensor, target: Tensor) -> tuple[Tensor, Tensor] | None:
    """The best weight and bias, or None if the layer already gives the target."""
    current_weight, bias = fold_parameters(layer)
    groups, count, values = patches.shape
    weight = current_weight.reshape(groups, -1, values).mT
    target = target.reshape(count, groups, -1).transpose(0, 1)
    error = target - patches @ weight - bias.view(groups, 1, -1)
    if error.norm() <= 1e-4 * target.norm():
        return None
    mean = patches.mean(1, keepdim=True)
    patches, error = patches - mean, error - error.mean(1, keepdim=True)
    gram = (patches.mT @ patches).double()
    diagonal = gram.diagonal(dim1=1, dim2=2)
    diagonal += RIDGE * diagonal.mean(1, keepdim=True) + 1e-6
    weight = weight + torch.linalg.solve(gram, (patches.mT @ error).double()).float()
    bias = target.mean(1, keepdim=True) - mean @ weight
    return weight.mT.reshape(current_weight.shape), bias.flatten()
