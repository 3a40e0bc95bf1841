"""Whether the user's model was trained with `single_cls=True`, read without importing PyTorch."""

import pickle
import zipfile
from contextlib import suppress
from typing import Any

from yoloslim.config import Config
from yoloslim.runtime.errors import expand_user


def should_merge_classes(config: Config) -> bool:
    """Such a model finds every class of its data as one, so the data's classes must be merged."""
    if config.baseline.train:
        return False
    # A file that cannot be read is reported when the model is opened.
    with suppress(Exception), zipfile.ZipFile(expand_user(config.model)) as archive:
        [name] = (name for name in archive.namelist() if name.endswith("/data.pkl"))
        with archive.open(name) as file:
            checkpoint = _InertUnpickler(file).load()
        # `baseline.train=true` keeps its parent's train_args, whatever classes it trains on.
        is_retrained = "yoloslim" in checkpoint and len(checkpoint["model"].state["names"]) > 1
        return checkpoint["train_args"].get("single_cls") is True and not is_retrained
    return False


class _InertObject(dict):
    """Accepts whatever a pickle passes to a class or a function, and runs nothing."""

    def __init__(self, *_arguments: object) -> None:
        super().__init__()

    def __setstate__(self, state: Any) -> None:
        self.state = state

    def extend(self, _items: object) -> None:
        pass


class _InertUnpickler(pickle.Unpickler):
    def find_class(self, _module: str, _name: str, /) -> type:
        return _InertObject

    def persistent_load(self, _identifier: object, /) -> None:
        return None
