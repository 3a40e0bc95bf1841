"""Each distance, against a value computed independently."""

import numpy as np
import pytest
import torch
from scipy.special import softmax
from scipy.stats import entropy
from torch.distributions import Bernoulli, Categorical, kl_divergence
from torchvision.ops import box_iou

from yoloslim.config import IouWeights
from yoloslim.tasks import distillation_losses


def make_random_pair(*shape):
    return torch.randn(2, *shape, generator=torch.Generator().manual_seed(0))


def test_fsp_is_twice_the_cosine_distance_of_each_images_gram_matrix():
    student, teacher = make_random_pair(3, 5, 4, 6)
    expected = []
    for maps in zip(student.numpy(), teacher.numpy(), strict=True):
        a, b = (np.array([(channel * other).sum() for channel in m for other in m]) for m in maps)
        expected.append(2 - 2 * a @ b / np.linalg.norm(a) / np.linalg.norm(b))
    assert distillation_losses.fsp_loss(student, teacher).tolist() == pytest.approx(
        expected, rel=1e-4
    )


def test_channel_wise_is_the_spatial_kl_divergence():
    student, teacher = make_random_pair(3, 5, 4, 6)
    p, q = (softmax(maps.numpy().reshape(3, 5, 24) / 2, 2) for maps in (teacher, student))
    expected = 4 * entropy(p, q, axis=2).mean(1)
    np.testing.assert_allclose(
        distillation_losses.channel_wise_loss(student, teacher, 2), expected, rtol=1e-4
    )


def test_feature_l2_is_relative_to_the_teacher():
    teacher = 7 * make_random_pair(2, 5, 4, 6)[0]
    student = teacher * torch.tensor([0.5, 3]).view(2, 1, 1, 1)
    assert distillation_losses.feature_loss(student, teacher).tolist() == pytest.approx(
        [0.25, 4], rel=1e-4
    )


@pytest.mark.parametrize("temperature", [1, 3])
def test_scores_diverge_as_independent_bernoulli_variables(temperature):
    student, teacher = make_random_pair(5, 7)
    distributions = (Bernoulli(logits=logits / temperature) for logits in (teacher, student))
    expected = temperature**2 * kl_divergence(*distributions)
    torch.testing.assert_close(
        distillation_losses.score_divergence(student, teacher, temperature), expected
    )


def test_boxes_diverge_by_their_bins_or_else_by_their_distances():
    student, teacher = make_random_pair(5, 64)
    sides = [Categorical(logits=boxes.view(5, 4, 16)) for boxes in (teacher, student)]
    expected = kl_divergence(*sides).mean(1)
    torch.testing.assert_close(distillation_losses.box_divergence(student, teacher), expected)
    distances, binned = torch.tensor([[1.0, 2, 3, 4]]), 99 * torch.eye(16)[[2, 2, 3, 1]].view(1, 64)
    assert distillation_losses.box_divergence(distances, torch.tensor([[2.0, 2, 3, 1]])) == 1
    assert distillation_losses.box_divergence(distances, binned) == 1


def test_box_l1_is_weighted_by_each_cells_own_iou_and_the_weight_has_no_gradient():
    student, teacher, labels = 1 + 3 * torch.rand(
        3, 40, 4, generator=torch.Generator().manual_seed(0)
    )
    corners = torch.tensor([-1, -1, 1, 1])
    iou = box_iou(student * corners, labels * corners).diagonal()
    weights = torch.tensor([2.0 if overlap > 0.5 else 0.5 for overlap in iou])
    assert set(weights.tolist()) == {2, 0.5}
    actual = distillation_losses.box_l1_loss(
        student.requires_grad_(), teacher, labels, IouWeights(0.5, 2, 0.5)
    )
    torch.testing.assert_close(actual, weights * (student - teacher).abs().sum(1) / 4)
    actual.sum().backward()
    torch.testing.assert_close(student.grad, weights[:, None] * (student - teacher).sign() / 4)
