"""Architecture edits, and the search that chooses them."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from helpers import error, random_scores, widths
from tiers import mark_e2e

from yoloslim.data.dataset import Sample
from yoloslim.data.sizes import can_detect_sizes, compute_object_sizes
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.allocation import Budget, allocate_by_ratio
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import Box
from yoloslim.search.edit_search import EditSearch
from yoloslim.search.pruning_request import build_pruning_request
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.edits import list_removable_blocks
from yoloslim.ultra.layers import describe_layers

PLAIN_ULTRALYTICS = """
import sys
sys.modules["yoloslim"] = None
from ultralytics import YOLO

image, options = "data/images/val/001.jpg", {"conf": 1e-7, "max_det": 5}
print(sum(p.numel() for p in YOLO("pruned.pt").parameters()))
for nms in (None, False):
    print(len(YOLO("pruned.pt")(image, nms=nms, **options)[0].boxes))
print(YOLO("pruned.pt").val(data="data/data.yaml", plots=False).nt_per_class.sum())
exported = YOLO("pruned.pt").export(format="onnx", simplify=False)
print(len(YOLO(exported)(image, **options)[0].boxes))
"""


@pytest.fixture
def make_pruner(make_network, make_batch_builder):
    def make(model, **options):
        parent = make_network(model)
        return Pruner(parent, random_scores(parent), make_batch_builder, 8, **options)

    return make


def samples_of(height, width, *sides):
    return [Sample(Path(), "", height, width, tuple(Box(0, 0, side, 1, 0) for side in sides))]


@pytest.mark.parametrize(
    ("strides", "layers"), [((8,), 18), ((8, 16), 21), ((16, 32), 24), ((8, 32), 24)]
)
@pytest.mark.parametrize("model", ["yolo26n.yaml", *mark_e2e("yolo11n.yaml")])
def test_dropping_levels_leaves_the_others_exact(
    make_pruner, make_batch_builder, model, strides, layers
):
    pruner = make_pruner(model)
    parent = pruner.parent
    child = pruner.prune_network(
        ArchitectureEdits(parent.shape, strides), allocate_by_ratio(0), TRIAL_SAMPLING
    )
    images = make_batch_builder(parent).build_batch(1, 2).images
    expected = [maps for maps in parent(images) if 96 // maps.shape[2] in strides]
    torch.testing.assert_close(child(images), expected, rtol=0, atol=0)
    assert (child.strides, len(child.model), child.multiple) == (strides, layers, 32)


def test_blocks_that_add_nothing_are_removed_at_no_loss(make_pruner, make_batch_builder):
    pruner = make_pruner("demo")
    parent = pruner.parent
    assert "model.9.m.0" not in list_removable_blocks(parent)  # it has no shortcut
    for silent in (parent.model[3].m[0].cv2, parent.model[9].m[0].cv2):
        torch.nn.init.zeros_(silent.bn.weight)
        torch.nn.init.zeros_(silent.bn.bias)
    parent.model[9].cv1.act = torch.nn.Identity()  # so that one convolution can equal the block
    edits = replace(ArchitectureEdits.unchanged(parent), removed=("model.3.m.0", "model.9"))
    assert set(edits.removed) <= set(list_removable_blocks(parent))
    cut, reconstructed = (
        pruner.cut(edits, allocate_by_ratio(0))[0],
        pruner.prune_network(edits, allocate_by_ratio(0), TRIAL_SAMPLING),
    )
    images = make_batch_builder(parent).build_batch(1, 8).images
    assert len(widths(parent)) - len(widths(reconstructed)) == 2 + 3
    assert error(reconstructed, parent, images) < 0.01 and error(cut, parent, images) > 0.3


@pytest.mark.parametrize("model", ["yolo26n.yaml", *mark_e2e("yolo11n.yaml")])
def test_stock_ultralytics_predicts_validates_and_exports(
    make_pruner, demo_yaml, config, tmp_path, model
):
    edits = ArchitectureEdits(
        (64, 96), (8,), relu=True, removed=("model.6", "model.8.m.0.m.1"), plain=("model.13",)
    )
    network = make_pruner(model).prune_network(edits, allocate_by_ratio(0.5), TRIAL_SAMPLING)
    network.save(tmp_path / "pruned.pt")
    shutil.copytree(demo_yaml.parent, tmp_path / "data", ignore=shutil.ignore_patterns("[1-9]??.*"))
    (tmp_path / "Ultralytics").mkdir()
    (tmp_path / "Ultralytics/Arial.ttf").touch()
    environment = {**os.environ, "YOLO_CONFIG_DIR": str(tmp_path)}
    output = subprocess.check_output(
        [sys.executable, "-c", PLAIN_ULTRALYTICS], cwd=tmp_path, env=environment
    )
    params, objects = (
        sum(p.numel() for p in network.parameters()),
        sum(len(file.read_text().splitlines()) for file in tmp_path.glob("data/labels/val/*")),
    )
    assert list(map(int, output.split()[-5:])) == [params, 5, 5, objects, 5]

    again = open_model(
        str(tmp_path / "pruned.pt"), ["dent"], replace(config.baseline, train=True, imgsz=None)
    )
    assert again.network.pruned and again.network.shape == (64, 96)
    assert widths(again.network) == widths(network)


def test_a_level_stays_if_sizes_near_those_seen_need_it():
    full, shape = (8, 16, 32), (640, 640)
    assert can_detect_sizes((8,), full, samples_of(1280, 1280, *[10] * 30, 380), shape)
    assert not can_detect_sizes(
        (8,), full, samples_of(1280, 1280, *[10] * 30, 400), shape
    )  # 1.25 x 200 px
    assert not can_detect_sizes((8,), full, samples_of(1280, 1280, 380), shape)  # at a zoom of 1.5
    assert can_detect_sizes((16, 32), full, samples_of(640, 640, 41, 600), shape)
    assert not can_detect_sizes((16, 32), full, samples_of(640, 640, 39, 600), shape)
    sizes = compute_object_sizes((8,), samples_of(720, 1280, 10, 380), (384, 640))
    assert (sizes.seen, sizes.supported) == ((10, 380), (10, 380))
    assert compute_object_sizes((16, 32), samples_of(640, 640, 20, 50), shape).supported == (32, 50)


def search(pruner, samples, score, edit_kinds):
    parent = pruner.parent
    macs = sum(layer.macs for layer in describe_layers(parent).values())
    edit_search = EditSearch(pruner, [Budget(lambda layer: layer.macs, macs / 2)], samples, score)
    return edit_search.run(ArchitectureEdits.unchanged(parent), edit_kinds)


def test_the_search_accepts_only_edits_that_keep_the_accuracy(make_pruner):
    def score(network):
        names = widths(network)
        lost = sum(name not in names for name in ("model.3.m.0.cv1", "model.6.cv1", "model.9.cv1"))
        return (
            0.5 + 0.1 * ("model.5.cv1" not in names) - 0.1 * lost - 0.1 * (8 not in network.strides)
        )

    edits = search(
        make_pruner("demo"), samples_of(300, 900, 300), score, ["shape", "relu", "levels", "blocks"]
    )
    assert (edits.shape, edits.strides, edits.relu) == ((32, 96), (8,), True)
    edited_blocks = {*edits.removed, *edits.plain}
    assert "model.5" in edited_blocks and not edited_blocks & {
        "model.3",
        "model.3.m.0",
        "model.6",
        "model.9",
    }


def test_a_3x3_replacement_fits_what_a_pointwise_one_cannot(make_pruner, make_batch_builder):
    pruner = make_pruner("demo")
    parent, images = pruner.parent, make_batch_builder(pruner.parent).build_batch(1, 8).images
    parent.model[3].m[0].cv1.act = parent.model[3].m[0].cv2.act = torch.nn.Identity()
    pointwise, plain = (
        pruner.prune_network(
            replace(ArchitectureEdits.unchanged(parent), **{edit_kind: ("model.3",)}),
            allocate_by_ratio(0),
            TRIAL_SAMPLING,
        )
        for edit_kind in ("removed", "plain")
    )
    assert plain.model[3].conv.kernel_size == (3, 3)
    assert error(plain, parent, images) < error(pointwise, parent, images)


def test_the_search_replaces_a_block_by_a_3x3_conv_if_that_beats_removing_it(make_pruner):
    def score(network):
        kernels = [
            getattr(layer, "conv", None) and layer.conv.kernel_size for layer in network.model
        ]
        return 0.5 + 0.1 * (kernels[5] == (1, 1)) + 0.2 * (kernels[5] == (3, 3))

    edits = search(make_pruner("demo"), samples_of(96, 96, 20), score, ["blocks"])
    assert "model.5" in edits.plain and "model.5" not in edits.removed


def test_a_larger_budget_restores_the_input_and_then_the_blocks(make_pruner):
    edit_search = EditSearch(make_pruner("demo"), [], samples_of(96, 96, 20), None)
    edit_search.start = edit_search.lossless_edits = unchanged = ArchitectureEdits(
        (320, 320), (8, 16)
    )
    edit_search.edits = replace(unchanged, shape=(192, 192), plain=("model.5",))
    assert (
        edit_search.relax_edits(0.5) == edit_search.edits
        and edit_search.relax_edits(4) == unchanged
    )
    assert edit_search.relax_edits(1.4) == replace(edit_search.edits, shape=(224, 224))
    assert edit_search.relax_edits(1.8) == replace(unchanged, shape=(256, 256))


def test_two_levels_are_dropped_together_though_one_alone_is_rejected(make_pruner):
    scores = {(8, 16, 32): 0.5, (8, 16): 0.49, (8,): 0.55}
    edits = search(
        make_pruner("yolov8n.yaml"), samples_of(96, 96, 20), lambda n: scores[n.strides], ["levels"]
    )
    assert edits.strides == (8,)


def test_the_search_takes_a_smaller_input_only_for_a_gain(make_pruner):
    pruner, samples = make_pruner("demo"), samples_of(96, 96, 20)
    assert search(pruner, samples, lambda n: 0.5, ["shape"]).shape == (96, 96)
    assert search(pruner, samples, lambda n: 1 / n.shape[0] ** 0.5, ["shape"]).shape == (64, 64)


def test_exempt_layers_keep_their_outputs(make_network, make_batch_builder, config):
    parent = make_network()
    settings = replace(config.prune, ratio=0.5, exempt=("model.3", "model.10.cv2.*.0"))
    request = build_pruning_request(settings, parent, LatencyModel({}))
    assert not request.searched
    pruner = Pruner(parent, random_scores(parent), make_batch_builder, 8, request.exempt)
    before, after = widths(parent), widths(pruner.cut(request.edits, request.allocation)[0])
    inside = {"model.3.cv1", "model.3.cv2", "model.3.m.0.cv1", "model.3.m.0.cv2"}
    assert {n for n in before if before[n] == after[n]} == {
        *inside,
        "model.10.cv2.0.0",
        "model.10.cv2.1.0",
    }


@pytest.mark.parametrize(
    "setting",
    [
        {"exempt": ("model.77",)},
        {"strides": (32,)},
        {"remove": ("model.0",)},
        {"plain": ("model.3.m.0",)},
    ],
)
def test_a_setting_that_does_not_fit_the_model_is_named(make_network, config, setting):
    with pytest.raises(UserError, match=f"prune.{next(iter(setting))}"):
        build_pruning_request(replace(config.prune, **setting), make_network(), LatencyModel({}))


def test_an_unreachable_budget_does_not_keep_an_input_that_finds_nothing(make_pruner):
    pruner = make_pruner("demo")
    start, budget = ArchitectureEdits.unchanged(pruner.parent), Budget(lambda layer: layer.macs, 1)
    search = EditSearch(
        pruner,
        [budget],
        samples_of(96, 96, 30),
        lambda child: 0.245 * (child.shape == start.shape),
    )
    assert search.run(start, ["shape"]).shape == start.shape
    assert search.trials[-1].over_budget < search.trials[0].over_budget
