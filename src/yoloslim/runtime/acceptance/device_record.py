"""A device record: all measurements of one model on one machine."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from typing import Any, Callable, Iterable, Literal, Mapping, Sequence

import numpy as np

from yoloslim.runtime.acceptance import gates
from yoloslim.runtime.acceptance.gates import Alarms, Gate, Limits, Soak
from yoloslim.runtime.metrics.accuracy import Accuracy, Recall
from yoloslim.runtime.metrics.cold_start import Start
from yoloslim.runtime.metrics.timing import Timing
from yoloslim.runtime.system import Machine


@dataclass(frozen=True)
class DeviceRecord:
    model: str
    """From `compute_fingerprint`."""
    precision: str
    machine: Machine
    date: str
    timing: Timing | None
    start: Start | None
    accuracy: Accuracy | None
    small: Recall
    alarms: Alarms
    soak: Soak
    gates: tuple[Gate, ...] = ()
    format: Literal[1] = 1

    def check_gates(self, limits: Limits, others: Sequence[Soak] = ()) -> tuple[Gate, ...]:
        """`others` are more runs of this model on this machine, for the heat gate."""
        return (
            gates.check_sustained_speed(self.soak, limits),
            gates.check_first_frame(self.start, limits),
            gates.check_small_recall(self.small, limits),
            gates.check_false_alarms(self.alarms, limits),
            gates.check_heat([self.soak, *others], limits),
        )


def compute_fingerprint(manifest: Mapping[str, Any]) -> str:
    """Return a hash of the bundle's model files and thresholds."""
    parts = [*sorted(manifest["sha256"].values()), manifest["conf"], manifest["iou"]]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def count_alarms(
    detect: Callable[[np.ndarray], np.ndarray], frames: Iterable[np.ndarray]
) -> Alarms:
    """Count the distinct frames, and those with at least one detection."""
    has_detections = {
        hashlib.sha256(frame.data).digest(): len(detect(frame)) > 0 for frame in frames
    }
    return Alarms(sum(has_detections.values()), len(has_detections))
