"""What stages record, and the summary of a run."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from yoloslim.common.files import read_json
from yoloslim.data.sizes import ObjectSizes
from yoloslim.evaluation.measurement import GroupResult, Measurement
from yoloslim.results import layout
from yoloslim.runtime.acceptance.device_record import DeviceRecord
from yoloslim.runtime.acceptance.gates import Gate
from yoloslim.runtime.system import Machine
from yoloslim.search.scheduler import TrialResult

FORMAT = 1
THREADS_VARIABLE = "YOLOSLIM_THREADS"

Verdict = Literal["met", "inconclusive", "not_met"]


@dataclass(frozen=True)
class RunRequest:
    """What the command asks of a run, beyond its settings."""

    run_id: str
    sweep: str | None = None
    replays: str | None = None
    use_cache: bool = True
    threads: dict[str, int] = field(default_factory=dict)
    """By stage. The last bits of the weights depend on them."""
    ship: str | None = None


@dataclass(frozen=True)
class SweepTrial:
    """One run of a sweep."""

    settings: dict[str, str]
    folder: Path | None
    error: str | None


@dataclass(frozen=True)
class Run:
    run_id: str
    started: float
    sweep: str | None = None
    replays: str | None = None


@dataclass(frozen=True, kw_only=True)
class StageResult:
    """A stage's result. The sizes and val accuracy are those of its output model."""

    params: int | None = None
    macs: int | None = None
    map50_95: float | None = None
    weights: str | None = None
    """The digest of the weights."""
    curve: dict[int, float] = field(default_factory=dict)
    """Val mAP50-95 by training step."""
    skipped: str | None = None
    """Why the stage copied its input model unchanged."""
    notes: list[str] = field(default_factory=list)
    is_disturbed: bool = False
    """Whether other processes kept the CPU busy during its timings."""


@dataclass(frozen=True, kw_only=True)
class StageRecord(StageResult):
    run_id: str
    """The run that executed the stage."""
    seconds: float
    threads: int | None = None
    cached: bool = False


@dataclass(frozen=True)
class ModelMetrics:
    map50: float
    map50_95: float
    split: str
    latency_ms: float | None
    """None where the target cannot run."""
    params: int | None
    macs: int | None
    file_bytes: int
    timed_file: str
    """The measurement that `latency_ms` comes from."""
    small_recall: float | None = None
    """None if the split has too few small objects."""

    @property
    def fps(self) -> float | None:
        return self.latency_ms and 1000 / self.latency_ms


@dataclass(frozen=True, kw_only=True)
class ShipResult:
    verdict: Verdict
    misses: list[str]
    inconclusive_reasons: list[str] = field(default_factory=list)
    """Why val cannot prove the goal."""
    notes: list[str] = field(default_factory=list)
    speedup: float | None
    baseline: ModelMetrics
    ship: ModelMetrics
    interval: tuple[float, ...] = ()
    """Points of mAP50-95 that the shipped file gains on the reported split, at 95%."""
    classes: list[GroupResult] = field(default_factory=list)
    sizes: list[GroupResult] = field(default_factory=list)
    lost_objects: int = 0
    lost: list[str] = field(default_factory=list)
    """The captions of the crops of a sample of the lost objects."""
    object_sizes: ObjectSizes
    machine: Machine
    measurements: list[Measurement]
    gates: list[Gate] = field(default_factory=list)
    records: list[DeviceRecord] = field(default_factory=list)
    """Those of `device.records`."""

    @property
    def shipped(self) -> Measurement:
        return next(file for file in self.measurements if file.name == self.ship.timed_file)

    def metrics(self) -> dict[str, float]:
        """The figures for DVC and MLflow. Those of the shipped file have no prefix."""
        metrics = {"speedup": self.speedup} if self.speedup else {}
        metrics["val_map50_95"] = self.shipped.val.map50_95
        for prefix, model_metrics in (("", self.ship), ("baseline_", self.baseline)):
            numbers = {**vars(model_metrics), "fps": model_metrics.fps}
            metrics |= {prefix + k: v for k, v in numbers.items() if isinstance(v, int | float)}
        return metrics


@dataclass(frozen=True, kw_only=True)
class Summary(ShipResult):
    run_id: str
    stages: dict[str, StageRecord]
    candidates: list[TrialResult] = field(default_factory=list)
    format: int = FORMAT

    def to_row(self) -> dict[str, object]:
        """Return its row in a table of runs."""
        identity = {"verdict": self.verdict, "run_id": self.run_id, "split": self.ship.split}
        return {**identity, **self.metrics()}


@dataclass(frozen=True)
class SweepResult:
    label: str
    summary: Summary | None
    error: str | None


def read_trial_results() -> list[TrialResult]:
    """Return the search's trials, or an empty list if there was no search."""
    return (
        read_json(layout.TRIAL_RESULTS, list[TrialResult]) if layout.TRIAL_RESULTS.exists() else []
    )


def create_run_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
