"""Read Pascal VOC XML."""

import re
from pathlib import Path
from xml.etree import ElementTree

from yoloslim.data.annotation import Annotation, Diagnostics, RawBox, parse_number
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import read_limited, require_box_limit

CORNERS = ("xmin", "ymin", "xmax", "ymax")
FROM_ONE = re.compile(r"roboflow|The VOC20\d\d Database")
"""These sources count pixels from 1. CVAT, Label Studio and most scripts count from 0."""


def read_voc(image: Path, label: Path, diagnostics: Diagnostics) -> Annotation:
    try:
        root = ElementTree.fromstring(read_limited(label).strip() or b"<annotation/>")
        height, width = (_read_number(root, f"size/{side}", "0") for side in ("height", "width"))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise UserError(f"{label} is not valid VOC XML: {error}") from None
    if root.tag.lower() != "annotation":
        raise UserError(f"{label} is not VOC XML: it starts with <{root.tag}>")
    objects = root.findall(".//object")
    require_box_limit(len(objects), label)
    origin = bool(FROM_ONE.match(root.findtext("source/database", "")))
    raw_boxes, difficult = [], []
    for number, element in enumerate(objects, 1):
        try:
            raw_box = _read_box(element, origin)
        except ValueError as error:
            diagnostics.problems.append(f"{label}, object {number}: {error}")
            continue
        if element.findtext("difficult", "").strip().lower() in ("1", "1.0", "true"):
            difficult.append((raw_box, False))
        else:
            raw_boxes.append(raw_box)
    return Annotation(image, label, raw_boxes, (round(height), round(width)), difficult)


def _read_box(element: ElementTree.Element, origin: int) -> RawBox:
    x1, y1, x2, y2 = (_read_number(element, f"bndbox/{corner}") - origin for corner in CORNERS)
    if x2 < x1 or y2 < y1:
        raise ValueError("xmax or ymax is less than xmin or ymin")
    if not (name := element.findtext("name", "").strip()):
        raise ValueError("it has no <name>")
    degrees = _read_number(element, "attributes/attribute[name='rotation']/value", "0")  # CVAT's
    return RawBox(x1, y1, x2, y2, name).rotate(degrees)


def _read_number(element: ElementTree.Element, key: str, default: str = "") -> float:
    return parse_number(element.findtext(key, "").strip() or default, key)
