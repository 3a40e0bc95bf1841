"""Measure load time, first-frame latency and peak memory in a new process."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import time
from dataclasses import dataclass
from typing import Callable

import numpy as np

from yoloslim.runtime.system import read_memory_mb

LATER_FRAMES = 10


@dataclass(frozen=True)
class Start:
    load_ms: float
    """Importing the runtime, and opening the model."""
    first_frame_ms: float
    peak_mb: float | None
    """The whole process's, in main memory. Known on Linux."""


def measure_cold_start(open_detector: Callable[[], Callable], frame: np.ndarray) -> Start:
    # multiprocessing would import the caller's main module, and count all that it loads.
    # The working directory is removed from sys.path, because it may have another detect.py.
    code = f"import sys; del sys.path[0]; import {__name__} as start; start.in_new_process()"
    stdout = subprocess.check_output(
        [sys.executable, "-B", "-c", code],
        input=pickle.dumps((frame, pickle.dumps(open_detector))),
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
    )
    load, first, peak = map(float, stdout.split()[-3:])
    return Start(load, first, peak or None)


def in_new_process() -> None:
    frame, opener = pickle.load(sys.stdin.buffer)
    started = time.perf_counter()
    detect = pickle.loads(opener)()
    loaded = time.perf_counter()
    detect(frame)
    finished = time.perf_counter()
    for _ in range(LATER_FRAMES):
        detect(frame)
    print("\n", 1000 * (loaded - started), 1000 * (finished - loaded), read_memory_mb("VmHWM") or 0)
