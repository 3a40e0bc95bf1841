"""Time the networks of a probe kit."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, Callable, Iterable

from yoloslim.runtime.detect import open_runner
from yoloslim.runtime.metrics.cpu_load import measure_undisturbed
from yoloslim.runtime.metrics.timing import time_runners
from yoloslim.runtime.system import describe_machine, require_runtime

INDEX = "probes.json"


ROUNDS = 7


def time_probes(
    kit: Path, threads: int | None, progress: Callable[[Any, str], Iterable[Any]]
) -> tuple[dict[str, Any], bool]:
    """Return the table, and whether other processes disturbed it."""
    index = json.loads((kit / INDEX).read_bytes())
    require_runtime(index["target"])
    probes = index["probes"]
    runners = {
        name: open_runner(kit / name, probes[name]["manifest"], threads)[0]
        for name in progress(probes, "loading probes")
    }
    times, is_disturbed = measure_undisturbed(
        lambda: time_runners(runners, progress(range(ROUNDS), "timing probes"))
    )
    table = {
        **index,
        "machine": asdict(describe_machine(index["target"], threads)),
        "probes": [{"work": probes[name]["work"], "ms": ms} for name, ms in times.items()],
    }
    return table, is_disturbed
