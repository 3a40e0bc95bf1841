"""Read COCO JSON."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NotRequired, TypedDict

from pydantic import Field, FiniteFloat, TypeAdapter, ValidationError

from yoloslim.data.annotation import NOT_CLASSES, Annotation, Diagnostics, RawBox
from yoloslim.data.names import ImageIndex
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import require_box_limit

Id = Annotated[int | str, Field(union_mode="left_to_right")]
Side = Annotated[FiniteFloat, Field(ge=0)]


class _Image(TypedDict):
    id: Id
    file_name: str
    height: NotRequired[Side | None]
    width: NotRequired[Side | None]


class _Object(TypedDict):
    image_id: Id
    category_id: Id
    bbox: tuple[FiniteFloat, FiniteFloat, Side, Side]
    iscrowd: NotRequired[bool | None]
    attributes: NotRequired[Any]


class _Category(TypedDict):
    id: Id
    name: Annotated[str, Field(min_length=1, coerce_numbers_to_str=True)]
    supercategory: NotRequired[Any]


@dataclass(frozen=True)
class Coco:
    path: Path
    document: dict[str, Any]

    def read(
        self, index: ImageIndex, diagnostics: Diagnostics
    ) -> tuple[list[Annotation], list[str]]:
        """Return each image's annotation, and the class names in id order."""
        categories = self._index_rows("categories", _Category, diagnostics)
        images = self._index_rows("images", _Image, diagnostics)
        raw_boxes, crowds = defaultdict(list), defaultdict(list)
        for number, annotation in self._validate_rows("annotations", _Object, diagnostics):
            (x, y, width, height), image = annotation["bbox"], annotation["image_id"]
            if image not in images or annotation["category_id"] not in categories:
                key = "category_id" if image in images else "image_id"
                diagnostics.problems.append(
                    f"{self.path}, annotations[{number}]: its {key}, {annotation[key]}, "
                    "is not listed"
                )
                continue
            name = categories[annotation["category_id"]]["name"].strip()
            raw_box = RawBox(x, y, x + width, y + height, name).rotate(_get_rotation(annotation))
            if annotation.get("iscrowd"):
                crowds[image].append((raw_box, True))
            else:
                raw_boxes[image].append(raw_box)
        annotations = []
        for key, image in images.items():
            try:
                require_box_limit(len(raw_boxes[key]), image["file_name"])
                file = index.find(image["file_name"], self.path)
            except UserError as error:
                diagnostics.problems.append(f"{self.path}, image {key}: {error}")
                continue
            size = round(image.get("height") or 0), round(image.get("width") or 0)
            annotations.append(Annotation(file, self.path, raw_boxes[key], size, crowds[key]))
        return annotations, _list_classes(categories)

    def _index_rows(self, key: str, row_type: type, diagnostics: Diagnostics) -> dict[Any, Any]:
        rows_by_id: dict[Any, Any] = {}
        for number, row in self._validate_rows(key, row_type, diagnostics):
            if rows_by_id.setdefault(row["id"], row) != row:
                diagnostics.problems.append(
                    f"{self.path}, {key}[{number}]: id {row['id']} is taken"
                )
        return rows_by_id

    def _validate_rows(
        self, key: str, row_type: type, diagnostics: Diagnostics
    ) -> list[tuple[int, Any]]:
        validate, rows = TypeAdapter[Any](row_type).validate_python, []
        for number, row in enumerate(self.document[key]):
            try:
                rows.append((number, validate(row)))
            except ValidationError as error:
                problem = error.errors()[0]
                location = "".join(f".{part}" for part in problem["loc"])
                diagnostics.problems.append(
                    f"{self.path}, {key}[{number}]{location}: {problem['msg']}"
                )
        return rows


def open_coco(path: Path) -> Coco | None:
    """Return None for JSON of another kind."""
    try:
        document = json.loads(path.read_bytes(), object_hook=_drop_segmentation)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {error}") from None
    keys = ("images", "annotations", "categories")
    if not isinstance(document, dict) or not {"images", "annotations"} <= set(document):
        return None
    if missing := [key for key in keys if not isinstance(document.get(key), list)]:
        raise UserError(f"{path} is not COCO JSON: it has no list of {missing[0]}")
    return Coco(path, document)


def require_coco(path: Path) -> Coco:
    if coco := open_coco(path):
        return coco
    raise UserError(f"{path} is not COCO JSON: it needs images, annotations and categories")


def _get_rotation(annotation: dict[str, Any]) -> float:
    """Return CVAT's rotation attribute in degrees, or 0."""
    extra = annotation.get("attributes")
    degrees = extra.get("rotation") if isinstance(extra, dict) else None
    return degrees if isinstance(degrees, int | float) else 0


def _drop_segmentation(row: dict[str, Any]) -> dict[str, Any]:
    row.pop("segmentation", None)  # most of a large file's memory
    return row


def _list_classes(categories: dict[Any, _Category]) -> list[str]:
    """Roboflow adds a category that is only the parent of the others."""
    rows = [categories[key] for key in sorted(categories, key=lambda k: (isinstance(k, str), k))]

    def is_class(row: _Category) -> bool:
        has_children = any(o is not row and o.get("supercategory") == row["name"] for o in rows)
        is_root = has_children and row.get("supercategory") == "none"
        return not is_root and row["name"].casefold() not in NOT_CLASSES

    return [row["name"].strip() for row in rows if is_class(row)]
