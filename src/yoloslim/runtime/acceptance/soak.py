"""Run at full load, and sample speed, memory, temperature and power."""

from __future__ import annotations

import itertools
import time
from dataclasses import dataclass
from typing import Callable, Iterator, Sequence

import numpy as np

from yoloslim.runtime.acceptance.sensors import Sensors
from yoloslim.runtime.system import read_memory_mb


@dataclass(frozen=True)
class Reading:
    seconds: float
    """Since the start."""
    fps: float
    memory_mb: float | None
    celsius: dict[str, float]
    watts: dict[str, float]


def run_soak_test(
    detect: Callable[[np.ndarray], object],
    frames: Sequence[np.ndarray],
    seconds: float,
    every: float,
) -> Iterator[Reading]:
    """Yield a reading about every `every` seconds: at least two, unless `seconds` is 0."""
    count = max(2, round(seconds / every)) if seconds else 0
    frame_cycle = itertools.cycle(frames)
    with Sensors() as sensors:
        started = time.perf_counter()
        for number in range(1, count + 1):
            interval_start, frame_count = time.perf_counter(), 0
            while not frame_count or time.perf_counter() - started < seconds * number / count:
                detect(next(frame_cycle))
                frame_count += 1
            now = time.perf_counter()
            fps = frame_count / (now - interval_start)
            yield Reading(now - started, fps, read_memory_mb(), sensors.celsius(), sensors.watts())
