import copy
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from helpers import error, random_scores
from tiers import mark_e2e

from yoloslim.pipeline.params import compose_config
from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.ghost import choose_layers, ghostify
from yoloslim.pruning.intrinsic import put_intrinsic_first
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING, ReferenceActivations
from yoloslim.runtime.errors import UserError
from yoloslim.search.pruning_request import build_pruning_request
from yoloslim.ultra.blocks import is_conv_block
from yoloslim.ultra.ghost import GhostConv
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import load_network

FAMILIES = ["yolov8n.yaml", *mark_e2e("yolo11n.yaml", "yolo26n.yaml")]


@pytest.fixture(scope="module")
def mobile():
    return compose_config(Path(__file__).parents[1] / "conf", ["recipe=mobile", "prune.shape=null"])


@pytest.mark.parametrize(("ratio", "intrinsic"), [(0.1, 8), (0.4, 24), (0.5, 32), (0.75, 48)])
def test_identity_ghosts_keep_the_first_maps_and_repeat_them(
    make_network, make_batch_builder, config, ratio, intrinsic
):
    network = make_network()
    original, x = network.model[2], torch.rand(1, 32, 24, 24)
    settings = replace(config.ghost, ratio=ratio, share=1.0, init="identity")
    ghostify(network, settings, 8, make_batch_builder(network), TRIAL_SAMPLING)
    assert isinstance(network.model[2], GhostConv) and is_conv_block(network.model[0])
    actual, first = network.model[2](x), original(x)[:, :intrinsic]
    ghosts = original.act(first[:, torch.arange(64 - intrinsic) % intrinsic])
    torch.testing.assert_close(actual, torch.cat([first, ghosts], 1))
    dense, cheap = 12 * 12 * 9 * 32 * intrinsic, 12 * 12 * 9 * (64 - intrinsic)
    parts = [x.macs for name, x in describe_layers(network).items() if name.startswith("model.2.")]
    assert parts == [dense, cheap]


def test_fitted_ghosts_are_nearer_the_parent_than_identity_ones(
    make_network, make_batch_builder, config
):
    parent, errors = make_network(), {}
    for init in ("fitted", "identity"):
        child = make_network()
        ghostify(
            child, replace(config.ghost, init=init), 8, make_batch_builder(child), TRIAL_SAMPLING
        )
        errors[init] = error(child, parent, make_batch_builder(parent).build_batch(9, 8).images)
    assert errors["fitted"] < 0.5 * errors["identity"]


def test_filters_that_repeat_others_become_the_ghosts(make_network, make_batch_builder, config):
    parent = make_network()
    block = parent.model[2]
    block.act = torch.nn.Identity()
    with torch.no_grad():
        for tensor in (t for t in block.state_dict().values() if t.dim()):
            tensor[1::2] = tensor[::2]
    child, others = copy.deepcopy(parent), tuple(f"model.{n}" for n in (1, 3, 4, 5, 9, 10))
    settings = replace(config.ghost, share=1.0, exempt=others)
    assert ghostify(child, settings, 8, make_batch_builder(child), TRIAL_SAMPLING) == {
        "model.2": 32
    }
    assert error(child, parent, make_batch_builder(parent).build_batch(9, 8).images) < 1e-3


@pytest.mark.parametrize("model", FAMILIES)
def test_reordering_channels_changes_no_output(make_network, make_batch_builder, mobile, model):
    parent, child = make_network(model), make_network(model)
    settings = replace(mobile.ghost, pointwise=("early", "middle", "late", "neck", "classes"))
    outputs = ReferenceActivations(child, make_batch_builder(child), TRIAL_SAMPLING).outputs
    put_intrinsic_first(child, choose_layers(child, settings, 8, ()), outputs)
    assert not torch.equal(child.model[1].conv.weight, parent.model[1].conv.weight)
    assert error(child, parent, make_batch_builder(parent).build_batch(9, 2).images) < 1e-6


def test_regions_exemptions_and_the_fraction_choose_the_layers(
    make_network, make_batch_builder, mobile
):
    network = make_network("yolov8n.yaml")
    selected = choose_layers(network, mobile.ghost, 8, {"model.5"})
    expected_counts = {
        "model.1": 16,
        "model.3": 24,
        "model.7": 104,
        "model.12.cv2": 80,
        "model.21.cv1": 152,
    }
    assert expected_counts.items() <= selected.items()
    assert not {"model.0", "model.5", "model.2.cv1", "model.21.cv2"} & selected.keys()
    subset, layers = (
        choose_layers(network, replace(mobile.ghost, share=0.3), 8, {"model.5"}),
        describe_layers(network),
    )
    assert len(subset) == pytest.approx(0.3 * len(selected), abs=1)
    assert min(layers[n].macs for n in subset) >= max(
        layers[n].macs for n in selected.keys() - subset
    )
    with pytest.raises(UserError, match=r"ghost\.exempt: no layer is named model\.99"):
        ghostify(
            network,
            replace(mobile.ghost, exempt=("model.99",)),
            8,
            make_batch_builder(network),
            TRIAL_SAMPLING,
        )


@pytest.mark.parametrize("model", FAMILIES)
def test_a_pruned_model_of_each_family_becomes_a_mini_yolo(
    make_network, make_batch_builder, mobile, tmp_path, model
):
    parent = make_network(model)
    request = build_pruning_request(mobile.prune, parent, None)
    child, _ = Pruner(parent, random_scores(parent), make_batch_builder, 8).cut(
        request.edits, request.allocation
    )
    assert child.model[9].cv1.conv.out_channels == 64  # of SPPF's 128
    ghostify(child, mobile.ghost, 8, make_batch_builder(child), TRIAL_SAMPLING)
    for branch in (*child.head.cv2, *child.head.cv3):
        first, output = branch
        assert isinstance(first, GhostConv) == (8 < output.in_channels <= 64)
    if model == "yolov8n.yaml":
        assert 0.35 <= child.params() / parent.params() <= 0.4
    child.save(tmp_path / "model.pt")
    assert (
        error(
            load_network(tmp_path / "model.pt"),
            child,
            make_batch_builder(child).build_batch(9, 2).images,
        )
        == 0
    )
    pruner = Pruner(child, random_scores(child), make_batch_builder, 8)
    again, _ = pruner.cut(ArchitectureEdits.unchanged(child), request.allocation)
    assert again.params() <= child.params()


def test_the_necks_repeats_are_capped(make_network, make_batch_builder):
    parent = make_network("yolov8m.yaml")
    pruner = Pruner(parent, random_scores(parent), make_batch_builder, 16)
    child, _ = pruner.cut(
        replace(ArchitectureEdits.unchanged(parent), neck_repeats=1), allocate_by_ratio(0)
    )
    assert [len(n.model[i].m) for n in (parent, child) for i in (8, 21)] == [2, 2, 2, 1]
    with torch.no_grad():
        for block in (block for block in parent.neck if hasattr(block, "m")):
            block.cv2.conv.weight[:, 3 * block.c :] = 0
    assert error(child, parent, make_batch_builder(parent).build_batch(9, 2).images) < 1e-6
