"""The types that the label readers return."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from yoloslim.runtime.errors import UserError

NOT_CLASSES = ("background", "__background__", "_background_")
"""Tools list these among the classes, and give them no boxes."""


def parse_number(text: str, key: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise ValueError(f"{key} must be a number with a decimal point, not {text!r}")


class RawBox(NamedTuple):
    """A box with the coordinates and class of its label file."""

    x1: float
    y1: float
    x2: float
    y2: float
    label: int | str

    @classmethod
    def enclose_points(cls, points: Iterable[tuple[float, float]], label: str) -> RawBox:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys), label)

    def rotate(self, degrees: float) -> RawBox:
        """Return the axis-aligned box that encloses this one rotated about its centre."""
        if not degrees:
            return self
        cos, sin = (abs(ratio(math.radians(degrees))) for ratio in (math.cos, math.sin))
        x, y = (self.x1 + self.x2) / 2, (self.y1 + self.y2) / 2
        half_width, half_height = self.x2 - x, self.y2 - y
        x_extent, y_extent = (
            half_width * cos + half_height * sin,
            half_width * sin + half_height * cos,
        )
        return RawBox(x - x_extent, y - y_extent, x + x_extent, y + y_extent, self.label)


@dataclass(frozen=True)
class Annotation:
    image: Path
    label: Path | None = None
    marks: list[RawBox] = field(default_factory=list)
    size: tuple[int, int] | None = None
    """If `marks` are in pixels, the label file's image height and width, or zeros."""
    ignored: list[tuple[RawBox, bool]] = field(default_factory=list)
    """Boxes marked as a crowd (True) or as difficult (False)."""
    split: str | None = None
    """If the label file names one."""


@dataclass
class Diagnostics:
    notes: list[str] = field(default_factory=list)
    """Warnings about skipped or assumed input."""
    problems: list[str] = field(default_factory=list)
    """Errors that abort a run."""

    def __enter__(self) -> None:
        """Suppress a user error raised in the block, and append it to `problems`."""

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if isinstance(error, UserError | PermissionError | FileNotFoundError):
            self.problems.append(str(error))
            return True
        return False

    def catch_problems[T, R](self, function: Callable[[T], R]) -> Callable[[T], R | None]:
        """Wrap `function` so that it records a user error and returns None."""

        def wrapper(argument: T) -> R | None:
            with self:
                return function(argument)
            return None

        return wrapper

    def note_unread_shape(self, shape_type: str) -> None:
        note = f"Shapes of the type {shape_type!r} are left out, as they enclose no box."
        if note not in self.notes:
            self.notes.append(note)

    def note_unassigned(self, images: Sequence[Path]) -> None:
        if images:
            self.notes.append(
                f"Images left out, as they are in no split: {len(images)}, such as {images[0]}"
            )
