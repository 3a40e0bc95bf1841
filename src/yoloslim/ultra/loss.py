"""Ultralytics' detection loss, on a `Network`'s outputs."""

from types import SimpleNamespace
from typing import Any, NamedTuple

import torch
from torch import Tensor
from ultralytics.utils import DEFAULT_CFG
from ultralytics.utils.loss import E2ELoss, v8DetectionLoss

from yoloslim.runtime.metrics.accuracy import ANY_CLASS
from yoloslim.ultra.network import Level, Network

IGNORED_LOGIT = -30.0
"""It replaces a score in an ignore region, and has no loss as background."""


class LabelAssignment(NamedTuple):
    """The labels that the loss assigned to cells, as images x cells, with the levels in order."""

    foreground: Tensor
    distances: Tensor
    """From the cell's centre to the left, top, right and bottom of its label, in cells."""


class DetectionLoss:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._losses: dict[torch.device, list[Any]] = {}

    def __call__(
        self, outputs: list[Level], targets: Tensor, ignored: Tensor | None = None
    ) -> tuple[Tensor, LabelAssignment]:
        """Return the mean loss over the images, and the first head's label assignment.

        `targets` has a row per object: image, class, and centre and size from 0 to 1. `ignored`
        has such a row per ignore region.
        """
        if ignored is not None and len(ignored):
            outputs = [_mask_ignored(level, targets, ignored) for level in outputs]
        labels = {"batch_idx": targets[:, 0], "cls": targets[:, 1], "bboxes": targets[:, 2:]}
        count = len(self._network.strides)
        heads = [outputs[start : start + count] for start in range(0, len(outputs), count)]
        results = [
            loss.get_assigned_targets_and_loss(_concatenate_levels(head), labels)
            for loss, head in zip(self._get_losses(targets.device), heads, strict=False)
        ]
        foreground, _, boxes, centres, strides = results[0][0]
        corners = boxes / strides
        distances = torch.cat([centres - corners[..., :2], corners[..., 2:] - centres], 2)
        total = torch.cat([terms for _, terms, _ in results]).sum()
        return total, LabelAssignment(foreground.bool(), distances)

    def _get_losses(self, device: torch.device) -> list[Any]:
        if device not in self._losses:
            # The loss takes only the gains, the head's sizes and the device from the model.
            model_stub = SimpleNamespace(
                args=DEFAULT_CFG,
                model=self._network.model,
                parameters=lambda: iter([torch.empty(0, device=device)]),
            )
            self._losses[device] = [v8DetectionLoss(model_stub), E2ELoss(model_stub).one2one]
        return self._losses[device]


def _mask_ignored(level: Level, targets: Tensor, ignored: Tensor) -> Level:
    """Take the class scores in ignore regions out of the loss, except at labelled objects."""
    scores = level.scores
    classes = torch.arange(scores.shape[1], device=scores.device)
    applies = (ignored[:, 1:2] == classes) | (ignored[:, 1:2] == ANY_CLASS)
    is_ignored = _rasterise(ignored, applies, scores, margin=0)
    # The assigner also takes the cells around an object that is smaller than one.
    is_object = _rasterise(targets, torch.ones_like(targets[:, :1]), scores, margin=1)
    return level._replace(scores=scores.masked_fill(is_ignored & ~is_object, IGNORED_LOGIT))


def _rasterise(boxes: Tensor, channels: Tensor, scores: Tensor, margin: int) -> Tensor:
    """Mark the cells whose centres are within `margin` cells of a box, in that box's `channels`."""
    image_count, _, rows, columns = scores.shape

    def find_inside(count: int, centres: Tensor, sizes: Tensor) -> Tensor:
        cells = torch.arange(count, device=scores.device) + 0.5
        return ((cells - count * centres).abs() <= count * sizes / 2 + margin).float()

    x, y, width, height = boxes[:, 2:].split(1, 1)
    masks = find_inside(rows, y, height)[:, :, None] * find_inside(columns, x, width)[:, None]
    in_image = boxes[:, :1] == torch.arange(image_count, device=scores.device)
    return (
        torch.einsum("nic,nyx->icyx", in_image[:, :, None] * channels[:, None].float(), masks) > 0
    )


def _concatenate_levels(head: list[Level]) -> dict[str, object]:
    return {
        "boxes": torch.cat([level.boxes.flatten(2) for level in head], 2),
        "scores": torch.cat([level.scores.flatten(2) for level in head], 2),
        "feats": [level.scores for level in head],  # read for their sizes only
    }
