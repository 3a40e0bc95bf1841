import copy
import itertools
import math
import shlex
import shutil
import sys
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch
from helpers import CPU

from yoloslim.config import UnfreezeConfig
from yoloslim.data.dataset import Sample
from yoloslim.quantization.graph import calibrate_ranges, fake_quantize
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import Box
from yoloslim.training import loader
from yoloslim.training.batch_builder import BatchBuilder
from yoloslim.training.distillation import build_distillation_loss
from yoloslim.training.loader import load_batches
from yoloslim.training.objectives import Objective
from yoloslim.training.parallel import train_in_parallel
from yoloslim.training.state import compute_lr_factor
from yoloslim.training.trainer import Trainer
from yoloslim.training.validation import compute_val_score
from yoloslim.ultra.branches import Branched, add_parallel_branches


@pytest.fixture
def red_box_views(make_network, config, tmp_path):
    image = np.zeros((120, 200, 3), np.uint8)
    image[20:60, 130:190, 2] = 255
    cv2.imwrite(tmp_path / "a.png", image)
    sample = Sample(tmp_path / "a.png", "", 120, 200, (Box(130, 20, 190, 60, 2),))
    return lambda **changes: BatchBuilder(
        [sample], make_network(), replace(config.augment, flipud=0.5, **changes), 0, 1
    )


@pytest.mark.parametrize(
    ("changes", "plain"),
    [
        ({"grid": 1}, False),
        ({"grid": 2}, False),
        ({"grid": 2}, True),
        ({"mosaic": 1.0, "multi_scale": (1.0, 3.0)}, False),
        ({"mixup": 0.5, "brightness": 0.0}, False),
    ],
)
def test_labels_follow_their_objects_through_augmentation(red_box_views, changes, plain):
    batch = red_box_views(**changes).build_training_batch(0, 24, plain)
    red = (batch.images[:, 0] - batch.images[:, 2] > 0.3).numpy().astype(np.uint8)
    assert len(batch.targets) > 16
    for index, label, x, y, w, h in batch.targets.tolist():
        left, top, right, bottom = (
            round(red.shape[1] * v) for v in (x - w / 2, y - h / 2, x + w / 2, y + h / 2)
        )
        assert label == 2
        assert (red[int(index), top + 2 : bottom - 2, left + 2 : right - 2] & 1).all()
        red[int(index), max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1] |= 2
    assert (red == 1).sum() < 0.1 * (red == 3).sum()  # only slivers are unlabelled


def test_a_zoomed_view_is_a_part_of_the_resized_image(make_network, config, tmp_path):
    image = np.random.default_rng(0).integers(0, 256, (96, 96, 3), np.uint8)
    cv2.imwrite(tmp_path / "a.png", image)
    no_augmentation = replace(
        config.augment, grid=1, scale=0.0, brightness=0.0, fliplr=0.0, flipud=0.0
    )
    batch_builder = BatchBuilder(
        [Sample(tmp_path / "a.png", "", 96, 96, ())], make_network(), no_augmentation, 0, 1
    )
    view, _ = batch_builder._view(0, np.array([40, 40]), True, np.random.default_rng(0), 1.7)
    squared_errors = cv2.matchTemplate(cv2.resize(image, (163, 163)), view, cv2.TM_SQDIFF)
    assert squared_errors.min() / view.size < 4


def test_mosaic_mixup_and_sizes_apply_until_the_unaugmented_phase(red_box_views):
    for changes, least in (({"mosaic": 1.0}, 2.5), ({"mixup": 1.0}, 1.8)):
        batch_builder = red_box_views(grid=1, **changes)
        assert len(batch_builder.build_training_batch(0, 20, False).targets) > 20 * least
        assert len(batch_builder.build_training_batch(0, 20, True).targets) == 20
    batch_builder = red_box_views(multi_scale=(0.6, 1.7))
    sides = [
        {batch_builder.build_training_batch(n, 2, plain).images.shape[2] for n in range(30)}
        for plain in (False, True)
    ]
    assert sides == [{64, 96, 128, 160}, {96}]


