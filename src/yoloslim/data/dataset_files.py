"""Which images and label files make up a data set, before any is read."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from yoloslim.data.annotation import NOT_CLASSES, Annotation, Diagnostics
from yoloslim.data.coco import Coco
from yoloslim.data.names import ImageIndex
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.images import IMAGE_KINDS, IMAGE_SUFFIXES, walk_files
from yoloslim.runtime.inputs.labels import build_label_finder, read_lines

NAME_FILES = ("classes.txt", "classes.names", "obj.names", "_darknet.labels", "labelmap.txt")

type Member = Path | Coco | Annotation
"""An image with a label file of its own, a COCO file, or an image whose labels are read."""


@dataclass
class DatasetFiles:
    source: Path
    """The path that `data` resolves to."""
    root: Path
    workdir: Path | None
    """Excluded from the data set, even if it is under `root`."""
    classes: list[str] | None = None
    splits: dict[str | None, list[Member]] = field(default_factory=lambda: defaultdict(list))
    """The key None holds the members that have no split."""
    diagnostics: Diagnostics = field(default_factory=Diagnostics)
    yolo_label: Callable[[Path], Path | None] = field(default_factory=build_label_finder)
    voc_label: Callable[[Path], Path | None] = field(
        default_factory=lambda: build_label_finder(".xml")
    )

    @cached_property
    def index(self) -> ImageIndex:
        return ImageIndex(walk_files(self.root, without=self.workdir), self.root)

    @cached_property
    def labelled_index(self) -> ImageIndex:
        """Excludes directories that have no labels, such as those of VOC's masks."""
        return ImageIndex(self.is_in_labelled_directory(self.images_in(self.root)), self.root)

    def is_in_labelled_directory(self, images: list[Path]) -> list[Path]:
        directories = {image.parent for image in images if self.has_label(image)}
        return [image for image in images if image.parent in directories]

    def has_label(self, image: Path) -> bool:
        return bool(self.yolo_label(image) or self.voc_label(image))

    def images_in(self, directory: Path) -> list[Path]:
        paths = walk_files(directory, IMAGE_KINDS, self.workdir)
        return [p for p in paths if p.suffix.lower() in IMAGE_SUFFIXES or self.has_label(p)]

    def listed_in(self, file: Path, find: Callable[[str], Path]) -> Iterator[Path]:
        """Yield the image that each line of `file` names."""
        for number, line in enumerate(read_lines(file), 1):
            if line.strip():
                try:
                    yield find(line.strip())
                except UserError as error:
                    self.diagnostics.problems.append(f"{file}, line {number}: {error}")

    def read_class_names(self) -> None:
        """Set `classes` from the files in `NAME_FILES`, which must agree."""
        files = walk_files(self.root, {Path(name).suffix for name in NAME_FILES}, self.workdir)
        lists = {tuple(_read_names(f)): f for f in sorted(files) if f.name.lower() in NAME_FILES}
        if len(lists) > 1:
            raise UserError(
                f"{' and '.join(map(str, lists.values()))} list different classes. "
                "Write a data YAML with the right names"
            )
        self.classes = next((list(names) for names in lists if names), None)


def _read_names(file: Path) -> list[str]:
    lines = "\n".join(line.strip() for line in read_lines(file)).rstrip().splitlines()
    if file.name.lower() == "labelmap.txt":  # CVAT's rows are name:colour:parts:actions
        names = [line.split(":")[0] for line in lines if line and not line.startswith("#")]
        return [name for name in names if name not in NOT_CLASSES]
    if "" in lines:
        raise UserError(
            f"{file}, line {lines.index('') + 1} is blank, so the class indices are ambiguous"
        )
    return lines
