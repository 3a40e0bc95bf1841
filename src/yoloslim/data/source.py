"""Open the path in the setting `data`."""

from pathlib import Path

from yoloslim.data.annotation import Diagnostics
from yoloslim.data.archive import unpack
from yoloslim.data.dataset_files import DatasetFiles
from yoloslim.data.dataset_yaml import read_dataset_yaml, read_spec
from yoloslim.data.inferred_layout import infer_dataset_layout, read_label_file
from yoloslim.data.tool_exports import DOCUMENT_READERS
from yoloslim.runtime.errors import UserError, suggest_sibling
from yoloslim.runtime.inputs.images import is_hidden

UNPACKED = "unpacked"
"""The directory in a workdir for the contents of zip files."""
YAML_SUFFIXES = (".yaml", ".yml")


def open_source(data: Path, workdir: Path | None) -> DatasetFiles:
    if not data.exists():
        raise UserError(f"data: {data} does not exist.{suggest_sibling(data)}")
    suffix, root = data.suffix.lower(), data
    if not data.is_dir():
        if suffix in YAML_SUFFIXES:
            return read_dataset_yaml(data, workdir)
        if suffix in (".json", *DOCUMENT_READERS):
            return read_label_file(data, workdir)
        if suffix != ".zip" or workdir is None:
            raise UserError(
                f"data: {data} must be a directory, zip, data YAML, COCO JSON, CVAT XML or NDJSON"
            )
        root = unpack(data, workdir / UNPACKED)
    root = _skip_wrapper_directories(root, workdir)
    files, diagnostics = [], Diagnostics()
    for path in _list_visible(root):
        with diagnostics:
            files += [path] if path.suffix.lower() in YAML_SUFFIXES and read_spec(path) else []
    if diagnostics.problems and not files:
        raise UserError(diagnostics.problems[0])
    if len(files) > 1:
        raise UserError(f"data: {data} has several data YAMLs. Name one: {files[0]} or {files[1]}")
    return (
        read_dataset_yaml(files[0], workdir) if files else infer_dataset_layout(data, root, workdir)
    )


def _list_visible(directory: Path) -> list[Path]:
    return sorted(path for path in directory.iterdir() if not is_hidden(path.name))


def _skip_wrapper_directories(directory: Path, workdir: Path | None) -> Path:
    """Descend while a directory has only one subdirectory, as a zip's root often does."""
    children = [
        path
        for path in _list_visible(directory)
        if not path.name.lower().startswith(("readme", "licen"))
        and not (workdir and path.resolve() == workdir.resolve())
    ]
    is_wrapper = len(children) == 1 and children[0].is_dir()
    return _skip_wrapper_directories(children[0], workdir) if is_wrapper else directory
