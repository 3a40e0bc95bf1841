"""Resolve the paths in a data YAML, which may have been written on another machine."""

import os
from pathlib import Path

from yoloslim.data.dataset_files import DatasetFiles
from yoloslim.data.names import infer_split
from yoloslim.runtime.errors import UserError, expand_user
from yoloslim.runtime.inputs.labels import IMAGE_DIRECTORIES


def parse_path(text: str) -> Path:
    return expand_user(text.strip().replace("\\", "/"))


def join_paths(root: Path, path: Path) -> Path:
    return Path(os.path.normpath(root / path))


def list_endings(path: Path) -> list[Path]:
    """Return the relative paths that `path` ends with, longest first."""
    parts = [part for part in path.parts if part not in (path.anchor, "..")]
    return [Path(*parts[start:]) for start in range(len(parts))]


def locate_path(path: Path, roots: list[Path]) -> Path | None:
    # Roboflow writes ../train/images for a sibling directory of the YAML.
    forms = [path, Path(*path.parts[1:])] if path.parts[:1] == ("..",) else [path]
    for root in roots:
        existing = [p for p in (join_paths(root, form) for form in forms) if p.exists()]
        if len(existing) > 1 and not existing[0].samefile(existing[1]):
            first, second = existing
            raise UserError(f"{path} could mean {first} or {second}: write the full path")
        if existing:
            return existing[0]
    return None


class SplitLocator:
    """Locates the splits of one YAML, by their endings where they do not exist as written."""

    def __init__(self, dataset_files: DatasetFiles) -> None:
        self._dataset_files = dataset_files
        self._roots = [dataset_files.root, dataset_files.source.parent]
        self._exact: dict[Path, Path] = {}
        self._by_ending: dict[Path, Path] = {}
        """Both map a location to the path that was written for it."""

    def locate_split(self, key: str, path: Path) -> Path | None:
        source = self._dataset_files.source
        if location := locate_path(path, self._roots):
            self._exact[location] = path
            other = self._by_ending.get(location)
        elif location := self._match_ending(path):
            other = self._exact.get(location) or self._by_ending.setdefault(location, path)
            note = f"{source}: {key}: {path} does not exist, so {location} is used."
            self._dataset_files.diagnostics.notes.append(note)
        else:
            return None
        if other not in (None, path):
            raise UserError(
                f"{source}: {other} and {path} both match only {location}, and one of them does "
                "not exist: correct the paths"
            )
        return location

    def _match_ending(self, path: Path) -> Path | None:
        """An ending must still identify the split: `valid/images` does not match `images`."""
        endings = list_endings(path)
        endings = [
            ending
            for ending in endings
            if infer_split(ending, Path()) == infer_split(endings[0], Path())
            and str(ending).lower() not in IMAGE_DIRECTORIES
        ]
        return next(filter(None, (locate_path(end, self._roots) for end in endings)), None)
