"""Detect other processes that disturb a timing. It needs Linux's /proc/stat."""

from __future__ import annotations

import os
import sys
import time
from typing import Callable, TypeVar

from yoloslim.runtime.system import count_usable_cores, get_sibling_cpus, read_system_file

T = TypeVar("T")

MAX_LOAD_VARIABLE = "YOLOSLIM_MAX_LOAD"
MAX_LOAD = 0.1
"""The fraction of this process's cores that other processes may take."""
ATTEMPT_COUNT = 3
IDLE_TIMEOUT = 60.0
SAMPLE_SECONDS = 0.5
BUSY_COLUMNS = (0, 1, 2, 7)
"""Of /proc/stat: user, nice, system, and the time that a hypervisor gave to other guests."""
DISTURBED = "Other processes kept the CPU busy, so these times are unreliable."


def measure_undisturbed(measure: Callable[[], T]) -> tuple[T, bool]:
    """Repeat `measure` while it is disturbed. Also return whether the last result still is."""
    result, is_disturbed = _monitor_load(measure)
    for _ in range(ATTEMPT_COUNT - 1):
        if not is_disturbed:
            break
        print("Other processes disturbed the timing. Waiting to repeat it.", file=sys.stderr)
        if not wait_until_idle(IDLE_TIMEOUT):
            break
        result, is_disturbed = _monitor_load(measure)
    return result, is_disturbed


def wait_until_idle(timeout: float) -> bool:
    """Return False if other processes still use the CPU after `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while _monitor_load(lambda: time.sleep(SAMPLE_SECONDS))[1]:
        if time.monotonic() >= deadline:
            return False
    return True


def _monitor_load(function: Callable[[], T]) -> tuple[T, bool]:
    started, foreign_before = time.monotonic(), _read_foreign_seconds()
    result = function()
    # The kernel counts in ticks, which are too coarse for a shorter interval.
    seconds = max(time.monotonic() - started, SAMPLE_SECONDS)
    load = (_read_foreign_seconds() - foreign_before) / (seconds * count_usable_cores())
    return result, load > float(os.environ.get(MAX_LOAD_VARIABLE) or MAX_LOAD)


def _read_foreign_seconds() -> float:
    """Return the CPU time that other processes have had on this process's physical cores."""
    rows = [line.split() for line in read_system_file("/proc/stat").splitlines()]
    if not rows:
        return 0.0
    names = {f"cpu{n}" for cpu in os.sched_getaffinity(0) for n in get_sibling_cpus(cpu)}
    ticks = sum(int(row[1 + column]) for row in rows if row[0] in names for column in BUSY_COLUMNS)
    return ticks / os.sysconf("SC_CLK_TCK") - sum(os.times()[:4])
