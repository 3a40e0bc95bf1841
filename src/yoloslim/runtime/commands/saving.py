"""Save results without losing earlier ones."""

from __future__ import annotations

import itertools
import json
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator


def find_unused_path(name: str) -> Path:
    """Return `name` in the working directory or, if it exists, the first unused like `name-2`."""
    path = Path(name)
    numbered = (Path(f"{path.stem}-{number}{path.suffix}") for number in itertools.count(2))
    return next(
        candidate for candidate in itertools.chain([path], numbered) if not candidate.exists()
    )


@contextmanager
def create_json(path: Path) -> Iterator[dict[str, Any]]:
    """Yield a dict to save on exit. An existing or unwritable `path` fails on entry."""
    path.touch(exist_ok=False)
    result: dict[str, Any] = {}
    try:
        yield result
    except BaseException:
        path.unlink()
        raise
    path.write_text(json.dumps(result, indent=1))
