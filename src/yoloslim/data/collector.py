"""Pause Python's garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def pause_garbage_collection() -> Iterator[None]:
    """A large data set is millions of small tuples, which it would rescan as they accumulate."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
