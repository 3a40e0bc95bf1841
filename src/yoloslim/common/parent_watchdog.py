"""Terminate a run's processes on completion, or when their parent exits, even by `kill -9`."""

import atexit
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from filelock import FileLock

VARIABLE = "YOLOSLIM_OWNER"


@contextmanager
def hold_parent_lock(lock: Path) -> Iterator[dict[str, str]]:
    """Hold `lock`, and yield the environment variables that child processes need to watch it."""
    with FileLock(lock):
        yield {VARIABLE: str(lock)}


def exit_with_parent() -> None:
    """Exit when the OS releases the parent's lock. This is safe, as writes are atomic."""

    def watch(lock: str) -> None:
        with FileLock(lock).acquire(poll_interval=0.5):
            os._exit(1)

    if lock := os.environ.get(VARIABLE):
        threading.Thread(target=watch, args=[lock], daemon=True).start()


def exit_immediately() -> NoReturn:
    """Exit with status 0, skipping the 1 to 2 s that Python takes to free PyTorch's objects."""
    atexit._run_exitfuncs()  # libraries delete their temporary files here
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)
