"""Identify a run's inputs by content. They lie outside DVC, which sees them only this way.

The settings must have been through `resolve_paths`, except for `identify_model`.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from yoloslim.common.files import read_user_json, sha256
from yoloslim.common.progress import map_in_threads
from yoloslim.common.versions import get_versions
from yoloslim.config import DEMO, Config, select_settings
from yoloslim.data.dataset_index import DatasetIndex, index_dataset
from yoloslim.data.prepare import join_classes
from yoloslim.data.samples import inspect_image
from yoloslim.latency.table import LatencyTable, read_table
from yoloslim.runtime.acceptance.device_record import DeviceRecord
from yoloslim.runtime.errors import UserError, expand_user, suggest_sibling
from yoloslim.runtime.inputs.images import list_images

MODEL_SUFFIXES = (".pt", ".yaml", ".yml")
SIZE_KEYS = ("goal.size_mb", "target", "qat.enabled", "export.fp16")
TRIAL_KEYS = (
    *("goal.max_drop", "goal.latency_ms", "goal.size_mb", "goal.max_small_drop"),
    *("goal.small_recall", "goal.max_class_drop", "goal.max_precision_drop"),
    *("goal.max_zoom_drop", "search", "thresholds", "target"),
    *("export.fp16", "export.simplify", "export.dynamic", "qat.enabled", "qat.images"),
    *("qat.calibrator", "qat.percentile", "qat.own_ghost_ranges", "qat.float_layers"),
)


def identify_model(config: Config) -> dict[str, str | None]:
    if config.model == DEMO and config.data != DEMO:
        raise UserError("name your model too: model=best.pt, or model=yolo11n.yaml to train one")
    path = expand_user(config.model)
    if config.model != DEMO and not path.is_file() and not _may_be_stock(path):
        raise UserError(f"model: there is no file {path.absolute()}.{suggest_sibling(path)}")
    if config.model != DEMO and path.suffix.lower() not in MODEL_SUFFIXES:
        raise UserError(f"model: {path} must be a .pt checkpoint or a model YAML")
    return {"name": path.name, "sha256": sha256(path) if path.is_file() else None}


def identify_teacher(
    config: Config, dataset_indexes: Sequence[DatasetIndex | None], merge_classes: bool
) -> str | None:
    """It is opened now, since the stage that needs it may come after hours of training."""
    path = config.teaching.teacher
    if path is None:
        return None
    if not path.is_file() or path.suffix.lower() != ".pt":
        raise UserError(f"teaching.teacher: there is no .pt file {path}")
    uses_teacher = [
        config.ghost.enabled and config.ghost.taught,
        config.qat.enabled and config.qat.taught,
    ]
    if not (config.distill.enabled or any(uses_teacher)):
        raise UserError("teaching.teacher is set, but no stage uses it: set distill.enabled=true")
    from yoloslim.ultra.baseline import open_teacher  # torch takes seconds to import

    indexes = [dataset_index for dataset_index in dataset_indexes if dataset_index]
    classes = (
        join_classes(indexes, config.prepare.classes, [], merge_classes)[0] if indexes else None
    )
    open_teacher(path, classes)
    return sha256(path)


def identify_data(config: Config) -> list[DatasetIndex | None]:
    """`data`, then the sets to merge with it. The demo has no files yet."""
    return [
        None if data == DEMO else index_dataset(Path(data), config.workdir)
        for data in (config.data, *map(str, config.prepare.merge))
    ]


def identify_table(config: Config) -> LatencyTable | None:
    if config.device.table is None:
        return None
    table = read_table(config.device.table)
    if table is None:
        raise UserError(f"device.table: {config.device.table} holds no times")
    expected = (config.target.runtime_name, "int8" if config.qat.enabled else "float")
    if (table.target, table.precision) != expected:
        raise UserError(
            f"device.table: {config.device.table} is for {table.target} in {table.precision}, "
            f"and this run is for {expected[0]} in {expected[1]}"
        )
    return table


def identify_background(config: Config) -> dict[Path, str]:
    if config.gates.background is None:
        return {}
    directory = config.gates.background
    if not directory.exists():
        raise UserError(f"gates.background: there is no directory {directory}")

    def identify(image: Path) -> str:
        inspect_image(image)  # refused now, and not after the training
        return sha256(image)

    images = list_images(directory)
    return dict(zip(images, map_in_threads(identify, images, "reading background"), strict=True))


def identify_records(config: Config) -> list[DeviceRecord]:
    files = []
    for path in config.device.record_paths:
        record_files = sorted(path.glob("[!.]*.json")) if path.is_dir() else [path]
        if not record_files or not path.exists():
            raise UserError(f"device.records: there is no record at {path.absolute()}")
        files += record_files
    description = "a record from `detect.py check`"
    return [read_user_json(file, DeviceRecord, description) for file in dict.fromkeys(files)]


def identify_search(config: Config, keys: Sequence[str]) -> dict[str, Any] | None:
    """Settings that the search reads. With no search they must not make a stage stale."""
    return (
        {**select_settings(config, keys), "versions": get_versions()} if config.searches else None
    )


def _may_be_stock(path: Path) -> bool:
    """`baseline-train` finds out, since importing Ultralytics takes seconds."""
    return bool(re.fullmatch(r"yolov?\d+[a-z]?\d?u?(-[a-z0-9]+)*\.\w+", str(path)))
