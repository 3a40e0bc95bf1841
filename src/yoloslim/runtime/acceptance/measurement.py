"""Measure a bundle on the current machine."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Callable, Iterable, Iterator, Mapping, Sequence

import numpy as np

from yoloslim.runtime.acceptance.device_record import (
    DeviceRecord,
    compute_fingerprint,
    count_alarms,
)
from yoloslim.runtime.acceptance.gates import Limits, Soak
from yoloslim.runtime.acceptance.soak import Reading, run_soak_test
from yoloslim.runtime.detect import Detector, FrameDetector
from yoloslim.runtime.inputs.images import read_image, sample_evenly
from yoloslim.runtime.metrics.accuracy import (
    SCORING_CONF,
    SCORING_IOU,
    Accuracy,
    compute_coco_map,
    compute_small_recall,
    is_small,
)
from yoloslim.runtime.metrics.cold_start import measure_cold_start
from yoloslim.runtime.metrics.timing import time_interleaved
from yoloslim.runtime.system import can_run, describe_machine

FRAMES, ROUNDS = 30, 7

Labelled = Mapping[Path, np.ndarray]
"""Each image's true boxes."""


@dataclass(frozen=True)
class MeasurementRequest:
    frames: Sequence[Path]
    """The images for the timings."""
    labelled: Labelled
    background: Sequence[Path]
    seconds: float
    """The duration of the soak test. 0 skips it."""
    threads: int | None = None
    ambient_c: float | None = None


def measure_bundle(
    bundle: Path,
    request: MeasurementRequest,
    limits: Limits,
    watch: Callable[[Iterable[Reading]], Iterable[Reading]] = iter,
) -> DeviceRecord:
    """`watch` wraps the iterator of soak readings, and may stop it early."""
    detector = Detector(bundle, threads=request.threads)
    runtime = detector.manifest["runtime"]
    small = {image: truth for image, truth in request.labelled.items() if is_small(truth).any()}
    record = DeviceRecord(
        model=compute_fingerprint(detector.manifest),
        precision=detector.precision,
        machine=describe_machine(runtime, request.threads),
        date=datetime.now().astimezone().isoformat(timespec="seconds"),
        timing=None,
        start=None,
        small=compute_small_recall(_detect_labelled(detector, small)),
        alarms=count_alarms(detector, map(read_image, request.background)),
        accuracy=measure_map(detector, request.labelled) if request.labelled else None,
        soak=Soak(request.ambient_c, []),
    )
    if not can_run(runtime):
        return record
    frames = [read_image(image) for image in sample_evenly(request.frames, FRAMES)]
    start = measure_cold_start(partial(Detector, bundle, threads=request.threads), frames[0])
    [timing] = time_interleaved({"": detector}, frames, range(ROUNDS)).values()
    record.soak.readings.extend(
        watch(run_soak_test(detector, frames, request.seconds, limits.sample_seconds))
    )
    return replace(record, timing=timing, start=start)


def measure_map(detector: FrameDetector, labelled: Labelled) -> Accuracy:
    detect = partial(detector.detect_with_thresholds, conf=SCORING_CONF, iou=SCORING_IOU)
    return compute_coco_map(_detect_labelled(detect, labelled))


def _detect_labelled(
    detect: Callable[[np.ndarray], np.ndarray], labelled: Labelled
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    return ((detect(read_image(image)), truth) for image, truth in labelled.items())
