"""Read LabelMe JSON, which has one file for each image."""

import json
import math
from pathlib import Path

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from yoloslim.common.files import describe_validation_error
from yoloslim.data.annotation import NOT_CLASSES, Annotation, Diagnostics, RawBox
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import read_limited, require_box_limit
from yoloslim.runtime.metrics.accuracy import ANY_CLASS

ENCLOSED_SHAPES = ("rectangle", "polygon", "mask", "oriented_rectangle", "rotation")
"""Their box is the one around their points."""
IGNORE_LABEL = "__ignore__"


class _Shape(BaseModel, str_strip_whitespace=True, coerce_numbers_to_str=True):
    label: str = Field(min_length=1)
    points: list[tuple[FiniteFloat, FiniteFloat]] = Field(min_length=1)
    shape_type: str | None = None
    """Early releases have only polygons, and omit this."""


class _Document(BaseModel):
    shapes: list[_Shape]
    height: int | None = Field(None, alias="imageHeight")
    width: int | None = Field(None, alias="imageWidth")


def read_labelme(image: Path, path: Path, diagnostics: Diagnostics) -> Annotation | None:
    """Return None for JSON of another kind."""
    try:
        content = json.loads(read_limited(path))
        if not isinstance(content, dict) or "shapes" not in content:
            return None
        document = _Document.model_validate(content)
    except ValidationError as error:
        raise UserError(f"{path}: {describe_validation_error(error)}") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON: {error}") from None
    require_box_limit(len(document.shapes), path)
    raw_boxes, ignored = [], []
    for shape in document.shapes:
        if shape.label not in NOT_CLASSES and (raw_box := _read_shape(shape, diagnostics)):
            if shape.label == IGNORE_LABEL:
                ignored.append((raw_box._replace(label=ANY_CLASS), True))
            else:
                raw_boxes.append(raw_box)
    return Annotation(image, path, raw_boxes, (document.height or 0, document.width or 0), ignored)


def _read_shape(shape: _Shape, diagnostics: Diagnostics) -> RawBox | None:
    shape_type = shape.shape_type or "polygon"
    if shape_type == "circle":  # its centre, then a point on its circumference
        (x, y), radius = shape.points[0], math.dist(shape.points[0], shape.points[-1])
        return RawBox(x - radius, y - radius, x + radius, y + radius, shape.label)
    if shape_type in ENCLOSED_SHAPES:
        return RawBox.enclose_points(shape.points, shape.label)
    diagnostics.note_unread_shape(shape_type)
    return None
