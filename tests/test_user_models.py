"""Checkpoints and architectures as users' training runs leave them."""

import copy
import random
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from commands import ROOT
from helpers import random_scores, widths
from ultralytics.nn.distill_model import DistillationModel
from ultralytics.utils.torch_utils import is_qat, prepare_qat

from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING
from yoloslim.runtime.errors import UserError
from yoloslim.targets.registry import load_target
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.blocks import list_convolutions
from yoloslim.ultra.network import load_network

DEMO_YAML = (ROOT / "src/yoloslim/ultra/demo.yaml").read_text()
IMAGES = torch.rand(2, 3, 96, 96, generator=torch.Generator().manual_seed(0))


class Augmentation:
    def __init__(self):
        self.generators = random.Random(0), np.random.default_rng(0), np.arange(3)

    def __setstate__(self, _state):
        raise AssertionError("code from the checkpoint ran")


def write_variant(directory, old, new):
    assert old in DEMO_YAML
    (path := directory / "variant.yaml").write_text(DEMO_YAML.replace(old, new))
    return str(path)


def assert_loads_as(network, path, **checkpoint):
    torch.save(checkpoint, path)
    loaded = load_network(path)
    torch.testing.assert_close(loaded(IMAGES), network(IMAGES), rtol=0, atol=0)
    return loaded


def test_objects_beside_the_model_are_dropped_without_running(make_network, tmp_path):
    network, arguments = make_network(), {"augmentations": [Augmentation()], "flipud": 0.25}
    network.detector.args = arguments
    path = tmp_path / "best.pt"
    loaded = assert_loads_as(network, path, model=network.detector, train_args=arguments)
    loaded.save(path)
    assert load_network(path).flips[1] == 0.25 and b"Augmentation" not in path.read_bytes()


def test_a_checkpoint_from_ultralytics_distillation_gives_its_student(make_network, tmp_path):
    network = make_network()
    student = copy.deepcopy(network.detector)
    student.args = SimpleNamespace(**{**student.args, "imgsz": 96})
    pair = DistillationModel(make_network().detector, student)
    student.args = {}
    assert_loads_as(network, tmp_path / "last.pt", ema=pair)


def test_a_checkpoint_from_ultralytics_qat_loads_in_float(make_network, tmp_path):
    network = make_network()
    detector = copy.deepcopy(network.detector)
    prepare_qat(detector, [IMAGES], lambda images: images)
    assert is_qat(detector)
    assert_loads_as(network, tmp_path / "best.pt", model=detector)


def test_a_yaml_layer_that_ultralytics_cannot_build_is_named(config, tmp_path):
    path = write_variant(tmp_path, "SPPF, [128, 5]", "MyBlock, [128]")
    with pytest.raises(UserError, match=r"layer 'MyBlock'.*trained \.pt"):
        open_model(path, ["a"], config.baseline)


@pytest.mark.parametrize("layer", ["DWConv, [64, 3, 2]", "Conv, [64, 3, 2, None, 4]"])
def test_a_grouped_convolution_is_not_pruned(make_network, make_batch_builder, tmp_path, layer):
    parent = make_network(write_variant(tmp_path, "Conv, [64, 3, 2]", layer))
    pruner = Pruner(parent, random_scores(parent), make_batch_builder, 8)
    child = pruner.prune_network(
        ArchitectureEdits.unchanged(parent), allocate_by_ratio(0.3), TRIAL_SAMPLING
    )
    assert [widths(child)[f"model.{index}"] for index in (1, 2, 4)] == [32, 64, 88]
    assert all(maps.isfinite().all() for maps in child(IMAGES))


def test_ncnn_int8_matches_pytorch_beside_a_transformer(
    make_network, quantise, make_exporter, tmp_path
):
    network = make_network(write_variant(tmp_path, "SPPF, [128, 5]", "AIFI, [128, 4]"))
    make_exporter(quantise(network), "ncnn").write_bundle(tmp_path / "ship")  # raises on a mismatch
    executed = load_target("ncnn").count_convolutions(tmp_path / "ship/model.param")
    assert executed.int8 == len(list_convolutions(network))
