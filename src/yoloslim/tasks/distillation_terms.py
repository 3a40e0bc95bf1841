"""The detection task's distillation terms. Each has a weight of its name in `teaching`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from yoloslim.config import TeachingConfig
from yoloslim.tasks import distillation_losses
from yoloslim.tasks.box_maps import decode_distances, flatten_cells
from yoloslim.ultra.loss import LabelAssignment
from yoloslim.ultra.network import Network
from yoloslim.ultra.teacher import FeatureKey

MIN_BOX_CONFIDENCE = 0.01
"""Boxes mean nothing where the teacher's score is under this, which is nearly every cell."""


Pair = tuple[Tensor, Tensor]
"""The student's, then the teacher's."""


@dataclass(frozen=True)
class DistillationInputs:
    """The images of a batch on which the teacher's confidence is high enough."""

    settings: TeachingConfig
    box_maps: tuple[list[Tensor], list[Tensor]]
    score_maps: tuple[list[Tensor], list[Tensor]]
    assigned: LabelAssignment

    @cached_property
    def boxes(self) -> list[Tensor]:
        return [flatten_cells(maps) for maps in self.box_maps]

    @cached_property
    def scores(self) -> list[Tensor]:
        return [flatten_cells(maps) for maps in self.score_maps]

    @cached_property
    def confidence(self) -> Tensor:
        return self.scores[1].amax(2).sigmoid()


@dataclass(frozen=True)
class DistillationTerm:
    loss: Callable[[DistillationInputs, list[Pair]], Tensor]
    """Its second argument has the features at `feature_keys`."""
    feature_keys: Callable[[TeachingConfig, Network], list[FeatureKey]] = (
        lambda _settings, _student: []
    )
    reads_boxes: bool = False
    reads_scores: bool = False


def _compute_score_loss(inputs: DistillationInputs, _features: list[Pair]) -> Tensor:
    student, teacher = inputs.scores
    losses = distillation_losses.score_divergence(student, teacher, inputs.settings.temperature)
    return losses.sum() / inputs.confidence.sum().clamp(min=1)


def _compute_box_loss(inputs: DistillationInputs, _features: list[Pair]) -> Tensor:
    is_confident = inputs.confidence > MIN_BOX_CONFIDENCE
    losses = distillation_losses.box_divergence(*(boxes[is_confident] for boxes in inputs.boxes))
    return (losses * inputs.confidence[is_confident]).sum() / inputs.confidence.sum().clamp(min=1)


def _compute_box_l1_loss(inputs: DistillationInputs, _features: list[Pair]) -> Tensor:
    foreground, labels = inputs.assigned
    student, teacher = (decode_distances(boxes[foreground]) for boxes in inputs.boxes)
    losses = distillation_losses.box_l1_loss(
        student, teacher, labels[foreground], inputs.settings.box_l1_weights
    )
    return losses.sum() / max(len(losses), 1)


def _compute_fsp_loss(_inputs: DistillationInputs, features: list[Pair]) -> Tensor:
    return torch.cat([distillation_losses.fsp_loss(*pair) for pair in features]).mean()


def _compute_channel_wise_loss(inputs: DistillationInputs, features: list[Pair]) -> Tensor:
    temperature = inputs.settings.channel_temperature
    return torch.cat(
        [distillation_losses.channel_wise_loss(*pair, temperature) for pair in features]
    ).mean()


def _compute_feature_loss(_inputs: DistillationInputs, features: list[Pair]) -> Tensor:
    return torch.cat([distillation_losses.feature_loss(*pair) for pair in features]).mean()


def _list_head_inputs(_settings: TeachingConfig, student: Network) -> list[FeatureKey]:
    return [FeatureKey("neck", stride) for stride in student.strides]


TERMS = {
    "scores": DistillationTerm(_compute_score_loss, reads_scores=True),
    "boxes": DistillationTerm(_compute_box_loss, reads_boxes=True, reads_scores=True),
    "box_l1": DistillationTerm(_compute_box_l1_loss, reads_boxes=True),
    "fsp_backbone": DistillationTerm(
        _compute_fsp_loss, lambda settings, _: [FeatureKey("backbone", settings.backbone_stride)]
    ),
    "fsp_neck": DistillationTerm(
        _compute_fsp_loss, lambda settings, _: [FeatureKey("neck", settings.neck_stride)]
    ),
    "channel_wise": DistillationTerm(_compute_channel_wise_loss, _list_head_inputs),
    "features": DistillationTerm(_compute_feature_loss, _list_head_inputs),
}
