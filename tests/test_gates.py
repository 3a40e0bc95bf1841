import mmap
import os
import sys
import time
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from yoloslim.evaluation.acceptance import combine_gates
from yoloslim.runtime.acceptance import gates
from yoloslim.runtime.acceptance.device_record import DeviceRecord, count_alarms
from yoloslim.runtime.acceptance.gates import UNKNOWN, Alarms, Soak
from yoloslim.runtime.acceptance.sensors import Sensors
from yoloslim.runtime.acceptance.soak import Reading, run_soak_test
from yoloslim.runtime.metrics.accuracy import Recall
from yoloslim.runtime.metrics.cold_start import Start
from yoloslim.runtime.system import Machine

BOARD, PC = Machine("board", (), 4, "ncnn"), Machine("pc", (), 16, "ncnn")


@pytest.fixture
def limits(config):
    return config.gates.limits


def make_soak(*fps, seconds=7200, ambient=None):
    step = seconds / len(fps)
    return Soak(ambient, [Reading(step * n, f, None, {}, {}) for n, f in enumerate(fps, 1)])


def make_record(**changes):
    """It passes every gate, given a hot run too."""
    passing = DeviceRecord(
        *("model", "int8", BOARD, "", None, Start(900, 34, None), None),
        *(Recall(83, 100), Alarms(0, 25_000), make_soak(40, 41, 42, ambient=25)),
    )
    return replace(passing, **changes)


@pytest.mark.parametrize(
    ("changes", "gate", "status"),
    [
        ({"soak": make_soak(39, 41, 43, ambient=25)}, "sustained_speed", "fail"),
        ({"soak": make_soak(41, 41, seconds=7000, ambient=25)}, "sustained_speed", UNKNOWN),
        ({"start": Start(900, 36, None)}, "first_frame", "fail"),
        ({"start": None}, "first_frame", UNKNOWN),
        ({"small": Recall(82, 100)}, "small_recall", "fail"),
        ({"small": Recall(29, 29)}, "small_recall", UNKNOWN),
        ({"alarms": Alarms(2, 500)}, "false_alarms", "fail"),
        ({"alarms": Alarms(0, 500)}, "false_alarms", UNKNOWN),
        ({"alarms": Alarms(1, 25_000)}, "false_alarms", UNKNOWN),
        ({"alarms": Alarms(0, 0)}, "false_alarms", UNKNOWN),
        ({"soak": make_soak(43, 43, ambient=25)}, "heat", "fail"),
        ({"soak": make_soak(41, 41, ambient=30)}, "heat", UNKNOWN),
        ({"soak": make_soak(41, 41)}, "heat", UNKNOWN),
    ],
)
def test_each_gate_fails_or_lacks_evidence_on_its_own(limits, changes, gate, status):
    hot = [make_soak(45, 45, 39, 39, seconds=600, ambient=50)]  # it throttles once it is warm
    assert {gate.status for gate in make_record().check_gates(limits, hot)} == {"pass"}
    results = make_record(**changes).check_gates(limits, hot)
    assert {g.name: g.status for g in results if g.status != "pass"} == {gate: status}


@pytest.mark.parametrize("alarms", [0, 1, 7])
def test_the_images_needed_are_those_of_a_clopper_pearson_bound(limits, alarms):
    required_count = gates.count_required_images(alarms, 0.00012, 0.05)
    upper = [
        stats.beta.ppf(0.95, alarms + 1, n - alarms) for n in (required_count, required_count - 1)
    ]
    assert upper[0] <= 0.00012 < upper[1]
    almost, enough = (
        gates.check_false_alarms(Alarms(alarms, n), limits)
        for n in (required_count - 1, required_count)
    )
    assert enough.status == "pass" and f"{required_count:,}" in almost.detail


def test_repeating_an_image_adds_no_evidence():
    frames = [np.full((4, 4, 3), value, np.uint8) for value in (0, 1, 2, 0, 2, 2)]
    assert count_alarms(lambda frame: frame[frame == 2], frames) == Alarms(1, 3)


def test_speed_gates_use_only_device_records_of_the_same_model(limits):
    def combine_by_name(*device_records, on_device=False):
        local_record = make_record(machine=PC, alarms=Alarms(0, 500))
        return {g.name: g for g in combine_gates(local_record, device_records, limits, on_device)}

    assert combine_by_name(on_device=True)["first_frame"].status == "pass"
    assert combine_by_name(make_record(model="another"))["first_frame"].status == UNKNOWN
    slow = combine_by_name(
        make_record(), make_record(start=Start(0, 99, None), alarms=Alarms(0, 0))
    )
    assert slow["first_frame"].status == "fail" and "on board" in slow["first_frame"].detail
    assert "0 of 500" in combine_by_name(make_record(alarms=Alarms(0, 0)))["false_alarms"].detail
    hot = make_record(soak=make_soak(40, 40, ambient=55))
    assert combine_by_name(make_record(), hot)["heat"].status == "pass"
    # The cool run was on the PC.
    assert combine_by_name(hot, on_device=True)["heat"].status == UNKNOWN


def test_invalid_limits_are_rejected(limits):
    for key, value in (("false_alarms", 0), ("small_recall", 82.5), ("hot_c", 20)):
        with pytest.raises(ValueError, match=key):
            replace(limits, **{key: value})


def test_a_soak_records_a_slowdown_and_a_memory_leak(monkeypatch):
    clock, allocations = [0.0], []
    monkeypatch.setattr(time, "perf_counter", lambda: clock[0])

    def detect(_frame):
        allocations.append(mmap.mmap(-1, 10**6))  # bypasses the allocator's free lists
        allocations[-1].write(bytes(10**6))
        clock[0] += 0.125 if clock[0] < 10 else 0.25

    readings = list(run_soak_test(detect, [None], seconds=20, every=5))
    assert [(r.seconds, r.fps) for r in readings] == [(5, 8), (10, 8), (15, 4), (20, 4)]
    assert sys.platform != "linux" or readings[-1].memory_mb > readings[0].memory_mb + 70


def test_sensors_read_linux_and_tegrastats(tmp_path, monkeypatch):
    files = {
        "thermal/thermal_zone0": {"type": "cpu-thermal", "temp": "51540"},
        "thermal/thermal_zone1": {"type": "off", "temp": "-256000"},
        "hwmon/hwmon2": {"name": "ina", "power1_input": "3500000"},
        "powercap/rapl:0": {"name": "package", "energy_uj": "1000000"},
    }
    for directory, values in files.items():
        (tmp_path / directory).mkdir(parents=True)
        for name, value in values.items():
            (tmp_path / directory / name).write_text(f"{value}\n")
    line = (
        "RAM 21/7620MB CPU [2%@729,off] CV0@-256C gpu@48.5C VDD_IN 4812mW/4700mW POM_5V_GPU 40/38"
    )
    (tmp_path / "tegrastats").write_text(f"#!/bin/sh\necho '{line}'\nexec sleep 60\n")
    (tmp_path / "tegrastats").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with Sensors(tmp_path) as sensors:
        deadline = time.monotonic() + 30
        while "gpu" not in sensors.celsius() and time.monotonic() < deadline:
            time.sleep(0.01)
        (tmp_path / "powercap/rapl:0/energy_uj").write_text("9000000")
        celsius, watts = (
            {k.split()[0]: v for k, v in readings_by_name.items()}
            for readings_by_name in (sensors.celsius(), sensors.watts())
        )
    assert celsius == {"cpu-thermal": 51.54, "gpu": 48.5}
    assert watts.pop("package") > 0 and watts == {"ina": 3.5, "VDD_IN": 4.812, "POM_5V_GPU": 0.04}