@pytest.fixture
def short(config):
    return partial(replace, config.baseline.schedule, steps=6, batch=4)


@pytest.fixture
def train(make_network, make_batch_builder, short, tmp_path):
    def train(scores, hook=lambda *_: None, **changes):
        """`hook` sees the objective, its batch and its loss at every step."""
        network = make_network()
        objective = Objective(network)
        objective.register_forward_hook(hook)
        trainer = Trainer(
            make_batch_builder(network), scores, CPU, 1.0, tmp_path / "resume.pt", save_seconds=0
        )
        curve = trainer.train(objective, short(**changes))
        trainer.checkpoint.unlink()  # as a run does, once it has ended
        return network.state_dict(), curve

    return train


@pytest.mark.parametrize("optimiser", ["adamw", "sgd"])
def test_interrupted_training_resumes_to_the_same_weights(train, optimiser):
    train = partial(
        train, optimiser=optimiser, ema_share=0.5, unfreeze=UnfreezeConfig(0.2, 0.8, 0.1)
    )
    expected, curve = train(lambda _: 0.5)
    calls = []

    def dies_at_the_fifth(*_):
        calls.append(None)
        if len(calls) == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(lambda _: 0.5, dies_at_the_fifth)
    resumed, resumed_curve = train(lambda _: 0.5, dies_at_the_fifth)
    assert len(calls) == 5 + 2
    assert resumed_curve == curve
    torch.testing.assert_close(resumed, expected, rtol=0, atol=0)


def test_the_best_weights_on_val_are_kept(train):
    states, scores = [], iter([0.1, 0.6, 0.4])

    def score(model):
        states.append(copy.deepcopy(model.state_dict()))
        return next(scores)

    weights, curve = train(score)
    assert curve == {0: 0.1, 3: 0.6, 6: 0.4}
    assert not torch.equal(states[1]["model.0.conv.weight"], states[2]["model.0.conv.weight"])
    torch.testing.assert_close(weights, states[1], rtol=0, atol=0)


def test_the_configured_rate_is_used(train, make_network):
    """Adam's first step moves each weight by the learning rate."""
    weights, _ = train(lambda _: 0.5, steps=1, lr=0.0123)
    update = weights["model.0.bn.bias"] - make_network().model[0].bn.bias
    assert update.abs().median().item() == pytest.approx(0.0123, rel=1e-3)


def test_sgd_takes_the_configured_rate_and_clip(train, make_network):
    """With Nesterov momentum m, the first step is the rate times (1 + m) times the gradient."""
    weights, _ = train(
        lambda _: 0.5, steps=1, optimiser="sgd", lr=0.3, momentum=0.5, clip=0.1, weight_decay=0.0
    )
    updates = [(weights[name] - p).flatten() for name, p in make_network().named_parameters()]
    assert torch.cat(updates).norm().item() == pytest.approx(0.3 * 1.5 * 0.1, rel=1e-3)


def test_parts_unfreeze_in_steps_and_frozen_ones_keep_weights_and_statistics(train, make_network):
    states = []

    def keep(model):
        states.append(copy.deepcopy(model.state_dict()))
        return 0.5

    train(
        keep,
        steps=5,
        validations=5,
        unfreeze=UnfreezeConfig(0.2, 0.6, 0.1),
        lr=0.01,
        final_lr_share=1.0,
    )
    parts = {
        "backbone": tuple(f"model.{n}." for n in range(7)),
        "neck": "model.9.",
        "head": "model.10.",
    }
    changed = [
        {
            part
            for part, start in parts.items()
            for key in new
            if key.startswith(start) and not torch.equal(old[key], new[key])
        }
        for old, new in itertools.pairwise(states)
    ]
    assert changed == [{"head"}, *[{"head", "neck"}] * 2, *[set(parts)] * 2]
    update = states[4]["model.0.bn.bias"] - states[3]["model.0.bn.bias"]
    assert update.abs().median().item() == pytest.approx(0.1 * 0.01, rel=1e-2)


