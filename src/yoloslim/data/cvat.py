"""Read the XML of CVAT for images."""

from pathlib import Path
from xml.etree import ElementTree

from yoloslim.data.annotation import Annotation, Diagnostics, RawBox, parse_number
from yoloslim.data.dataset_files import DatasetFiles
from yoloslim.data.names import SPLIT_WORDS, infer_split
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import normalise_name, require_box_limit


def read_cvat(path: Path, dataset_files: DatasetFiles) -> list[Annotation]:
    """Return [] for XML of another kind. Set `dataset_files.classes` if it is unset."""
    try:
        document = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        if "annotation" not in path.name.lower():
            return []
        raise UserError(f"{path} is not valid XML: {error}") from None
    if document.tag != "annotations":
        return []
    if document.find("track") is not None:
        raise UserError(f"{path} is CVAT for video: export the task as CVAT for images")
    names = (name.text or "" for name in document.iterfind("meta/*/labels/label/name"))
    dataset_files.classes = (
        dataset_files.classes or list(dict.fromkeys(map(str.strip, names))) or None
    )
    annotations = []
    for element in document.iterfind("image"):
        try:
            annotations.append(_read_image(element, path, dataset_files))
        except (UserError, ValueError) as error:
            dataset_files.diagnostics.problems.append(
                f"{path}, image {element.get('name')}: {error}"
            )
    return annotations


def _read_image(
    element: ElementTree.Element, path: Path, dataset_files: DatasetFiles
) -> Annotation:
    name, subset = element.get("name", ""), element.get("subset", "")
    require_box_limit(len(element), name)
    image = dataset_files.index.find(f"{subset}/{name}", path)
    raw_boxes = [
        raw_box for shape in element if (raw_box := _read_shape(shape, dataset_files.diagnostics))
    ]
    height, width = (round(_read_number(element, side, "0")) for side in ("height", "width"))
    split = SPLIT_WORDS.get(normalise_name(subset)) or infer_split(path, dataset_files.root)
    return Annotation(image, path, raw_boxes, (height, width), split=split)


def _read_shape(shape: ElementTree.Element, diagnostics: Diagnostics) -> RawBox | None:
    label = shape.get("label", "").strip()
    if not label:
        raise ValueError(f"a <{shape.tag}> has no label")
    match shape.tag:
        case "box":
            x1, y1, x2, y2 = (_read_number(shape, key) for key in ("xtl", "ytl", "xbr", "ybr"))
            points = [(x1, y1), (x2, y2)]
        case "ellipse":
            x, y, rx, ry = (_read_number(shape, key) for key in ("cx", "cy", "rx", "ry"))
            points = [(x - rx, y - ry), (x + rx, y + ry)]
        case "mask":
            x, y, width, height = (
                _read_number(shape, key) for key in ("left", "top", "width", "height")
            )
            points = [(x, y), (x + width, y + height)]
        case "polygon":
            pairs = (pair.split(",") for pair in shape.get("points", "").split(";"))
            points = [(parse_number(x, "points"), parse_number(y, "points")) for x, y in pairs]
        case _:
            diagnostics.note_unread_shape(shape.tag)
            return None
    return RawBox.enclose_points(points, label).rotate(_read_number(shape, "rotation", "0"))


def _read_number(element: ElementTree.Element, key: str, default: str = "") -> float:
    return parse_number(element.get(key) or default, key)
