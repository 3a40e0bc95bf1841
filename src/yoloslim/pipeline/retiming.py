"""Keep a disturbed timing from staying in the cache.

Each timed stage depends on a key. A finished run flags the stages that were disturbed, and the next
run on an idle machine changes their keys. An unfinished run flags none, so it resumes unchanged.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from yoloslim.common.files import write_bytes
from yoloslim.results.records import StageRecord
from yoloslim.runtime.metrics.cpu_load import wait_until_idle

TIMED_STAGES = ("latency-table", "edge-benchmark", "ship")
IDLE_TIMEOUT = 2.0


def mark_disturbed(workdir: Path, records: Mapping[str, StageRecord]) -> None:
    for stage, record in records.items():
        if record.is_disturbed:
            write_bytes(workdir / "timings" / f"{stage}.next", record.run_id.encode())


def update_timing_keys(workdir: Path) -> dict[str, str | None]:
    """Return each timed stage's key."""
    directory = workdir / "timings"
    pending_files = list(directory.glob("*.next"))
    if pending_files and wait_until_idle(IDLE_TIMEOUT):
        for file in pending_files:
            with suppress(FileNotFoundError):  # a concurrent run has renamed it
                file.replace(file.with_suffix(""))
    files = {stage: directory / stage for stage in TIMED_STAGES}
    return {stage: file.read_text() if file.exists() else None for stage, file in files.items()}
