"""`UserError`, and helpers that format its messages."""

from __future__ import annotations

import difflib
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import Iterable, Iterator, Sequence

MAX_LISTED = 20


class UserError(Exception):
    """An invalid input or setting, or a failed run. Commands print it without a traceback."""


USER_ERRORS = (UserError, OSError)
"""An `OSError` is a user error too, and its message names the file."""


@contextmanager
def exit_on_user_error(*others: type[Exception]) -> Iterator[None]:
    error_types: tuple[type[Exception], ...] = (*USER_ERRORS, *others)
    try:
        yield
    except error_types as error:
        sys.exit(f"error: {error}")


def suggest_nearest(word: str, options: Iterable[str]) -> str:
    """Return " Did you mean ...?", or an empty string if no option is similar."""
    known = {option.casefold(): option for option in options}
    close = difflib.get_close_matches(word.casefold(), known, 1, 0.7)
    return f" Did you mean {known[close[0]]}?" if close else ""


def suggest_sibling(path: Path) -> str:
    """Return a suggestion from the names in the directory of the missing `path`."""
    return suggest_nearest(path.name, [sibling.name for sibling in path.parent.glob("*")])


def format_list(heading: str, lines: Sequence[str]) -> str:
    more = [f"and {len(lines) - MAX_LISTED:,} more"] * (len(lines) > MAX_LISTED)
    return "\n  ".join([f"{heading}: {len(lines):,}", *lines[:MAX_LISTED], *more])


def expand_user(path: str | Path) -> Path:
    """Expand `~`. An unknown user name is unchanged, where `Path.expanduser` would raise."""
    return Path(os.path.expanduser(path))  # noqa: PTH111
