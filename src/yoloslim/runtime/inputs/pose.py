"""Tell YOLO pose labels from polygons, which can have the same number of columns."""

from __future__ import annotations

from typing import Sequence

POSE_MESSAGE = "these are boxes with pose key points. Save them as `class x y width height`"
BOX_MARGIN = 0.6
"""How far a key point may lie from its box's centre, as a fraction of the box's size."""
MAX_CONTRARY_FRACTION = 0.1
MIN_DECISIVE_FRACTION = 0.25


def has_visibility_flags(values: Sequence[float]) -> bool:
    """Whether a box is followed by triples whose third value is 0, 1 or 2."""
    return len(values) > 4 and len(values) % 3 == 1 and set(values[6::3]) <= {0, 1, 2}


def judge_pose_row(values: Sequence[float]) -> bool | None:
    """Return True if only pose explains `values`, False if only a polygon does, or else None.

    Key points lie in the box. In a polygon, the box's width and height are the second vertex, so
    they lie there as often as the other vertices do, and the outline does not cross itself.
    """
    x, y, width, height = values[:4]

    def is_in_box(point_x: float, point_y: float) -> bool:
        return abs(point_x - x) <= BOX_MARGIN * width and abs(point_y - y) <= BOX_MARGIN * height

    step = 3 if has_visibility_flags(values) else 2
    points = zip(values[4::step], values[5::step])
    if not all(point == (0, 0) or is_in_box(*point) for point in points):  # 0, 0 is unlabelled
        return False
    return True if not is_in_box(width, height) or _has_crossing_edges(values) else None


def _has_crossing_edges(values: Sequence[float]) -> bool:
    """Whether an edge at the first two vertices crosses another, if `values` are a polygon."""
    vertices = [complex(x, y) for x, y in zip(values[::2], values[1::2])]
    edges = list(zip(vertices[-1:] + vertices, vertices))

    def is_between(edge: tuple[complex, complex], points: tuple[complex, complex]) -> bool:
        start, end = edge
        first, second = (((end - start).conjugate() * (point - start)).imag for point in points)
        return first * second < -1e-18  # a shared vertex gives 0, but for rounding

    return any(is_between(a, b) and is_between(b, a) for a in edges[:3] for b in edges)


def is_pose_data(evidence: Sequence[bool | None]) -> bool:
    """`evidence` has `judge_pose_row` of each row."""
    is_consistent = evidence.count(False) <= MAX_CONTRARY_FRACTION * len(evidence)
    return is_consistent and evidence.count(True) > MIN_DECISIVE_FRACTION * len(evidence)
