"""Open a checkpoint without running code from it."""

import io
import pickle
import pkgutil
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn
from ultralytics.nn import tasks

from yoloslim.common.trust import TRUSTED
from yoloslim.runtime.errors import UserError

OURS = ("yoloslim.ultra.ghost.GhostConv",)
DTYPE_CLASSES = [getattr(np.dtypes, name) for name in np.dtypes.__all__]


@contextmanager
def safe_loading() -> Iterator[None]:
    """Within this context, Ultralytics runs no code from a checkpoint or a model YAML."""
    previous, tasks.SAFE_LOAD = tasks.SAFE_LOAD, True
    try:
        yield
    finally:
        tasks.SAFE_LOAD = previous


@safe_loading()
def open_checkpoint(path: Path) -> tuple[Any, dict[str, Any]]:
    """Return the model and the checkpoint dictionary."""
    for name in (*OURS, *TRUSTED):
        layer = _import_layer(name)
        # A class that the training script itself defined is stored under __main__.
        names = name, f"__main__.{layer.__name__}"
        torch.serialization.add_safe_globals([(layer, alias) for alias in names])
    # Ultralytics rewrites the paths it is given, and replaces files that it thinks corrupt.
    with tempfile.TemporaryDirectory() as scratch:
        file = shutil.copyfile(path, Path(scratch, "model.pt"))
        try:
            return tasks.load_checkpoint(file, inplace=False)
        except TypeError:
            if not (unknown := _list_untrusted(file)):
                raise
        return _load_without_globals(file, unknown, path)


def _load_without_globals(file: Path, names: list[str], path: Path) -> tuple[Any, dict[str, Any]]:
    """Training leaves objects such as augmentations beside the model. They are dropped, not run."""
    placeholders = [(type(name, (_Placeholder,), {}), name) for name in names]
    try:
        with torch.serialization.safe_globals([*placeholders, *DTYPE_CLASSES]):
            model, checkpoint = tasks.load_checkpoint(file, inplace=False)
    except Exception as error:  # a placeholder is not what the loader expected
        raise _create_refusal(path, names) from error
    model.args = {key: None if _find_placeholders(v) else v for key, v in model.args.items()}
    model.criterion = None  # it may hold placeholders, and is never used
    if required := _find_placeholders(model):
        raise _create_refusal(path, required)
    return model, checkpoint


class _Placeholder(nn.Module):
    """Replaces an unknown class or function, whose qualified name is its subclass's name."""

    def __new__(cls, *_arguments: object) -> _Placeholder:
        placeholder = super().__new__(cls)
        nn.Module.__init__(placeholder)
        return placeholder

    def __init__(self, *_arguments: object) -> None:
        pass

    def __setstate__(self, _state: object) -> None:
        pass


def _find_placeholders(value: object) -> list[str]:
    """Return the names of the placeholders that `value` refers to, at any depth."""
    names = set()

    class Finder(pickle.Pickler):
        def persistent_id(self, item: object) -> str | None:
            item_class = item if isinstance(item, type) else type(item)
            if issubclass(item_class, _Placeholder):
                names.add(item_class.__name__)
            return "skipped" if issubclass(item_class, _Placeholder | torch.Tensor) else None

    Finder(io.BytesIO()).dump(value)
    return sorted(names)


def _create_refusal(path: Path, names: list[str]) -> UserError:
    return UserError(
        f"{path} holds {', '.join(names)}, which Ultralytics does not know, and opening it would "
        "run that code. If these are your own layers, put their module on PYTHONPATH and set "
        f"'trusted=[{','.join(names)}]', with that module's name for any __main__"
    )


def _import_layer(name: str) -> type[nn.Module]:
    try:
        layer_class = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise UserError(f"trusted: {name} cannot be imported: {error}. Check PYTHONPATH") from None
    if not (isinstance(layer_class, type) and issubclass(layer_class, nn.Module)):
        raise UserError(f"trusted: {name} is not a subclass of torch.nn.Module")
    return layer_class


def _list_untrusted(file: Path) -> list[str]:
    if not zipfile.is_zipfile(file):
        return []
    return sorted(torch.serialization.get_unsafe_globals_in_checkpoint(file))
