"""How the test files are spread over pytest-xdist's workers."""

import os

import pytest

CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
LONG = [
    *("pipeline", "short_run"),
    *("export", "kit", "pruning", "architecture_edits", "tensorrt", "ghost"),
    *("interruptions", "sweeps", "search"),
]
"""These go first: the pipeline runs, some to fill that time, and those that need the demo."""


def pytest_configure(config):
    """Each worker has cores of its own, so that one's training does not upset another's timing."""
    os.environ["OMP_WAIT_POLICY"] = "PASSIVE"  # threads that spin would stall `all_cores`
    if CORES and (worker := getattr(config, "workerinput", None)):
        number = int(worker["workerid"].removeprefix("gw")) % worker["workercount"]
        os.sched_setaffinity(0, CORES[number :: worker["workercount"]] or CORES)


def pytest_collection_modifyitems(items):
    ranks = {f"test_{name}": rank for rank, name in enumerate(LONG)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(LONG)))


@pytest.fixture
def all_cores():
    """For a test that would prove less on one core."""
    if not CORES:
        yield
        return
    worker_cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, CORES)
    yield
    os.sched_setaffinity(0, worker_cores)
