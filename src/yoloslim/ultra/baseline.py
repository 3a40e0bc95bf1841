"""Open the setting `model`, and map its classes to the data's."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import nn
from ultralytics.nn.modules import Conv, Detect
from ultralytics.nn.tasks import DetectionModel, guess_model_task, yaml_model_load
from ultralytics.utils import DEFAULT_CFG_DICT
from ultralytics.utils.downloads import GITHUB_ASSETS_NAMES, attempt_download_asset

from yoloslim.common.environment import ULTRALYTICS_DIRECTORY
from yoloslim.config import DEMO, BaselineConfig
from yoloslim.runtime.errors import UserError, expand_user, suggest_nearest
from yoloslim.runtime.inputs.labels import normalise_name
from yoloslim.ultra.network import Network, load_network, round_up
from yoloslim.ultra.unpickling import safe_loading

DEMO_YAML = Path(__file__).with_name("demo.yaml")
OFFICIAL_CLASSES = (80, 365, 601)
"""Of COCO, Objects365 and Open Images. Users also save their own weights under official names."""
REQUIRED_YAML_KEYS = ("backbone", "head", "nc")


@dataclass(frozen=True)
class OpenedModel:
    network: Network
    needs_training: bool


def open_model(
    model: str, classes: Sequence[str] | None, settings: BaselineConfig, val_is_made: bool = False
) -> OpenedModel:
    """Return a network whose outputs are `classes` in order, or its own. The file is only read."""
    path = DEMO_YAML if model == DEMO else expand_user(model)
    trained = path.suffix.lower() == ".pt"
    network = (
        _load_checkpoint(path)
        if trained
        else _build_from_yaml(path, len(classes or ()), settings.new_imgsz)
    )
    _refuse_unsupported(network, path)
    is_official = path.name in GITHUB_ASSETS_NAMES and (
        not path.is_file() or len(network.classes) in OFFICIAL_CLASSES
    )
    classes = classes or network.classes

    rows = _match_classes(network, classes) if trained else [None] * len(classes)
    missing = [name for name, row in zip(classes, rows, strict=True) if row is None]
    if missing and trained and not settings.train and not is_official:
        raise UserError(
            f"the data has classes that {path} does not: {missing}. The model's are "
            f"{list(network.classes)}. Check data=, or set baseline.train=true to train it on "
            f"them.{suggest_nearest(missing[0], network.classes)}"
        )
    _set_classes(network, classes, rows)

    needs_training = settings.train or bool(missing)
    if val_is_made and not needs_training and not is_official:
        raise UserError(
            f"the data has no val split, or only copies of train images in it, so {path} may have "
            "been trained on it. Add labelled images that it has not seen: as `val:` in the data "
            "YAML, or in a directory or a file named val"
        )
    if needs_training and is_official:
        network.shape = (settings.new_imgsz, settings.new_imgsz)
    height, width = (settings.imgsz,) * 2 if settings.imgsz else network.shape
    network.shape = round_up((height, width), network.multiple)
    network.scales, network.kept = None, {}
    return OpenedModel(network.eval(), needs_training)


def open_teacher(path: Path, classes: Sequence[str] | None) -> Network:
    """Return a trained network whose outputs are `classes` in order, or its own."""
    try:
        network = _load_checkpoint(path)
        _refuse_unsupported(network, path)
    except UserError as error:
        raise UserError(f"teaching.teacher: {str(error).removeprefix('model: ')}") from error
    classes = classes or network.classes
    rows = _match_classes(network, classes)
    if None in rows:
        raise UserError(
            f"teaching.teacher: {path} knows {list(network.classes)}, and the data has "
            f"{list(classes)}"
        )
    _set_classes(network, classes, rows)
    return network.eval()


def _load_checkpoint(path: Path) -> Network:
    if not path.is_file():
        path = _download_weights(path)
    try:
        return load_network(path)
    except UserError:
        raise
    except Exception as error:  # unpickling can raise anything
        raise UserError(f"model: {path} is not an Ultralytics checkpoint: {error}") from error


def _download_weights(path: Path) -> Path:
    if str(path) not in GITHUB_ASSETS_NAMES:
        raise UserError(f"model: {path} does not exist, and is not the name of official weights")
    try:
        return Path(attempt_download_asset(ULTRALYTICS_DIRECTORY / "weights" / path))
    except OSError as error:
        raise UserError(f"model: {path} could not be downloaded: {error}") from error


def _build_from_yaml(path: Path, classes: int, default_side: int) -> Network:
    try:
        spec = yaml_model_load(path)
        if (task := guess_model_task(spec)) != "detect":
            raise ValueError(f"its task is {task}")
        with safe_loading():
            detector = DetectionModel(spec, nc=classes, verbose=False)
    except FileNotFoundError:
        raise UserError(f"model: {path} does not exist, and is not a stock model YAML") from None
    except Exception as error:  # the parser evaluates what the file says
        if isinstance(error, KeyError) and error.args[0] not in REQUIRED_YAML_KEYS:
            raise UserError(
                f"model: {path} has the layer {error}, which Ultralytics cannot build from a YAML. "
                "Train it where that layer is registered, and give the trained .pt as model="
            ) from None
        raise UserError(f"model: {path} does not describe a YOLO detector: {error!r}") from error
    detector.yaml["yaml_file"] = path.name
    detector.args = dict(DEFAULT_CFG_DICT)
    side = spec.get("imgsz", default_side)
    return Network(detector, (side, side))


def _refuse_unsupported(network: Network, path: Path) -> None:
    if type(network.head) is not Detect:
        raise UserError(
            f"model: {path} ends in {type(network.head).__name__}; only YOLO detectors that end "
            "in Detect are supported"
        )
    stem = network.model[0]
    if type(stem) is not Conv or stem.conv.in_channels != 3:
        raise UserError(f"model: {path} must start with a Conv that takes three colour channels")
    if not hasattr(stem, "bn"):
        raise UserError(f"model: {path} was fused for inference; use the checkpoint from training")


def _match_classes(network: Network, expected: Sequence[str]) -> list[int | None]:
    """Return each expected class's index among the network's, or None."""
    known, expected = (
        [normalise_name(name) for name in names] for names in (network.classes, expected)
    )
    # With single_cls, only the first output is trained. Some releases still keep all the others.
    if network.detector.args.get("single_cls") and len(expected) == 1:
        return [0]
    if known == expected:
        return list(range(len(known)))
    return [known.index(name) if known.count(name) == 1 else None for name in expected]


def _set_classes(network: Network, classes: Sequence[str], rows: Sequence[int | None]) -> None:
    """Rebuild the class outputs from the given old rows. A row of None is reinitialised."""
    head: Any = network.head
    branches = [branch for _, class_branches in network.heads for branch in class_branches]
    for branch, stride in zip(branches, itertools.cycle(network.strides)):
        old, new = branch[-1], nn.Conv2d(branch[-1].in_channels, len(classes), 1)
        with torch.no_grad():
            bias: Any = new.bias
            bias.fill_(math.log(5 / len(classes) / (640 / stride) ** 2))  # Ultralytics' prior
            for index, row in enumerate(rows):
                if row is not None:
                    new.weight[index], bias[index] = old.weight[row], old.bias[row]
        branch[-1] = new
    head.nc = network.detector.nc = network.detector.yaml["nc"] = len(classes)
    head.no = head.nc + 4 * head.reg_max
    network.detector.names = dict(enumerate(classes))
