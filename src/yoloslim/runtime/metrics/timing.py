"""Interleaved latency measurement."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import partial
from typing import Callable, Iterable, Mapping, Sequence

import numpy as np

SETTLE_SECONDS = 0.05
CALLS_PER_TURN = 7


@dataclass(frozen=True)
class Percentiles:
    """In milliseconds."""

    p50: float
    p95: float
    p99: float


@dataclass(frozen=True)
class Timing:
    """Frame-to-boxes latency. `pre`, `network` and `post` need an entry that has `parts`."""

    fps: float
    total: Percentiles
    pre: Percentiles | None = None
    network: Percentiles | None = None
    post: Percentiles | None = None


def time_interleaved(
    entries: Mapping[str, Callable[[np.ndarray], object]],
    frames: Sequence[np.ndarray],
    rounds: Iterable[object],
) -> dict[str, Timing]:
    """Each round runs every entry on all `frames`, so that drift in the machine's speed affects
    all entries equally."""
    seconds: dict[str, list[tuple[float, ...]]] = {name: [] for name in entries}
    for _ in rounds:
        for name, detect in entries.items():
            # Untimed: loads the model, fills the caches, and outlasts the spinning of the previous
            # entry's worker threads.
            detect(frames[0])
            settled = time.perf_counter() + SETTLE_SECONDS
            while time.perf_counter() < settled:
                detect(frames[0])
            for frame in frames:
                start = time.perf_counter()
                detect(frame)
                seconds[name].append((time.perf_counter() - start, *getattr(detect, "parts", ())))
    return {name: _summarise_times(1000 * np.array(rows)) for name, rows in seconds.items()}


def time_runners(
    runners: Mapping[str, Callable[[], object]], rounds: Iterable[object]
) -> dict[str, float]:
    """Return each network's median latency in ms, without pre-processing or decoding."""
    entries = {name: partial(_call_without_frame, runner) for name, runner in runners.items()}
    timings = time_interleaved(entries, [np.empty(0)] * CALLS_PER_TURN, rounds)
    return {name: timing.total.p50 for name, timing in timings.items()}


def _summarise_times(ms: np.ndarray) -> Timing:
    columns = np.percentile(ms, [50, 95, 99], axis=0).T.tolist()
    return Timing(float(1000 / ms[:, 0].mean()), *(Percentiles(*column) for column in columns))


def _call_without_frame(runner: Callable[[], object], _frame: np.ndarray) -> None:
    runner()
