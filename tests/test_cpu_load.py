"""Timings on a busy machine."""

import os
import subprocess
import sys
import time

import psutil
import pytest

from yoloslim.common import affinity
from yoloslim.pipeline import retiming
from yoloslim.results.records import StageRecord
from yoloslim.runtime import system
from yoloslim.runtime.metrics import cpu_load


@pytest.fixture(autouse=True)
def _default_limit(monkeypatch):
    monkeypatch.delenv(cpu_load.MAX_LOAD_VARIABLE)


@pytest.mark.skipif(sys.platform != "linux", reason="the load is read from /proc/stat")
def test_another_process_on_the_same_cores_is_detected():
    spin = [sys.executable, "-c", "while True: pass"]
    processes = [subprocess.Popen(spin) for _ in range(system.count_usable_cores())]
    try:
        assert not cpu_load.wait_until_idle(0)
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.parametrize(
    ("busy_until", "expected"), [(0, (1, False)), (15, (2, False)), (1000, (1, True))]
)
def test_a_disturbed_measurement_is_repeated_once_the_machine_is_idle(
    monkeypatch, busy_until, expected
):
    clock, calls = [0.0], []

    def sleep(seconds):
        clock[0] += seconds

    def measure():
        calls.append(sleep(10))
        return len(calls)

    monkeypatch.setattr(time, "sleep", sleep)
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    monkeypatch.setattr(cpu_load, "count_usable_cores", lambda: 2)
    monkeypatch.setattr(cpu_load, "_read_foreign_seconds", lambda: min(clock[0], busy_until))
    assert cpu_load.measure_undisturbed(measure) == expected


def test_a_disturbed_stage_gets_a_new_key_once_the_machine_is_idle(tmp_path, monkeypatch):
    def update_keys(is_idle):
        monkeypatch.setattr(retiming, "wait_until_idle", lambda _timeout: is_idle)
        return retiming.update_timing_keys(tmp_path)

    first = update_keys(True)
    disturbed, clean = (
        StageRecord(run_id="r", seconds=1, is_disturbed=flag) for flag in (True, False)
    )
    retiming.mark_disturbed(tmp_path, {"edge-benchmark": disturbed, "latency-table": clean})
    assert update_keys(False) == first
    assert update_keys(True) == update_keys(False) == first | {"edge-benchmark": "r"} != first


def test_threads_are_pinned_to_distinct_physical_cores(monkeypatch):
    affinities = [[0, 1, 2, 3]]
    masks = {"cpu0": "3", "cpu1": "3", "cpu2": "00000000,0000000c", "cpu3": "00000000,0000000c"}
    monkeypatch.setattr(system, "read_system_file", lambda path: masks[path.split("/")[5]])
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: {0, 1, 2, 3})
    monkeypatch.setattr(
        psutil.Process,
        "cpu_affinity",
        lambda _, cpus=None: affinities.append(cpus) or affinities[0],
    )
    affinity.set_cpu_affinity(2)
    assert affinities[-1] == [0, 2] and system.count_usable_cores() == 2
