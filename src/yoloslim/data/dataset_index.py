"""Find a data set's files, read its labels and hash it all, without writing anything into it."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from yoloslim.common.files import sha256
from yoloslim.common.progress import map_in_threads
from yoloslim.data.annotation import Annotation, Diagnostics, RawBox
from yoloslim.data.collector import pause_garbage_collection
from yoloslim.data.dataset import IgnoreRegion
from yoloslim.data.dataset_files import DatasetFiles
from yoloslim.data.names import SPLITS, infer_split
from yoloslim.data.orphans import check_orphan_labels
from yoloslim.data.reader import LabelReader
from yoloslim.data.source import open_source
from yoloslim.runtime.errors import UserError, suggest_nearest
from yoloslim.runtime.inputs.labels import (
    TRACKED_COLUMNS,
    Box,
    find_ambiguous_polygons,
    normalise_name,
)


@dataclass(frozen=True)
class IndexEntry:
    image: Path
    image_sha256: str
    label: Path | None
    label_sha256: str | None
    boxes: list[Box]
    size: tuple[int, int] | None
    """As in `Annotation`. If None, the boxes are normalised to 0..1."""
    ignored: list[IgnoreRegion] = field(default_factory=list)


@dataclass(frozen=True)
class DatasetIndex:
    source: Path
    classes: tuple[str, ...]
    splits: dict[str, list[IndexEntry]]
    diagnostics: Diagnostics


@pause_garbage_collection()
def index_dataset(data: Path, workdir: Path | None = None) -> DatasetIndex:
    """`data` is a YAML, a label file, a directory, or a zip, which is unpacked into `workdir`."""
    dataset_files = open_source(data, workdir)
    reader, diagnostics = LabelReader(dataset_files), dataset_files.diagnostics
    splits = {split: reader.read(dataset_files.splits[split]) for split in SPLITS}
    _assign_splits(reader.read(dataset_files.splits[None]), splits, dataset_files)
    check_orphan_labels(
        [annotation for split in splits.values() for annotation in split], diagnostics
    )
    diagnostics.problems += find_ambiguous_polygons(reader.text_files)
    if tracked := [p for p, file in reader.text_files.items() if TRACKED_COLUMNS in file.columns]:
        diagnostics.notes.append(
            f"Label files whose sixth column is dropped as a track id: {len(tracked)}, "
            f"such as {tracked[0]}"
        )
    if ignored := sum(len(annotation.ignored) for split in splits.values() for annotation in split):
        diagnostics.notes.append(f"Crowds and difficult boxes, taken as ignore regions: {ignored}")
    classes = dataset_files.classes or reader.classes(
        annotation for split in splits.values() for annotation in split
    )
    class_indices = {normalise_name(name): number for number, name in enumerate(classes)}
    label_sha256 = cache(sha256)
    entries: dict[str, list[IndexEntry]] = {split: [] for split in splits}
    for split, annotations in splits.items():
        images = [annotation.image for annotation in annotations]
        digests = map_in_threads(diagnostics.catch_problems(sha256), images, f"hashing {split}")
        for annotation, digest in zip(annotations, digests, strict=True):
            with diagnostics:
                boxes = [
                    Box(*raw_box[:4], _get_class_index(raw_box, class_indices, annotation))
                    for raw_box in annotation.marks
                ]
                label = label_sha256(annotation.label) if annotation.label else None
                regions = [
                    IgnoreRegion(
                        *raw_box[:4], _get_class_index(raw_box, class_indices, annotation), is_crowd
                    )
                    for raw_box, is_crowd in annotation.ignored
                    if isinstance(raw_box.label, int)
                    or normalise_name(raw_box.label) in class_indices
                ]
                if digest:
                    entries[split].append(
                        IndexEntry(
                            annotation.image,
                            digest,
                            annotation.label,
                            label,
                            boxes,
                            annotation.size,
                            regions,
                        )
                    )
    diagnostics.problems = sorted(set(diagnostics.problems))
    return DatasetIndex(dataset_files.source, tuple(classes), entries, diagnostics)


def _assign_splits(
    unnamed: list[Annotation], splits: dict[str, list[Annotation]], dataset_files: DatasetFiles
) -> None:
    """If train is empty, assign `unnamed` by directory name, by default to train."""
    assigned = {annotation.image for split in splits.values() for annotation in split}
    unassigned = [annotation for annotation in unnamed if annotation.image not in assigned]
    if splits["train"]:
        dataset_files.diagnostics.note_unassigned([annotation.image for annotation in unassigned])
    else:
        for annotation in unassigned:
            splits[infer_split(annotation.image.parent, dataset_files.root) or "train"].append(
                annotation
            )


def _get_class_index(raw_box: RawBox, class_indices: dict[str, int], annotation: Annotation) -> int:
    if isinstance(raw_box.label, int):
        return raw_box.label
    if (name := normalise_name(raw_box.label)) not in class_indices:
        raise UserError(
            f"{annotation.label}: the class {raw_box.label!r} is not among the data's names."
            + suggest_nearest(name, class_indices)
        )
    return class_indices[name]
