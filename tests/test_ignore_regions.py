"""Crowds and difficult objects, from the label files to the loss."""

import json
from dataclasses import replace

import datasets
import pytest
import torch
from datasets import IMAGES, put, put_images, read

from yoloslim.data.dataset import IgnoreRegion
from yoloslim.runtime.metrics.accuracy import ANY_CLASS
from yoloslim.training.batch_builder import BatchBuilder
from yoloslim.ultra.loss import DetectionLoss
from yoloslim.ultra.network import split_levels


def test_a_crowd_keeps_its_box_and_follows_its_class(tmp_path):
    for split in ("train", "val"):
        document = datasets.coco(IMAGES[split])
        document["annotations"] += [
            {"image_id": 0, "category_id": category, "bbox": [1, 2, 30, 40], "iscrowd": 1}
            for category in (1, 2)
        ]
        put_images(tmp_path / split, IMAGES[split])
        put(tmp_path / split / "_annotations.coco.json", json.dumps(document))
    [sample] = read(tmp_path, classes=datasets.NAMES[1:]).dataset.val
    assert sample.ignored == (IgnoreRegion(1, 2, 31, 42, 0, True),) and len(sample.boxes) == 1


def test_regions_move_with_the_augmentation(dataset, make_network, config):
    samples = [
        replace(s, ignored=tuple(IgnoreRegion(*box, False) for box in s.boxes))
        for s in dataset.train[:8]
    ]
    batch = BatchBuilder(samples, make_network(), config.augment, 0, 1).build_training_batch(
        0, 8, False
    )
    assert len(batch.targets) > 8
    assert set(map(tuple, batch.targets.tolist())) <= set(map(tuple, batch.ignored.tolist()))


@pytest.mark.parametrize("label", [1, ANY_CLASS])
def test_scores_in_a_region_get_no_gradient_except_at_objects(make_network, label):
    network = make_network()
    outputs = split_levels(network(torch.rand(2, 3, 96, 96)))
    targets = torch.tensor([[0, 1, 0.2, 0.2, 0.2, 0.2]])
    left_half = torch.tensor([[0, label, 0.25, 0.5, 0.5, 1]])
    loss = DetectionLoss(network)
    masked, unmasked = (
        torch.autograd.grad(loss(outputs, targets, ignored)[0], outputs[0].scores, None, True)[0]
        for ignored in (left_half, None)
    )
    expected = unmasked.clone()
    expected[0, slice(None) if label == ANY_CLASS else label, :, :6] = 0
    expected[0, :, :5, :5] = unmasked[0, :, :5, :5]
    torch.testing.assert_close(masked, expected, atol=0, rtol=1e-4)
    assert (unmasked != 0).all()
