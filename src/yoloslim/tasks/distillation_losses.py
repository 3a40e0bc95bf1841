"""Distances between a student and its teacher. Each gives a value for every image or cell."""

import torch
from torch import Tensor
from torch.nn import functional

from yoloslim.config import IouWeights
from yoloslim.tasks.box_maps import decode_distances

EPS = 1e-6


def fsp_loss(student: Tensor, teacher: Tensor) -> Tensor:
    """For each image, the squared distance between the features' unit-norm Gram matrices."""

    def compute_gram(maps: Tensor) -> Tensor:
        rows = maps.flatten(2)
        product = rows @ rows.mT
        return product / (torch.linalg.matrix_norm(product, keepdim=True) + EPS)

    return (compute_gram(student) - compute_gram(teacher)).square().sum((1, 2))


def channel_wise_loss(student: Tensor, teacher: Tensor, temperature: float) -> Tensor:
    """For each image, the mean over channels of the spatial KL divergence (Shu et al., 2021)."""
    student_log_p, teacher_log_p = (
        (maps.flatten(2) / temperature).log_softmax(2) for maps in (student, teacher)
    )
    divergence = functional.kl_div(student_log_p, teacher_log_p, reduction="none", log_target=True)
    return temperature**2 * divergence.sum(2).mean(1)


def feature_loss(student: Tensor, teacher: Tensor) -> Tensor:
    """For each image, the mean squared error divided by the teacher's mean square."""
    return (student - teacher).square().mean((1, 2, 3)) / (teacher.square().mean((1, 2, 3)) + EPS)


def score_divergence(student: Tensor, teacher: Tensor, temperature: float = 1.0) -> Tensor:
    """KL divergence for each logit. Classes are independent sigmoids, so it is binary."""
    student, teacher = student / temperature, teacher / temperature
    target = teacher.sigmoid()
    cross_entropy, teacher_entropy = (
        functional.binary_cross_entropy_with_logits(logits, target, reduction="none")
        for logits in (student, teacher)
    )
    return temperature**2 * (cross_entropy - teacher_entropy)


def box_divergence(student: Tensor, teacher: Tensor) -> Tensor:
    """For each cell, the mean over the box's sides: KL between bins, or L1 without common bins."""
    if not student.shape[1] == teacher.shape[1] > 4:
        return (decode_distances(student) - decode_distances(teacher)).abs().mean(1)
    student_log_p, teacher_log_p = (
        boxes.unflatten(1, (4, -1)).log_softmax(2) for boxes in (student, teacher)
    )
    return (
        functional.kl_div(student_log_p, teacher_log_p, reduction="none", log_target=True)
        .sum(2)
        .mean(1)
    )


def box_l1_loss(student: Tensor, teacher: Tensor, labels: Tensor, weights: IouWeights) -> Tensor:
    """For each cell, L1 to the teacher's box, weighted by the student's IoU with its label.

    All three are distances from the cell's centre to the box's sides.
    """

    def compute_area(sides: Tensor) -> Tensor:
        return (sides[:, :2] + sides[:, 2:]).clamp(min=0).prod(1)

    intersection = compute_area(torch.minimum(student, labels))
    iou = intersection / (compute_area(student) + compute_area(labels) - intersection + EPS)
    weight = torch.where(iou > weights.iou, weights.above, weights.below)
    return weight * (student - teacher).abs().mean(1)
