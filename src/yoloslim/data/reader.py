"""Read the labels of a data set's members, each in its own format."""

from collections.abc import Iterable
from pathlib import Path

from yoloslim.data.annotation import Annotation, RawBox
from yoloslim.data.coco import Coco
from yoloslim.data.dataset_files import DatasetFiles, Member
from yoloslim.data.voc import read_voc
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.labels import LabelFile, normalise_name, read_label


class LabelReader:
    def __init__(self, dataset_files: DatasetFiles) -> None:
        self._dataset_files = dataset_files
        self._coco_classes: list[str] = []
        self.text_files: dict[Path, LabelFile] = {}

    def read(self, members: list[Member]) -> list[Annotation]:
        diagnostics, all_annotations = self._dataset_files.diagnostics, []
        for member in members:
            with diagnostics:
                if isinstance(member, Coco):
                    annotations, classes = member.read(self._dataset_files.index, diagnostics)
                    self._coco_classes += classes
                    all_annotations += annotations
                elif isinstance(member, Annotation):
                    all_annotations.append(member)
                else:
                    all_annotations.append(self._read_image_labels(member))
        by_image: dict[str, Annotation] = {}
        for annotation in all_annotations:
            name = str(annotation.image)
            if not name.isascii() and any("\ud800" <= letter <= "\udfff" for letter in name):
                diagnostics.problems.append(
                    f"{name!a} has a name that is not valid text: rename it"
                )
            elif (first := by_image.setdefault(name, annotation)).marks != annotation.marks:
                diagnostics.problems.append(
                    f"{annotation.image} has two sets of labels, in {first.label} "
                    f"and {annotation.label}"
                )
        return sorted(by_image.values(), key=lambda annotation: annotation.image.parts)

    def classes(self, annotations: Iterable[Annotation]) -> list[str]:
        """Return the COCO files' classes in their order, and then any others alphabetically."""
        used = {str(raw_box.label) for annotation in annotations for raw_box in annotation.marks}
        names: dict[str, str] = {}
        for name in (
            *self._coco_classes,
            *sorted(used, key=lambda name: (normalise_name(name), name)),
        ):
            names.setdefault(normalise_name(name), name)
        return list(names.values())

    def _read_image_labels(self, image: Path) -> Annotation:
        dataset_files = self._dataset_files
        text = dataset_files.yolo_label(image)
        if text and dataset_files.classes:
            file = self.text_files[text] = read_label(text, len(dataset_files.classes))
            dataset_files.diagnostics.problems += file.problems
            return Annotation(image, text, [RawBox(*box) for box in file.boxes])
        if xml := dataset_files.voc_label(image):
            return read_voc(image, xml, dataset_files.diagnostics)
        if text:
            raise UserError(
                f"{dataset_files.source}: the labels number their classes, and nothing names "
                "them. Add "
                "names to a data YAML, or a classes.txt with one on each line"
            )
        return Annotation(image)
