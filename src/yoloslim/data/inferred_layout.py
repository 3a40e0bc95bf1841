"""Infer the splits of a data set with no YAML from its file and directory names."""

from functools import partial
from pathlib import Path

from yoloslim.data.annotation import Annotation
from yoloslim.data.coco import Coco, open_coco, require_coco
from yoloslim.data.dataset_files import DatasetFiles
from yoloslim.data.names import SPLIT_WORDS, infer_split
from yoloslim.data.tool_exports import DOCUMENT_READERS, read_tool_exports
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.images import walk_files

COCO_WORDS = ("annotation", "instances", "coco", "result")
"""A broken JSON file is a problem only if its name suggests labels."""


def infer_dataset_layout(source: Path, root: Path, workdir: Path | None) -> DatasetFiles:
    dataset_files = DatasetFiles(source, root, workdir)
    images = dataset_files.images_in(root)
    if not images:
        raise UserError(f"data: there are no images in {source}")
    labelled = [image for image in images if dataset_files.has_label(image)]
    files = find_coco_files(dataset_files, root)
    if files and labelled:
        raise UserError(
            f"{source} has labels in two forms: {files[0].path}, and a file for each image, such "
            f"as {labelled[0]}. Write a data YAML whose train and val name the ones to use"
        )
    for coco in files:
        dataset_files.splits[infer_split(coco.path, root)].append(coco)
    if labelled:
        dataset_files.read_class_names()
        _add_images(dataset_files, images)
    elif not files:
        dataset_files.read_class_names()
        _add_annotations(dataset_files, annotations := read_tool_exports(dataset_files, images))
        dataset_files.diagnostics.note_unassigned(
            sorted(set(images) - {annotation.image for annotation in annotations})
        )
        if not dataset_files.splits and not dataset_files.diagnostics.problems:
            raise UserError(
                f"{source}: no labels found. Expected YOLO text files, Pascal VOC XML, COCO JSON, "
                "CVAT XML, LabelMe JSON or Ultralytics NDJSON"
            )
    return dataset_files


def read_label_file(source: Path, workdir: Path | None) -> DatasetFiles:
    """`source` is COCO JSON, or has a suffix in `DOCUMENT_READERS`."""
    is_nested = source.parent.name.lower() == "annotations"
    dataset_files = DatasetFiles(
        source, source.parent.parent if is_nested else source.parent, workdir
    )
    if read_document := DOCUMENT_READERS.get(source.suffix.lower()):
        _add_annotations(dataset_files, read_document(source, dataset_files))
        if not dataset_files.splits and not dataset_files.diagnostics.problems:
            raise UserError(f"{source} is not CVAT XML or Ultralytics NDJSON that lists images")
    else:
        dataset_files.splits[None].append(require_coco(source))
    return dataset_files


def _add_annotations(dataset_files: DatasetFiles, annotations: list[Annotation]) -> None:
    for annotation in annotations:
        split = annotation.split or infer_split(annotation.image.parent, dataset_files.root)
        dataset_files.splits[split].append(annotation)


def find_coco_files(dataset_files: DatasetFiles, directory: Path) -> list[Coco]:
    files = sorted(walk_files(directory, {".json"}, dataset_files.workdir))
    # The official download also has captions and key points.
    files = [file for file in files if not file.name.startswith(("captions_", "person_keypoints_"))]
    documents = []
    for file in files:
        name = str(file.relative_to(directory)).lower()
        try:
            documents.append(open_coco(file))
        except UserError as error:
            if infer_split(file, directory) or any(word in name for word in COCO_WORDS):
                dataset_files.diagnostics.problems.append(str(error))
    return [coco for coco in documents if coco]


def _add_images(dataset_files: DatasetFiles, images: list[Path]) -> None:
    root = dataset_files.root
    if lists := _find_split_lists(dataset_files):
        for file in lists:
            find = partial(dataset_files.labelled_index.find, named_in=file)
            dataset_files.splits[SPLIT_WORDS.get(file.stem.lower())] += dataset_files.listed_in(
                file, find
            )
    else:
        # A directory with no labels holds masks or plots, unless its split has no other.
        for image in dataset_files.is_in_labelled_directory(images):
            dataset_files.splits[infer_split(image.parent, root)].append(image)
        for split in {"train", "val"} - set(dataset_files.splits):
            candidates = (image for image in images if not image.is_relative_to(root / "runs"))
            dataset_files.splits[split] += (
                i for i in candidates if infer_split(i.parent, root) == split
            )
    assigned = {image for split in dataset_files.splits.values() for image in split}
    dataset_files.diagnostics.note_unassigned(sorted(set(images) - assigned))


def _find_split_lists(dataset_files: DatasetFiles) -> list[Path]:
    """Return the image lists, such as train.txt or VOC's ImageSets/Main/val.txt."""
    return sorted(
        file
        for file in walk_files(dataset_files.root, {".txt"}, dataset_files.workdir)
        if file.stem.lower() in (*SPLIT_WORDS, "trainval", "default")
        if file.parent == dataset_files.root
        or file.parent.name.lower() in ("main", "imagesets")
        or any(file.parent.glob("*.names"))
    )