def test_the_weights_kept_are_the_moving_average(train):
    history = []

    def watch(objective, *_):
        history.append(objective.network.model[0].bn.bias.detach().clone())

    last, _ = train(lambda _: 0.5, watch, steps=2, ema_share=0.0, validations=1)
    averaged, _ = train(lambda _: 0.5, steps=2, ema_share=1.0, validations=1)
    expected = history[0] / 4 + history[1] / 4 + last["model.0.bn.bias"] / 2
    torch.testing.assert_close(averaged["model.0.bn.bias"], expected)


def test_training_skips_to_its_unaugmented_phase_when_val_stops_improving(train):
    scores = iter([0.1, 0.5, 0.4, 0.5, 0.6, 0.7])
    _, curve = train(lambda _: next(scores), steps=10, validations=10, patience=2)
    assert list(curve) == [0, 1, 2, 3, 9, 10]
    _, flat_curve = train(lambda _: 0.0, steps=6, validations=6, patience=2)
    assert len(flat_curve) == 7


def test_a_nan_loss_stops_training(train):
    with pytest.raises(UserError, match="diverged at step 0"):
        train(lambda _: 0.5, lambda _objective, _batch, loss: loss * math.nan)


def test_the_rate_warms_up_and_decays(short):
    schedule = short(warmup_share=0.1, final_lr_share=0.001)
    rates = [0.01 * compute_lr_factor(schedule, step, 1000) for step in (0, 49, 99, 550, 999)]
    assert rates == pytest.approx([1e-4, 0.005, 0.01, 0.005, 1e-5], rel=0.01)


@pytest.mark.parametrize("model", ["demo", "yolo11n.yaml"])
def test_branches_train_and_fold_into_the_same_network(
    make_network, make_batch_builder, short, tmp_path, model
):
    network = make_network(model)
    batch_builder, keys = make_batch_builder(network), list(network.state_dict())
    images = batch_builder.build_batch(0, 4).images
    before = network(images)
    with add_parallel_branches(network, images):
        torch.testing.assert_close(network(images), before)
        Trainer(batch_builder, lambda _: 0, CPU, 1.0, tmp_path / "r").train(
            Objective(network), short(steps=3, lr=0.001)
        )
        branched_modules = [m for m in network.modules() if isinstance(m, Branched)]
        assert {len(m.norms) for m in branched_modules} == {1, 2}
        assert all(norm.weight.any() for norm in branched_modules[2].norms)
        trained = network(images)
    assert list(network.state_dict()) == keys
    torch.testing.assert_close(network(images), trained, rtol=1e-3, atol=1e-3)


def test_two_processes_apply_the_mean_of_their_gradients(
    make_network, make_batch_builder, short, config, dataset, tmp_path
):
    network, alone = make_network(), make_network()
    batch_builder = make_batch_builder(network)
    schedule = short(steps=1, optimiser="sgd", lr=0.1, momentum=0.5, clip=1e9, weight_decay=0.0)
    validate = partial(compute_val_score, network, dataset.val[:2])
    trainer = Trainer(
        batch_builder, validate, CPU, 1.0, tmp_path / "r.pt", keep_best=False, processes=2
    )
    curve = train_in_parallel(trainer, Objective(network), schedule, config.hardware)
    assert list(curve) == [0, 1]

    objective = Objective(alone).to(memory_format=torch.channels_last).train()
    sum(
        objective(batch_builder.build_training_batch(number, 4, False)) for number in (0, 1)
    ).backward()
    pairs = [
        (a, b)
        for a, b in zip(alone.parameters(), network.parameters(), strict=True)
        if a.grad is not None
    ]
    expected = torch.cat([-0.1 * 1.5 * a.grad.flatten() / 2 for a, _ in pairs])
    update = torch.cat([(b - a).flatten() for a, b in pairs])
    assert (update - expected).norm() < 0.1 * expected.norm()  # bfloat16 rounds by thread count


