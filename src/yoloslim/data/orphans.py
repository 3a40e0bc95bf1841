"""Label files that have no image."""

import re
from collections import defaultdict
from pathlib import Path

from yoloslim.data.annotation import Annotation, Diagnostics
from yoloslim.data.dataset_files import NAME_FILES
from yoloslim.data.names import SPLIT_WORDS
from yoloslim.runtime.inputs.images import IMAGE_KINDS, IMAGE_SUFFIXES, is_hidden
from yoloslim.runtime.inputs.labels import normalise_name

OTHER_STEMS = (
    *(*SPLIT_WORDS, "trainval", "default"),
    *("license", "licence", "readme", "readme.dataset", "readme.roboflow"),
)
"""Text files with these stems are not label files."""
MIN_COUNT_RATIO = 0.8
"""Orphans and unlabelled images whose counts are this close are probably renamed pairs."""


def check_orphan_labels(annotations: list[Annotation], diagnostics: Diagnostics) -> None:
    """Count the orphans. An unlabelled image is background, unless an orphan may be its label."""
    unlabelled = defaultdict(list)
    layouts: set[tuple[Path, Path, str]] = set()
    for annotation in annotations:
        image, label = annotation.image, annotation.label
        if label is None:
            unlabelled[image.parent].append(image)
        elif normalise_name(label.stem) == normalise_name(image.stem):  # a per-image label file
            layouts.add((image.parent, label.parent, label.suffix.lower()))
    for image_directory, label_directory, suffix in sorted(layouts):
        if orphans := _find_orphans(image_directory, label_directory, suffix):
            diagnostics.notes.append(
                f"Labels left out, as they have no image in {image_directory}: {len(orphans)}, "
                f"such as {orphans[0]}"
            )
            diagnostics.problems += _find_renamed_pairs(unlabelled[image_directory], orphans)


def _find_orphans(image_directory: Path, label_directory: Path, suffix: str) -> list[Path]:
    images = (path for path in image_directory.iterdir() if path.suffix.lower() in IMAGE_KINDS)
    known_stems = {*OTHER_STEMS, *(normalise_name(image.stem) for image in images)}
    return sorted(
        path
        for path in label_directory.iterdir()
        if path.suffix.lower() == suffix
        and normalise_name(path.stem) not in known_stems
        and path.name.lower() not in NAME_FILES
        and not is_hidden(path.name)
    )


def _find_renamed_pairs(unlabelled: list[Path], orphans: list[Path]) -> list[str]:
    by_stem = {_normalise_stem(image): image for image in unlabelled}
    problems = [
        f"{image} has no label, and {orphan} has no image: if they belong together, name "
        f"the label {image.stem}{orphan.suffix}"
        for orphan in orphans
        if (image := by_stem.get(_normalise_stem(orphan)))
    ]
    fewer, more = sorted([len(unlabelled), len(orphans)])
    if not problems and fewer > 1 and fewer >= MIN_COUNT_RATIO * more:
        return [
            f"{len(unlabelled)} images have no label, such as {unlabelled[0]}, and {len(orphans)} "
            f"labels have no image, such as {orphans[0]}. If they belong together, give each "
            "label its image's name; if not, remove those labels"
        ]
    return problems


def _normalise_stem(path: Path) -> str:
    """Return the stem without a second extension, punctuation or leading zeros."""
    stem = path.stem.casefold()
    stem = Path(stem).stem if Path(stem).suffix in IMAGE_SUFFIXES else stem
    return re.sub(r"[\W_]+|(?<!\d)0+(?=\d)", "", stem)
