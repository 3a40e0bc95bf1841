"""Build a validated data set from data set indexes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from yoloslim.common.progress import map_in_threads
from yoloslim.data.annotation import Diagnostics
from yoloslim.data.collector import pause_garbage_collection
from yoloslim.data.dataset import Dataset, Sample
from yoloslim.data.dataset_index import DatasetIndex
from yoloslim.data.names import SPLITS
from yoloslim.data.samples import read_sample
from yoloslim.data.splits import (
    Splits,
    remove_duplicates,
    remove_train_copies,
    remove_val_copies,
    split_val_from_train,
)
from yoloslim.runtime.errors import UserError, format_list, suggest_nearest
from yoloslim.runtime.inputs.labels import normalise_name
from yoloslim.runtime.metrics.accuracy import ANY_CLASS

MERGED_CLASS = "item"
"""Ultralytics' name for the one class of `single_cls=True`."""


@dataclass(frozen=True)
class PreparedDataset:
    dataset: Dataset
    notes: list[str]
    problems: list[str]
    shared: list[str]
    """The images that were in more than one split."""


@pause_garbage_collection()
def prepare_dataset(
    *dataset_indexes: DatasetIndex,
    classes: Sequence[str] | None = None,
    deduplicate: bool = False,
    seed: int = 0,
    merge_classes: bool = False,
) -> PreparedDataset:
    """Decode every image and find every problem. Any problem aborts the run.

    Several data sets are joined split by split, and their classes by name.
    """
    diagnostics = Diagnostics(
        [note for dataset_index in dataset_indexes for note in dataset_index.diagnostics.notes],
        [
            problem
            for dataset_index in dataset_indexes
            for problem in dataset_index.diagnostics.problems
        ],
    )
    names, class_maps = join_classes(dataset_indexes, classes, diagnostics.notes, merge_classes)
    splits: Splits = dict.fromkeys(SPLITS, ())
    thumbnails: dict[Path, np.ndarray] = {}
    for dataset_index, class_map in zip(dataset_indexes, class_maps, strict=True):
        samples_by_split = {
            split: _read_split(dataset_index, split, diagnostics, thumbnails) for split in SPLITS
        }
        # Ultralytics requires val, so users without one often point it at train.
        if samples_by_split["val"] == samples_by_split["train"]:
            samples_by_split["val"] = []
        for split, samples in samples_by_split.items():
            splits[split] += tuple(_renumber_classes(sample, class_map) for sample in samples)
    if deduplicate and splits["train"]:
        splits, duplicates = remove_duplicates(splits, thumbnails)
        if duplicates:
            diagnostics.notes.append(
                f"Duplicates left out: {len(duplicates)}, such as {duplicates[0].image}"
            )
    splits, test_copies = remove_train_copies(splits, "test", thumbnails)
    splits, val_copies = remove_train_copies(splits, "val", thumbnails)
    if val_is_made := not splits["val"]:
        cause = "Val has only copies of train images" if val_copies else "There is no val split"
        splits = split_val_from_train(splits, seed, thumbnails)
        splits, remaining_copies = remove_train_copies(splits, "val", thumbnails)
        val_copies += remaining_copies
        diagnostics.notes.append(
            f"{cause}, so prepare.seed={seed} takes one from train: {len(splits['val'])} images."
        )
    splits, in_val_and_test = remove_val_copies(splits)
    if shared := val_copies + test_copies + in_val_and_test:
        diagnostics.notes.append(format_list("Images left out, as two splits have them", shared))
    if not any(sample.boxes for sample in splits["test"]):
        splits["test"] = ()
        diagnostics.notes.append("There is no test split, so accuracy is reported on val.")
    if not diagnostics.problems:
        _require_objects(splits, dataset_indexes[0], names, diagnostics)
    dataset = Dataset(names, splits["train"], splits["val"], splits["test"], val_is_made)
    return PreparedDataset(dataset, diagnostics.notes, sorted(set(diagnostics.problems)), shared)


def _require_objects(
    splits: Splits, dataset_index: DatasetIndex, names: Sequence[str], diagnostics: Diagnostics
) -> None:
    for split in ("train", "val"):
        if not any(sample.boxes for sample in splits[split]):
            diagnostics.problems.append(
                f"{dataset_index.source}: {split} is left with no objects of {list(names)}. "
                "It needs labelled images that are not also in another split"
            )
    seen = {box.label for sample in splits["val"] for box in sample.boxes}
    if seen and (unseen := [name for label, name in enumerate(names) if label not in seen]):
        diagnostics.notes.append(
            f"Val has no objects of {unseen}, so the goal cannot protect them."
        )