def test_a_launcher_that_starts_too_few_processes_is_named(
    make_network, make_batch_builder, short, config, tmp_path, capfd
):
    network = make_network()
    trainer = Trainer(make_batch_builder(network), len, CPU, 1.0, tmp_path / "r.pt", processes=2)
    launcher = f"{shlex.quote(sys.executable)} -m torch.distributed.run --standalone"
    launcher += " --local-addr 127.0.0.1"
    with pytest.raises(UserError, match="training under"):
        train_in_parallel(
            trainer, Objective(network), short(), replace(config.hardware, launcher=launcher)
        )
    assert "started 1 processes, and hardware.processes is 2" in capfd.readouterr().err


@pytest.mark.parametrize("quantised", [False, True])
@pytest.mark.e2e
def test_two_processes_distil_and_unfreeze(
    make_network, make_batch_builder, short, config, dataset, tmp_path, quantised
):
    network = make_network()
    batch_builder = make_batch_builder(network)
    images = batch_builder.build_batch(0, 4).images
    model = fake_quantize(network, calibrate_ranges(network, [images], 7)) if quantised else None
    objective = build_distillation_loss(
        network, make_network(), replace(config.teaching, fsp_neck=1.0), images, model
    )
    validate = partial(compute_val_score, network, dataset.val[:2])
    trainer = Trainer(
        batch_builder, validate, CPU, 1.0, tmp_path / "r.pt", keep_best=False, processes=2
    )
    train_in_parallel(
        trainer, objective, short(unfreeze=UnfreezeConfig(0.2, 0.6, 0.1)), config.hardware
    )
    assert not torch.equal(network.model[0].conv.weight, make_network().model[0].conv.weight)


def test_steps_grow_with_effort_and_with_the_data(
    make_network, make_batch_builder, config, tmp_path
):
    trainer = Trainer(make_batch_builder(make_network()), lambda _: 0, CPU, 0.5, tmp_path)
    schedule = replace(config.baseline.schedule, steps=100, batch=10)
    assert trainer.steps(replace(schedule, epochs=1)) == 50
    assert trainer.steps(replace(schedule, epochs=10)) == 200  # 400 images


@pytest.mark.parametrize(("scale", "expected"), [(None, (0.7, 1.5)), (0.1, (0.9, 1.1))])
def test_training_covers_the_given_zooms_unless_scale_is_set(
    dataset, make_network, config, scale, expected
):
    sample = replace(dataset.train[0], boxes=(Box(70, 70, 90, 90, 0),))
    augment = replace(config.augment, scale=scale, grid=1)
    batch_builder = BatchBuilder([sample], make_network(), augment, 0, 1, zooms=[0.7, 1.5])
    zooms = batch_builder.build_training_batch(0, 400, False).targets[:, 4:].amax(1) * 160 / 20
    assert zooms.quantile(torch.tensor([0.005, 0.995])).tolist() == pytest.approx(
        expected, abs=0.05
    )


@pytest.mark.parametrize(
    ("device", "shared_mb", "expected"),
    [("cuda", 64, 0), ("cuda", 500, 3), ("cuda", 8000, 6), ("cpu", 8000, 0)],
)
def test_loader_workers_fit_into_shared_memory(monkeypatch, tmp_path, device, shared_mb, expected):
    monkeypatch.setattr(loader, "SHARED_MEMORY", tmp_path)
    monkeypatch.setattr(loader, "count_usable_cores", lambda: 16)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=shared_mb * 10**6))
    assert loader.count_workers(torch.device(device), (640, 640), 8) == expected


# Last, since a pytest-xdist worker that had run it later crashed in a torchrun test.
@pytest.mark.e2e
def test_loader_workers_give_the_batches_in_order(make_network, make_batch_builder):
    batch_builder = make_batch_builder(make_network())
    batches = load_batches(batch_builder, range(3, 9, 2), 2, False, worker_count=1)
    for index, batch in zip((3, 5, 7), batches, strict=True):
        assert torch.equal(batch.images, batch_builder.build_training_batch(index, 2, False).images)
