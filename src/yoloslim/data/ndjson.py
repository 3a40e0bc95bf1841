"""Read Ultralytics NDJSON whose images are local files."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from yoloslim.common.files import describe_validation_error
from yoloslim.data.annotation import Annotation, RawBox
from yoloslim.data.dataset_files import DatasetFiles
from yoloslim.data.names import SPLIT_WORDS
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import normalise_name, parse_row, require_box_limit

TASKS = ("detect", "segment", "obb")


class _Header(BaseModel, coerce_numbers_to_str=True):
    class_names: dict[int, str]
    task: str = "detect"


class _Image(BaseModel):
    file: str
    split: str = ""
    annotations: dict[str, list[list[float]]] | None = None
    """Rows of a YOLO label file, under one key such as `boxes` or `segments`."""


def read_ndjson(path: Path, dataset_files: DatasetFiles) -> list[Annotation]:
    """Set `dataset_files.classes` from the first record."""
    lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    records = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    try:
        header = _Header.model_validate_json(records[0][1] if records else b"")
    except ValidationError as error:
        raise UserError(
            f"{path} does not start with Ultralytics' dataset record: "
            + describe_validation_error(error)
        ) from None
    if header.task not in TASKS:
        raise UserError(f"{path} is for {header.task}; only boxes and polygons are supported")
    if sorted(header.class_names) != list(range(len(header.class_names))):
        raise UserError(f"{path}: class_names must be numbered 0, 1, 2, ...")
    classes = [name.strip() for _, name in sorted(header.class_names.items())]
    if not all(classes):
        raise UserError(f"{path}: class_names has an empty name")
    if dataset_files.classes and dataset_files.classes != classes:
        raise UserError(f"{path} has the classes {classes}, and not {dataset_files.classes}")
    dataset_files.classes = classes
    annotations, problems = [], dataset_files.diagnostics.problems
    for number, line in records[1:]:
        try:
            annotations.append(_read_image(line, path, dataset_files, len(classes)))
        except ValidationError as error:
            problems.append(f"{path}, line {number}: {describe_validation_error(error)}")
        except (UserError, ValueError) as error:
            problems.append(f"{path}, line {number}: {error}")
    return annotations


def _read_image(
    line: bytes, path: Path, dataset_files: DatasetFiles, class_count: int
) -> Annotation:
    record = _Image.model_validate_json(line)
    # Objects may be listed both as boxes and as polygons, so only one list is read.
    rows, *others = [*filter(None, (record.annotations or {}).values())] or [[]]
    if any(len(other) != len(rows) for other in others):
        raise ValueError("its lists of annotations differ in length: keep only one of them")
    require_box_limit(len(rows), record.file)
    split = SPLIT_WORDS.get(normalise_name(record.split))
    if record.split and not split:
        raise ValueError(f"split must be train, val or test, not {record.split!r}")
    image = dataset_files.index.find(f"{normalise_name(record.split)}/{record.file}", path)
    raw_boxes = [RawBox(*parse_row(row, class_count)) for row in rows]
    return Annotation(image, path, raw_boxes, split=split)
