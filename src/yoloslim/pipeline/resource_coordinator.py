"""Locks by which concurrent runs in one workdir share stages and cores."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, ReadWriteLock, Timeout

from yoloslim.runtime.system import count_usable_cores

logger = logging.getLogger(__name__)


class ResourceCoordinator:
    def __init__(self, workdir: Path) -> None:
        self._locks = workdir / "locks"
        self._host = self._locks / socket.gethostname()
        self._host.mkdir(parents=True, exist_ok=True)
        self._job = os.environ.get("SLURM_JOB_ID", "local")  # each has cores of its own
        self._run_lock = FileLock(self._host / f"{self._job}-{os.getpid()}.run")

    def __enter__(self) -> Self:
        self._run_lock.acquire()
        return self

    def __exit__(self, *_: object) -> None:
        self._run_lock.release()
        Path(self._run_lock.lock_file).unlink(missing_ok=True)

    def count_threads(self) -> int:
        """Return the usable cores divided by the number of active runs."""
        run_count = sum(map(_is_held, self._host.glob(f"{self._job}-*.run")))
        return max(1, count_usable_cores() // max(1, run_count))

    @contextmanager
    def lock_stage(self, stage: str, fingerprint: str) -> Iterator[None]:
        lock = FileLock(self._locks / f"{stage}-{fingerprint}.lock")
        self._run_lock.release()  # while it waits, other runs may use its cores
        with _hold_lock(lock.acquire, f"Waiting for another run, which is at the same {stage}"):
            self._run_lock.acquire()
            yield

    def lock_machine(self, is_exclusive: bool) -> AbstractContextManager[None]:
        lock = ReadWriteLock(self._host / "machine.db")
        if is_exclusive:
            return _hold_lock(
                lock.write_lock, "Waiting for the other runs to pause, to take timings"
            )
        return _hold_lock(lock.read_lock, "Waiting for another run's timings")


@contextmanager
def _hold_lock(acquire: Callable[..., Any], wait_message: str) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(acquire(timeout=10))
        except Timeout:
            logger.info(wait_message)
            stack.enter_context(acquire())
        yield


def _is_held(path: Path) -> bool:
    try:
        with FileLock(path).acquire(blocking=False):
            return False
    except Timeout:
        return True
