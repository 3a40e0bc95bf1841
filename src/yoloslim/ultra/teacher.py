"""A network truncated to the outputs that distillation needs, and its feature layers."""

import copy
from collections.abc import Collection
from typing import Literal, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from yoloslim.runtime.detect import PAD_VALUE
from yoloslim.runtime.errors import UserError
from yoloslim.ultra.blocks import fold_norms
from yoloslim.ultra.network import Network, round_up


class FeatureKey(NamedTuple):
    """A feature: the backbone's last output at a stride, or what the head reads there."""

    part: Literal["backbone", "neck"]
    stride: int


@torch.no_grad()
def find_feature_layers(network: Network) -> dict[FeatureKey, int]:
    side = 2 * network.multiple
    body = copy.deepcopy(network).cpu().eval().body(torch.zeros(1, 3, side, side))
    parts: dict[Literal["backbone", "neck"], Collection[int]] = {
        "backbone": range(len(network.backbone)),
        "neck": [source % len(body) for source in network.head.f],
    }
    return {
        FeatureKey(part, side // body[i].shape[3]): i
        for part, layers in parts.items()
        for i in layers
    }


def find_nearest_feature(feature_keys: Collection[FeatureKey], expected: FeatureKey) -> FeatureKey:
    candidates = [feature_key for feature_key in feature_keys if feature_key.part == expected.part]
    return min(candidates, key=lambda feature_key: abs(feature_key.stride - expected.stride))


class Teacher(nn.Module):
    """Frozen, with BatchNorm folded in. It stops at the last layer that is asked for."""

    def __init__(
        self,
        network: Network,
        strides: Collection[int],
        feature_keys: Collection[FeatureKey],
        boxes: bool,
        scores: bool,
    ) -> None:
        super().__init__()
        if (boxes or scores) and not set(strides) <= set(network.strides):
            raise UserError(
                f"teaching.teacher has levels at strides {list(network.strides)}, and the model "
                f"needs {list(strides)}"
            )
        available = find_feature_layers(network)
        self._layers = {
            feature_key: available[find_nearest_feature(available, feature_key)]
            for feature_key in feature_keys
        }
        self._levels = [network.strides.index(s) for s in strides] if boxes or scores else []
        self._sources = [
            available[FeatureKey("neck", network.strides[level])] for level in self._levels
        ]
        self._requested = boxes, scores
        self.network = network.copy_for_export()
        fold_norms(self.network)
        self.requires_grad_(False)

    def train(self, mode: bool = True) -> Teacher:
        return super().train(False)

    def forward(
        self, images: Tensor
    ) -> tuple[dict[FeatureKey, Tensor], list[Tensor], list[Tensor]]:
        """Return the requested features, box maps and score maps."""
        height, width = images.shape[2:]
        # The teacher may have a coarser level than the student.
        rows, columns = round_up((height, width), self.network.multiple)
        if (rows, columns) != (height, width):
            images = functional.pad(
                images, (0, columns - width, 0, rows - height), value=PAD_VALUE / 255
            )
        body = [
            maps[:, :, : maps.shape[2] * height // rows, : maps.shape[3] * width // columns]
            for maps in self.network.body(images, 1 + max([*self._layers.values(), *self._sources]))
        ]
        boxes, scores = (
            [
                branches[level](body[source])
                for level, source in zip(self._levels, self._sources, strict=True)
                if is_requested
            ]
            for branches, is_requested in zip(self.network.heads[0], self._requested, strict=True)
        )
        return (
            {feature_key: body[layer] for feature_key, layer in self._layers.items()},
            boxes,
            scores,
        )
