import copy
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2
import environment  # noqa: F401
import pytest
import torch
from commands import call
from filelock import FileLock
from helpers import random_scores

from yoloslim.common.files import sha256
from yoloslim.data.dataset_index import index_dataset
from yoloslim.data.demo import generate_demo
from yoloslim.data.prepare import prepare_dataset
from yoloslim.pipeline.params import compose_config
from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.channels import prune_channels
from yoloslim.pruning.ghost import ghostify
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING
from yoloslim.quantization.graph import calibrate_ranges
from yoloslim.runtime.metrics.cpu_load import MAX_LOAD_VARIABLE
from yoloslim.targets.bundle import Exporter
from yoloslim.training.batch_builder import BatchBuilder
from yoloslim.training.hardware import configure_hardware
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.edits import use_relu
from yoloslim.ultra.network import load_network

ROOT = Path(__file__).parents[1]
pytest_plugins = ["tiers", "workers"]


@pytest.fixture(scope="session", autouse=True)
def _isolate_environment():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("MLFLOW_TRACKING_URI", raising=False)
        patch.setenv(MAX_LOAD_VARIABLE, "inf")  # the workers disturb each other's timings
        yield


@pytest.fixture(scope="session")
def config():
    config = compose_config(ROOT / "conf", ["hardware.device=cpu", "baseline.imgsz=96"])
    configure_hardware(config.hardware)
    return config


@pytest.fixture(scope="session")
def demo_yaml(tmp_path_factory):
    return generate_demo(tmp_path_factory.mktemp("demo"))


@pytest.fixture(scope="session")
def dataset(demo_yaml):
    dataset = prepare_dataset(index_dataset(demo_yaml)).dataset
    return replace(dataset, val=dataset.val[:100])


@pytest.fixture(scope="session")
def make_batch_builder(dataset, config):
    return lambda network: BatchBuilder(dataset.train, network, config.augment, seed=0, cache_mb=64)


@pytest.fixture(scope="session")
def make_network(dataset, config, make_batch_builder):
    """An untrained network whose every layer has varied activations, so that errors show."""

    def make(model="demo"):
        torch.manual_seed(0)
        network = open_model(model, dataset.classes, config.baseline).network
        norms = [m for m in network.modules() if isinstance(m, torch.nn.BatchNorm2d)]
        for norm in norms:
            norm.momentum = 1.0
            torch.nn.init.uniform_(norm.weight, 0.2, 0.6)
            torch.nn.init.normal_(norm.bias, 0.4, 0.2)
        with torch.no_grad():
            network.train()(make_batch_builder(network).build_batch(0, 16).images)
        for norm in norms:
            norm.momentum = 0.03
        return network.eval()

    return make


@pytest.fixture(scope="session")
def make_exporter(dataset):
    def make(network, target="openvino", *settings):
        overrides = [f"target={target}", "export.check_images=4", *settings]
        return Exporter(network, compose_config(ROOT / "conf", overrides), dataset)

    return make


@pytest.fixture(scope="session")
def quantise(make_batch_builder, config):
    def with_scales(network, **options):
        batches = [make_batch_builder(network).build_batch(number, 8).images for number in range(2)]
        network.scales = calibrate_ranges(network, batches, config.target.weight_bits, **options)
        return network

    return with_scales


@pytest.fixture(scope="session")
def make_compressed(make_network, make_batch_builder, config, quantise):
    """Pruned, with Ghost layers, and in INT8."""

    @cache
    def make(model, relu=False, own_ghost_ranges=False):
        network = make_network(model)
        prune_channels(network, random_scores(network), allocate_by_ratio(0.3), 16)
        if relu:
            use_relu(network)
        ghostify(
            network,
            replace(config.ghost, ratio=0.4),
            8,
            make_batch_builder(network),
            TRIAL_SAMPLING,
        )
        return quantise(network.copy_for_export(), own_ghost_ranges=own_ghost_ranges)

    return make


@pytest.fixture(scope="session")
def trained():
    """The demo's model at the end of a run."""
    return load_network(ROOT / "tests/stored/format1/model.pt")


@pytest.fixture(scope="session")
def make_bundle(trained, make_exporter, tmp_path_factory):
    @cache
    def make(target):
        directory = tmp_path_factory.mktemp("bundles") / f"a bündle-for 検査 {target}"
        make_exporter(trained, target).write_bundle(directory)
        return directory

    return make


@pytest.fixture(scope="session")
def make_landscape_bundle(trained, dataset, tmp_path_factory):
    """The trained model with a 160x96 input, as it is chosen on frames of that shape."""
    directory, samples = tmp_path_factory.mktemp("landscape"), []
    for index, sample in enumerate(dataset.val[:8]):
        cv2.imwrite(image := directory / f"{index}.png", sample.read()[:96])
        boxes = tuple(box for box in sample.boxes if box.y2 <= 96)
        samples.append(replace(sample, image=image, sha256=sha256(image), height=96, boxes=boxes))
    network = copy.deepcopy(trained)
    network.shape = (96, 160)

    def make(target):
        config = compose_config(ROOT / "conf", [f"target={target}", "export.check_images=2"])
        data = replace(dataset, train=tuple(samples), val=tuple(samples))
        Exporter(network, config, data).write_bundle(directory / target)
        return directory / target

    return make


@pytest.fixture(scope="session")
def copy_checkout():
    def copy_to(directory):
        generated = shutil.ignore_patterns("__pycache__", "cache", "tmp", "config.local")
        for name in (".dvc", "conf", "src", "stages"):
            shutil.copytree(ROOT / name, directory / name, ignore=generated)
        for name in (".dvcignore", ".gitignore", "dvc.yaml", "params.yaml"):
            shutil.copyfile(ROOT / name, directory / name)
        return directory

    return copy_to


@pytest.fixture(scope="session")
def demo(copy_checkout, tmp_path_factory, worker_id):
    """A checkout after its first `dvc repro`. The workers share it, and no test changes it."""
    worker_directory = tmp_path_factory.getbasetemp()
    shared = worker_directory if worker_id == "master" else worker_directory.parent
    directory = shared / "first-run"
    with FileLock(shared / "first-run.lock"):
        if not directory.exists():
            call(copy_checkout(directory), "git", "init")
            call(directory, "git", "add", ".")
            author = ["-c", "user.name=t", "-c", "user.email=t@example.com"]
            call(directory, "git", *author, "commit", "-m", "t")
            output = call(directory, "dvc", "repro").stdout
            (directory / "status.txt").write_text(
                call(directory, "git", "status", "--short").stdout
            )
            (directory / "output.txt").write_text(output)
    assert (directory / "output.txt").exists(), "the demo failed in another worker"
    return directory


@pytest.fixture(scope="module")
def checkout(demo, tmp_path_factory):
    """A copy of the demo's, to change."""
    return shutil.copytree(demo, tmp_path_factory.mktemp("copy") / "checkout")
