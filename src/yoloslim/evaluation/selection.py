"""Choose the file to ship, from val accuracy and measured time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from yoloslim.config import GoalConfig
from yoloslim.evaluation.goal import GoalChecker
from yoloslim.evaluation.measurement import Measurement
from yoloslim.runtime.acceptance.device_record import DeviceRecord

MAP_TOLERANCE = 0.005
"""Among files that all miss the goal, this much mAP is not worth a slower file."""


@dataclass(frozen=True)
class Selection:
    baseline: Measurement
    stock: Measurement | None
    """The fastest stock export. There is none where the target cannot run."""
    ship: Measurement
    misses: list[str]
    """The goal violations of `ship`."""
    inconclusive_reasons: list[str]
    """Why val cannot prove that `ship` meets the goal."""
    notes: list[str]

    @property
    def speedup(self) -> float | None:
        return _compute_speedup(self.ship, self.stock) if self.stock else None


def select_file(
    measurements: Sequence[Measurement],
    goal: GoalConfig,
    classes: Sequence[str],
    on_device: bool = True,
    records: Sequence[DeviceRecord] = (),
    pinned: str | None = None,
) -> Selection:
    """The fastest file proved to meet the goal, else an inconclusive one, else the closest.

    `on_device` says whether the times are from the machine that the model is meant for. The times
    in `records` are. In a replay, `pinned` names the file that the original run shipped.
    """
    baseline = next(m for m in measurements if m.role == "baseline")
    checker = GoalChecker(goal, baseline, classes)
    stocks = [m for m in measurements if m.role == "stock"]
    stock = min(stocks, key=lambda m: m.latency_ms or 0, default=None)
    candidates = [m for m in measurements if m.role == "candidate"]
    recorded = {m: _get_recorded_ms(m, records) for m in candidates}
    local_ms = {m: m.latency_ms for m in candidates}
    ms = recorded if all(recorded.values()) else local_ms
    violations = {
        m: checker.list_violations(m)
        + _check_speedup(m, stock)
        + _check_latency(goal, recorded[m], local_ms[m], on_device)
        for m in candidates
    }

    pool = [m for m in violations if not checker.check_small_objects(m)]
    if goal.float_if_missed:
        floats = [m for m in violations if m.precision != "int8"]
        pool = [m for m in pool if checker.is_estimate_within(m)] or floats
    pool = pool or list(violations)
    min_violation_count = min(len(violations[m]) for m in pool)
    pool = [m for m in pool if len(violations[m]) == min_violation_count]
    if min_violation_count:
        best = max(m.val.map50_95 for m in pool)
        within = [m for m in pool if checker.is_estimate_within(m)]
        pool = within or [m for m in pool if m.val.map50_95 >= best - MAP_TOLERANCE]
    else:
        pool = [m for m in pool if not checker.list_inconclusive_reasons(m)] or pool
    pool = [m for m in candidates if m.name == pinned] or pool
    # With no times INT8 goes first, because its bundle falls back to FP16 on the device.
    ship = min(pool, key=lambda m: (ms[m] or 0, m.precision != "int8"))
    return Selection(
        baseline,
        stock,
        ship,
        violations[ship],
        checker.list_inconclusive_reasons(ship),
        _list_notes(ship, ms),
    )


def _get_recorded_ms(file: Measurement, records: Sequence[DeviceRecord]) -> float | None:
    """The slowest median that a device has recorded of this file."""
    times = [r.timing.total.p50 for r in records if r.model == file.model and r.timing]
    return max(times, default=None)


def _check_latency(
    goal: GoalConfig, recorded: float | None, local_ms: float | None, on_device: bool
) -> list[str]:
    ms = recorded or (local_ms if on_device else None)
    if goal.latency_ms is None or (ms and ms <= goal.latency_ms):
        return []
    if ms:
        return [
            f"It takes {ms:.2f} ms, and goal.latency_ms is {goal.latency_ms:g}. Raise that, or "
            "allow a smaller model with goal.max_drop."
        ]
    return [
        "goal.latency_ms cannot be confirmed: this is not the device. Run `detect.py check` "
        "there, and give its record as device.records."
    ]


def _list_notes(ship: Measurement, ms: Mapping[Measurement, float | None]) -> list[str]:
    if ship.latency_ms is None:
        return [
            "Latency was not measured, because TensorRT cannot run here. The ONNX files were "
            "scored on the CPU, and the verdict covers accuracy and size only."
        ]
    return [
        f"INT8 is slower than float on this target ({slower:.2f} ms against {shipped:.2f}), so "
        f"the {ship.precision} file ships."
        for other, slower in ms.items()
        if other.precision == "int8" and slower and (shipped := ms[ship]) and slower > shipped
    ]


def _compute_speedup(file: Measurement, stock: Measurement) -> float | None:
    return stock.latency_ms and file.latency_ms and stock.latency_ms / file.latency_ms


def _check_speedup(file: Measurement, stock: Measurement | None) -> list[str]:
    is_slow = stock and (_compute_speedup(file, stock) or 0) <= 1
    return ["It is no faster than the fastest stock export. Prune more."] if is_slow else []
