"""A benchmark's finished rows are saved, and not measured again."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from yoloslim.common.files import read_json, write_json


def saved_row(path: Path, measure: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    if not path.exists():
        write_json(path, measure())
    return read_json(path, dict[str, Any])
