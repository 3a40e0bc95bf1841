"""A data set that a YAML describes."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from yoloslim.data.coco import Coco, require_coco
from yoloslim.data.dataset_files import DatasetFiles, Member
from yoloslim.data.inferred_layout import find_coco_files
from yoloslim.data.names import SPLIT_WORDS, infer_split
from yoloslim.data.paths import SplitLocator, join_paths, list_endings, locate_path, parse_path
from yoloslim.data.tool_exports import read_tool_exports
from yoloslim.runtime.errors import UserError, suggest_nearest
from yoloslim.runtime.inputs.images import IMAGE_SUFFIXES
from yoloslim.runtime.inputs.labels import read_limited

KEYS = {**SPLIT_WORDS, "default": "train"}
"""CVAT calls a task with no subset `default`."""
MAX_UNNAMED_CLASSES = 10_000


def read_spec(source: Path) -> dict[str, Any] | None:
    """Return the YAML's mapping, or None if it is not a data YAML."""
    try:
        # BaseLoader keeps every value as typed, so classes called `no`, `on` or `007` stay so.
        spec = yaml.load(read_limited(source), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise UserError(f"{source} is not valid YAML: {error}") from None
    if not isinstance(spec, dict):
        return None
    spec = {key.strip().lower(): value for key, value in spec.items() if _is_set(value)}
    return spec if "names" in spec or isinstance(spec.get("train"), str | list) else None


def read_dataset_yaml(source: Path, workdir: Path | None) -> DatasetFiles:
    spec = read_spec(source)
    if spec is None:
        raise UserError(f"{source} is not a data YAML: it needs the keys train, val and names")
    if "kpt_shape" in spec:
        raise UserError(f"{source} is a pose data set; only boxes and polygons are supported")
    _require_text_values(spec, source)
    path = parse_path(spec.get("path", "."))
    stated = join_paths(source.parent, path)
    root = stated if stated.exists() else _find_root(path, spec, source)
    dataset_files = DatasetFiles(source, root, workdir)
    if not stated.exists():
        dataset_files.diagnostics.notes.append(
            f"path: {stated} does not exist, so {dataset_files.root} is used."
        )
    if "names" in spec:
        dataset_files.classes = _parse_classes(spec, source)
    else:
        dataset_files.read_class_names()
    locator = SplitLocator(dataset_files)
    for key, value in spec.items():
        if split := KEYS.get(key):
            for path in _parse_paths(value):
                # Roboflow names all three splits, and Ultralytics never looks for test.
                is_optional = split == "test" or (split == "val" and "roboflow" in spec)
                with dataset_files.diagnostics:
                    if location := locator.locate_split(key, path):
                        dataset_files.splits[split] += _list_members(dataset_files, split, location)
                    elif is_optional:
                        dataset_files.diagnostics.notes.append(
                            f"{source}: {key}: {path} does not exist."
                        )
                    else:
                        raise UserError(
                            f"{source}: {split}: {dataset_files.root / path} does not exist"
                        )
        elif hint := suggest_nearest(key, SPLIT_WORDS):
            dataset_files.diagnostics.notes.append(f"{source}: the key {key} is not read.{hint}")
    if "train" not in map(KEYS.get, spec):
        dataset_files.diagnostics.problems.append(
            f"{source} names no training images: add `train:`"
        )
    _attach_tool_exports(dataset_files)
    if not dataset_files.classes and "nc" in spec and _has_only_yolo_labels(dataset_files):
        dataset_files.classes = _generate_class_names(spec["nc"], source)
    return dataset_files


def _require_text_values(spec: dict[str, Any], source: Path) -> None:
    """Other values are never formatted: YAML aliases can make them exponentially large."""
    for key, value in spec.items():
        items = value if isinstance(value, list) and key in KEYS else [value]
        if key in (*KEYS, "path", "nc") and not all(isinstance(item, str) for item in items):
            expected = {"path": "a path", "nc": "a number"}.get(key, "a path or a list of paths")
            raise UserError(f"{source}: {key} must be {expected}")


def _parse_paths(value: str | list[str]) -> list[Path]:
    return [parse_path(item) for item in (value if isinstance(value, list) else [value])]


def _find_root(path: Path, spec: dict[str, Any], source: Path) -> Path:
    """A missing `path` may be from another machine, or relative to the YAML's parent directory."""
    bases = source.parent, join_paths(source.parent, Path(".."))
    roots = [source.parent, *(base / ending for ending in list_endings(path) for base in bases)]
    train = _parse_paths(spec.get("train", []))[:1]
    return next((r for r in roots if train and locate_path(train[0], [r])), source.parent)


def _attach_tool_exports(dataset_files: DatasetFiles) -> None:
    """Attach tool exports unless a split has other labels. Images they omit are background."""
    members = [member for split in dataset_files.splits.values() for member in split]
    images = [m for m in members if isinstance(m, Path) and not dataset_files.has_label(m)]
    if not images or len(images) < len(members):
        return
    by_image: dict[Member, list[Member]] = defaultdict(list)
    for annotation in read_tool_exports(dataset_files, images):
        by_image[annotation.image].append(annotation)
    for split in dataset_files.splits.values():
        split[:] = [labelled for image in split for labelled in by_image.get(image, [image])]


def _has_only_yolo_labels(dataset_files: DatasetFiles) -> bool:
    """The other formats name their classes."""
    images = [
        m for members in dataset_files.splits.values() for m in members if isinstance(m, Path)
    ]
    return any(map(dataset_files.yolo_label, images)) and not any(
        map(dataset_files.voc_label, images)
    )


def _generate_class_names(count: str, source: Path) -> list[str]:
    """Return the names that Ultralytics generates for a YAML with `nc` and no `names`."""
    if not (count.isdecimal() and len(count) < 10 and 0 < int(count) <= MAX_UNNAMED_CLASSES):
        raise UserError(f"{source}: nc must be a whole number from 1 to {MAX_UNNAMED_CLASSES:,}")
    return [f"class_{index}" for index in range(int(count))]


def _parse_classes(spec: dict[str, Any], source: Path) -> list[str]:
    names = spec["names"]
    if isinstance(names, dict):
        if set(names) != {str(index) for index in range(len(names))}:
            raise UserError(f"{source}: names must be numbered 0, 1, 2, ..., not {list(names)}")
        names = [names[str(index)] for index in range(len(names))]
    if not isinstance(names, list) or not all(name and isinstance(name, str) for name in names):
        raise UserError(f"{source}: names must be a list of class names, or a map from 0 upwards")
    if spec.get("nc", str(len(names))) != str(len(names)):
        raise UserError(f"{source}: nc is {spec['nc']}, but names has {len(names)} classes")
    return [name.strip() for name in names]


def _list_members(dataset_files: DatasetFiles, split: str, location: Path) -> Sequence[Member]:
    if location.suffix.lower() == ".json" and location.is_file():
        return [require_coco(location)]
    if location.is_dir():
        images = dataset_files.images_in(location)
        if not any(map(dataset_files.has_label, images)) and (
            files := _find_split_coco_files(dataset_files, location)
        ):
            return files
    elif location.suffix.lower() in IMAGE_SUFFIXES:
        images = [location]
    else:
        images = list(
            dataset_files.listed_in(location, partial(_find_listed_image, dataset_files, location))
        )
    if not images:
        raise UserError(f"{dataset_files.source}: {split}: there are no images in {location}")
    return images


def _find_split_coco_files(dataset_files: DatasetFiles, directory: Path) -> list[Coco]:
    """Return the COCO files in `directory`, or else its split's in annotations/ (CVAT's layout)."""
    root, annotation_directory = dataset_files.root, dataset_files.root / "annotations"
    if (
        local_files := find_coco_files(dataset_files, directory)
    ) or not annotation_directory.is_dir():
        return local_files
    split = infer_split(directory, root)
    return [
        c
        for c in find_coco_files(dataset_files, annotation_directory)
        if split and infer_split(c.path, root) == split
    ]


def _find_listed_image(dataset_files: DatasetFiles, file: Path, name: str) -> Path:
    image = locate_path(parse_path(name), [file.parent, dataset_files.root])
    return image if image and image.is_file() else dataset_files.labelled_index.find(name, file)


def _is_set(value: object) -> bool:
    return bool(value) and value not in ("null", "~", "None")
