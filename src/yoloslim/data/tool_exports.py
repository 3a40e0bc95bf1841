"""Find CVAT XML, LabelMe JSON and Ultralytics NDJSON.

They are read only where there are no YOLO, VOC or COCO labels: converters leave them beside those.
"""

from pathlib import Path

from yoloslim.data.annotation import Annotation
from yoloslim.data.cvat import read_cvat
from yoloslim.data.dataset_files import DatasetFiles
from yoloslim.data.labelme import read_labelme
from yoloslim.data.ndjson import read_ndjson
from yoloslim.runtime.inputs.images import walk_files
from yoloslim.runtime.inputs.labels import build_label_finder

DOCUMENT_READERS = {".xml": read_cvat, ".ndjson": read_ndjson}
"""By suffix, for files that label many images."""


def read_tool_exports(dataset_files: DatasetFiles, images: list[Path]) -> list[Annotation]:
    """Return the annotations of `images`.

    LabelMe writes no file for an image with no objects, so such an image is background where its
    directory has LabelMe files.
    """
    annotations: list[Annotation] = []
    for path in sorted(walk_files(dataset_files.root, DOCUMENT_READERS, dataset_files.workdir)):
        with dataset_files.diagnostics:
            annotations += DOCUMENT_READERS[path.suffix.lower()](path, dataset_files)
    selected = set(images)
    annotations = [annotation for annotation in annotations if annotation.image in selected]
    return annotations or _read_labelme_files(dataset_files, images)


def _read_labelme_files(dataset_files: DatasetFiles, images: list[Path]) -> list[Annotation]:
    find_json, by_image = build_label_finder(".json"), {}
    for image in images:
        with dataset_files.diagnostics:
            path = find_json(image)
            if path and (annotation := read_labelme(image, path, dataset_files.diagnostics)):
                by_image[image] = annotation
    directories = {image.parent for image in by_image}
    return [by_image.get(i) or Annotation(i) for i in images if i.parent in directories]
