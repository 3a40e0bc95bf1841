"""Choose a file on val, score it on test, run the gates, and write the bundle."""

import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from yoloslim.common.affinity import set_cpu_affinity
from yoloslim.common.files import read_json, require_unchanged, write_atomically, write_json
from yoloslim.data.sizes import ObjectSizes
from yoloslim.evaluation.acceptance import combine_gates
from yoloslim.evaluation.breakdown import compare_by_class, compare_by_size, crop_lost_objects
from yoloslim.evaluation.goal import check_test_interval
from yoloslim.evaluation.measurement import Measurement
from yoloslim.evaluation.result import EvaluationResult, bootstrap_changes
from yoloslim.evaluation.selection import select_file
from yoloslim.latency.table import read_table
from yoloslim.results import layout
from yoloslim.results.records import ModelMetrics, ShipResult, StageRecord, StageResult
from yoloslim.runtime.acceptance.device_record import DeviceRecord
from yoloslim.runtime.acceptance.measurement import MeasurementRequest, measure_bundle
from yoloslim.runtime.detect import Detector, read_manifest
from yoloslim.runtime.metrics.cpu_load import measure_undisturbed
from yoloslim.runtime.system import Machine, can_run
from yoloslim.stages.context import StageContext


def collect_metrics(
    evaluation: EvaluationResult, split: str, file: Measurement, timed: Measurement, stage: str
) -> ModelMetrics:
    size = read_json(layout.get_record_path(stage), StageRecord)
    return ModelMetrics(
        **vars(evaluation.ranking.accuracy()),
        split=split,
        latency_ms=timed.latency_ms,
        params=size.params,
        macs=size.macs,
        file_bytes=file.file_bytes,
        timed_file=timed.name,
        small_recall=evaluation.small.fraction,
    )


def measure_locally(
    context: StageContext, ship: Measurement, reported: EvaluationResult
) -> DeviceRecord:
    config, frames = context.config, [sample.image for sample in context.dataset.val]
    background = read_json(layout.BACKGROUND, dict[Path, str])
    request = MeasurementRequest(
        frames, {}, list(background), config.gates.seconds, config.target.threads
    )
    record = measure_bundle(ship.folder, request, config.gates.limits)
    for image, expected_sha256 in background.items():
        require_unchanged(image, expected_sha256)
    # A gate that can change the verdict is read on val, like the other goal checks.
    small = ship.small if "small_recall" in config.goal.gates else reported.small
    return replace(record, small=small)


def get_object_sizes(manifest: dict[str, Any], ship: Measurement) -> ObjectSizes:
    sizes = ObjectSizes(**{key: tuple(value) for key, value in manifest["object_sizes"].items()})
    fractions = ship.comparison.supported_sides if ship.comparison else (0, 0)
    low, high = (round(fraction * max(sizes.frame)) for fraction in fractions)
    return replace(sizes, supported=(low, high))


def run_ship(context: StageContext) -> StageResult:
    config, data = context.config, context.dataset
    set_cpu_affinity(config.target.threads)
    measurements = read_json(layout.BENCHMARK, list[Measurement])
    device_records = read_json(layout.DEVICE_RECORDS, list[DeviceRecord])
    machine, table = read_json(layout.MACHINE, Machine), read_table(layout.LATENCY_TABLE)
    devices = {record.machine for record in device_records} | {table.machine if table else machine}
    on_device = devices == {machine} and can_run(config.target.runtime_name)
    [pinned] = read_json(layout.PINNED, list[str | None])
    selection = select_file(
        measurements, config.goal, data.classes, on_device, device_records, pinned
    )
    baseline, ship = selection.baseline, selection.ship

    split, samples = ("test", data.test) if data.test else ("val", data.val)
    before, after = (
        EvaluationResult.from_detector(Detector(file.folder, as_exported=True), samples)
        for file in (baseline, ship)
    )
    local_record, is_disturbed = measure_undisturbed(lambda: measure_locally(context, ship, after))
    gates = combine_gates(local_record, device_records, config.gates.limits, on_device)
    missed = [gate for gate in gates if gate.name in config.goal.gates and gate.status != "pass"]
    violations = selection.misses + [f"goal.gates has {gate}" for gate in missed]
    low, high = np.percentile(bootstrap_changes(before, after), [2.5, 97.5]).tolist()
    if data.test:
        violations += check_test_interval((low, high), config.goal)
    manifest, lost = (
        read_manifest(ship.folder),
        list(crop_lost_objects(before, after, samples, data.classes)),
    )
    result = ShipResult(
        verdict="not_met"
        if violations
        else "inconclusive"
        if selection.inconclusive_reasons
        else "met",
        misses=violations,
        inconclusive_reasons=selection.inconclusive_reasons,
        notes=selection.notes,
        speedup=selection.speedup,
        baseline=collect_metrics(
            before, split, baseline, selection.stock or baseline, "baseline-train"
        ),
        ship=collect_metrics(after, split, ship, ship, "qat"),
        interval=(low, high),
        classes=compare_by_class(before, after, data.classes),
        sizes=compare_by_size(before, after),
        lost_objects=int((before.found & ~after.found).sum()),
        lost=[crop.caption for crop in lost],
        object_sizes=get_object_sizes(manifest, ship),
        machine=machine,
        measurements=measurements,
        gates=gates,
        records=device_records,
    )
    write_json(layout.RESULT, result)
    write_json(layout.METRICS, result.metrics())
    layout.LOST.mkdir(parents=True, exist_ok=True)
    for index, crop in enumerate(lost):
        (layout.LOST / f"{index}.jpg").write_bytes(crop.jpeg)

    manifest["object_sizes"] = result.object_sizes
    origin = {"run_id": context.run.run_id, "verdict": result.verdict}
    with write_atomically(layout.SHIP) as bundle:
        shutil.copytree(ship.folder, bundle, ignore=shutil.ignore_patterns("__pycache__"))
        write_json(bundle / "manifest.json", manifest | origin)
    return StageResult(is_disturbed=is_disturbed)
