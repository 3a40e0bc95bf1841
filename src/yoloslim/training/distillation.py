"""The task's loss, plus weighted distances to a teacher."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from yoloslim.config import TeachingConfig
from yoloslim.tasks import distillation_losses
from yoloslim.tasks.batch import Batch
from yoloslim.tasks.box_maps import flatten_cells
from yoloslim.tasks.distillation_terms import DistillationInputs, Pair
from yoloslim.tasks.registry import get_task
from yoloslim.training.hardware import mixed_precision
from yoloslim.training.objectives import Objective
from yoloslim.ultra.loss import LabelAssignment
from yoloslim.ultra.network import Network, split_levels
from yoloslim.ultra.teacher import FeatureKey, Teacher, find_feature_layers, find_nearest_feature


def build_distillation_loss(
    student: Network,
    teacher: Network,
    settings: TeachingConfig,
    images: Tensor,
    quantised: nn.Module | None = None,
) -> Objective:
    """Return the configured objective. A quantised model is distilled at its outputs only."""
    layers = find_feature_layers(student)
    feature_keys = {
        name: [
            find_nearest_feature(layers, feature_key)
            for feature_key in term.feature_keys(settings, student)
        ]
        for name, term in get_task(student).distillation_terms.items()
        if getattr(settings, name)
        and (quantised is None or not term.feature_keys(settings, student))
    }
    if not feature_keys:
        return Objective(student, quantised)
    return Distillation(student, teacher, settings, feature_keys, images, quantised)


class Distillation(Objective):
    def __init__(
        self,
        student: Network,
        teacher: Network,
        settings: TeachingConfig,
        terms: dict[str, list[FeatureKey]],
        images: Tensor,
        quantised: nn.Module | None,
    ) -> None:
        """`images` are typical inputs, on which the projections get their first weights."""
        super().__init__(student, quantised)
        self.settings, self.terms = settings, terms
        layers = find_feature_layers(student)
        self.layers = {
            feature_key: layers[feature_key]
            for feature_keys in terms.values()
            for feature_key in feature_keys
        }
        self.teacher = Teacher(
            teacher,
            student.strides,
            self.layers,
            boxes=any(self.task.distillation_terms[name].reads_boxes for name in terms),
            scores=settings.min_confidence > 0
            or any(self.task.distillation_terms[name].reads_scores for name in terms),
        )
        self.adapters = nn.ModuleList()
        if self.layers:
            with torch.no_grad():
                body, (features, _, _) = student.eval().body(images), self.teacher(images)
            kept_channels = student.kept if settings.teacher is None else {}
            for feature_key, layer in self.layers.items():
                self.adapters.append(
                    FeatureAdapter(body[layer], features[feature_key], kept_channels.get(layer))
                )

    def forward(self, batch: Batch) -> Tensor:
        body, maps = self.run(batch.images)
        total, assigned = self.task_loss(split_levels(maps), batch.targets, batch.ignored)
        with torch.no_grad(), mixed_precision(batch.images.device):
            features, boxes, scores = self.teacher(batch.images)
        confident: slice | Tensor = slice(None)
        if self.settings.min_confidence:
            confident = flatten_cells(scores).amax((1, 2)).sigmoid() >= self.settings.min_confidence
            if not confident.any():
                return total

        def select_confident(tensors: list[Tensor]) -> list[Tensor]:
            return [tensor[confident] for tensor in tensors]

        student_levels = split_levels(maps)[: len(self.network.strides)]  # not the spare head's
        inputs = DistillationInputs(
            self.settings,
            (select_confident([level.boxes for level in student_levels]), select_confident(boxes)),
            (
                select_confident([level.scores for level in student_levels]),
                select_confident(scores),
            ),
            LabelAssignment(*select_confident(list(assigned))),
        )
        pairs = {
            feature_key: adapter(
                body[layer][confident].float(), features[feature_key][confident].float()
            )
            for (feature_key, layer), adapter in zip(
                self.layers.items(), self.adapters, strict=True
            )
        }
        for name, feature_keys in self.terms.items():
            distance = self.task.distillation_terms[name].loss(
                inputs, [pairs[feature_key] for feature_key in feature_keys]
            )
            total = total + getattr(self.settings, name) * distance
        return total


class FeatureAdapter(nn.Module):
    """Maps a student's feature and its teacher's to one shape.

    A pruned student is compared with the teacher's `kept_channels`. Any other is projected to the
    teacher's width by a learned 1x1 convolution, initialised by least squares.
    """

    def __init__(self, student: Tensor, teacher: Tensor, kept_channels: list[int] | None) -> None:
        super().__init__()
        self.kept = slice(None) if kept_channels is None else kept_channels
        self.project: nn.Module = nn.Identity()
        if kept_channels is None:
            x, y = (
                flatten_cells([m]).flatten(0, 1) for m in (student, _resize_like(teacher, student))
            )
            gram = (x.T @ x).double()
            gram += (1e-3 * gram.diagonal().mean() + distillation_losses.EPS) * torch.eye(len(gram))
            self.project = nn.Conv2d(x.shape[1], y.shape[1], 1, bias=False)
            fitted = torch.linalg.solve(gram, (x.T @ y).double()).T.float()
            self.project.weight = nn.Parameter(fitted[:, :, None, None].contiguous())

    def forward(self, student: Tensor, teacher: Tensor) -> Pair:
        return self.project(student), _resize_like(teacher[:, self.kept], student)


def _resize_like(maps: Tensor, like: Tensor) -> Tensor:
    if maps.shape[2:] == like.shape[2:]:
        return maps
    return functional.interpolate(maps, like.shape[2:], mode="bilinear")