def join_classes(
    dataset_indexes: Sequence[DatasetIndex],
    selected: Sequence[str] | None,
    notes: list[str],
    merge: bool,
) -> tuple[tuple[str, ...], list[dict[int, int]]]:
    """Return the class names and, for each data set, a map from old to new class index."""
    names, class_maps = _select_classes(dataset_indexes, selected, notes)
    if not merge or len(names) == 1:
        return names, class_maps
    notes.append(
        f"The model was trained with single_cls=True, so all classes count as {MERGED_CLASS!r}."
    )
    return (MERGED_CLASS,), [dict.fromkeys(class_map, 0) for class_map in class_maps]


def _select_classes(
    dataset_indexes: Sequence[DatasetIndex], selected: Sequence[str] | None, notes: list[str]
) -> tuple[tuple[str, ...], list[dict[int, int]]]:
    if len(dataset_indexes) == 1 and selected is None:
        return dataset_indexes[0].classes, [{n: n for n in range(len(dataset_indexes[0].classes))}]
    names_by_key: dict[str, str] = {}
    for name in (name for dataset_index in dataset_indexes for name in dataset_index.classes):
        names_by_key.setdefault(normalise_name(name), name)
    selected_keys = list(dict.fromkeys(normalise_name(name) for name in selected or names_by_key))
    if unknown := [name for name in selected_keys if name not in names_by_key]:
        raise UserError(
            f"prepare.classes: the data has no {unknown}, only {list(names_by_key.values())}."
            + suggest_nearest(unknown[0], names_by_key)
        )
    class_maps = []
    for dataset_index in dataset_indexes:
        source_keys = [normalise_name(name) for name in dataset_index.classes]
        class_maps.append(
            {
                old: selected_keys.index(name)
                for old, name in enumerate(source_keys)
                if name in selected_keys
            }
        )
        if not class_maps[-1]:
            raise UserError(
                f"{dataset_index.source} has none of prepare.classes, "
                f"only {list(dataset_index.classes)}"
            )
        if absent := [names_by_key[name] for name in selected_keys if name not in source_keys]:
            notes.append(
                f"{dataset_index.source} does not label {absent}: any there count as background."
            )
    return tuple(names_by_key[name] for name in selected_keys), class_maps


def _renumber_classes(sample: Sample, class_map: dict[int, int]) -> Sample:
    if not sample.ignored and all(class_map.get(box.label) == box.label for box in sample.boxes):
        return sample
    class_map = class_map | {ANY_CLASS: ANY_CLASS}
    boxes = (
        box._replace(label=class_map[box.label]) for box in sample.boxes if box.label in class_map
    )
    ignored = (r._replace(label=class_map[r.label]) for r in sample.ignored if r.label in class_map)
    return replace(sample, boxes=tuple(boxes), ignored=tuple(ignored))


def _read_split(
    dataset_index: DatasetIndex,
    split: str,
    diagnostics: Diagnostics,
    thumbnails: dict[Path, np.ndarray],
) -> list[Sample]:
    """Also add the thumbnail of each image to `thumbnails`."""
    entries, read_pairs = dataset_index.splits[split], []
    results = map_in_threads(diagnostics.catch_problems(read_sample), entries, f"reading {split}")
    for entry, result in zip(entries, results, strict=True):
        if result:
            sample, thumbnails[entry.image] = result
            read_pairs.append((entry, sample))
    has_labels = any(entry.boxes for entry in entries) or dataset_index.diagnostics.problems
    if entries and not has_labels:
        (diagnostics.notes if split == "test" else diagnostics.problems).append(
            f"{dataset_index.source}: no labels found for {split}. The label of images/a.jpg is "
            f"labels/a.txt or Annotations/a.xml; the first image is {entries[0].image}"
        )
    if empty := sum(len(set(entry.boxes)) - len(sample.boxes) for entry, sample in read_pairs):
        diagnostics.notes.append(f"Boxes with no area left out of {split}: {empty}")
    if unlabelled := [entry.image for entry in entries if entry.label is None]:
        diagnostics.notes.append(
            f"Images in {split} with no label file, taken as background: {len(unlabelled)}, "
            f"such as {unlabelled[0]}"
        )
    return [sample for _, sample in read_pairs]
