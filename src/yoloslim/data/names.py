"""Infer splits and resolve images from file and directory names."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from yoloslim.runtime.errors import UserError
from yoloslim.runtime.inputs.images import IMAGE_SUFFIXES
from yoloslim.runtime.inputs.labels import normalise_name

SPLITS = ("train", "val", "test")
SPLIT_WORDS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@lru_cache(maxsize=4096)
def infer_split(path: Path, root: Path) -> str | None:
    """Return the split in the innermost name below `root`, such as `instances_val2017`."""
    for part in reversed(Path(os.path.relpath(path, root)).parts):
        words = re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", part)
        splits = {SPLIT_WORDS[word] for word in map(str.lower, words) if word in SPLIT_WORDS}
        if len(splits) == 1:
            return splits.pop()
    return None


class ImageIndex:
    """Finds an image from a name that was written on another machine, or for another layout."""

    def __init__(self, images: Iterable[Path], root: Path) -> None:
        self._root = root
        self._by_ending: dict[tuple[str, ...], list[Path]] = defaultdict(list)
        self._splits: set[str | None] = set()
        self._directory_names: set[str] = set()
        for image in images:
            parts = _split_path(str(image)[len(str(root)) :])
            self._splits.add(infer_split(image.parent, root))
            self._directory_names.update(parts[-2:-1])
            for start in range(len(parts)):
                self._by_ending[parts[start:]].append(image)

    def find(self, name: str, named_in: Path) -> Path:
        """Return the image with the longest common path suffix, and then nearest to `named_in`."""
        parts, split = _split_path(name), infer_split(named_in, self._root)
        endings = (parts[start:] for start in range(len(parts)))
        ending = next((ending for ending in endings if ending in self._by_ending), ())
        matches = self._by_ending.get(ending, [])
        if len(ending) == 1 and split and split in self._splits:  # exclude the other splits
            matches = [p for p in matches if infer_split(p.parent, self._root) in (split, None)]
        if len(parts) > len(ending) == 1 and parts[-2] in self._directory_names:
            matches = []  # the named directory exists, and has no such image
        if not matches:
            raise UserError(f"there is no image {name} under {self._root}")
        if len(matches) == 1:
            return matches[0]
        ranks = {
            image: (
                infer_split(image.parent, self._root) == split,
                len(Path(os.path.commonpath([image, named_in])).parts),
                name.endswith(image.name),
                -len(image.parts),
            )
            for image in matches
        }
        best, second = sorted(matches, key=ranks.__getitem__, reverse=True)[:2]
        if ranks[best] == ranks[second]:
            raise UserError(f"{name} could mean {best} or {second}")
        return best


def _split_path(name: str) -> tuple[str, ...]:
    """Return the normalised path components without the extension, which VOC's lists omit."""
    text = normalise_name(name).strip().replace("\\", "/")
    stem, dot, suffix = text.rpartition(".")
    parts = (stem if dot + suffix in IMAGE_SUFFIXES else text).split("/")
    return tuple(part for part in parts if part not in ("", ".", ".."))
