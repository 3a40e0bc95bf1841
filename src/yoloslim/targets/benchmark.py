"""Score and time exported files side by side."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from yoloslim.common.progress import show_progress
from yoloslim.config import BenchmarkConfig, TargetConfig, ThresholdsConfig
from yoloslim.data.dataset import Dataset
from yoloslim.evaluation.coco import evaluate_map
from yoloslim.evaluation.comparison import compare_results
from yoloslim.evaluation.matching import measure_small_recall
from yoloslim.evaluation.measurement import Measurement, Role
from yoloslim.evaluation.perturbations import ALL_PERTURBATIONS, detect_perturbed
from yoloslim.evaluation.result import EvaluationResult, compute_standard_error
from yoloslim.runtime.acceptance.device_record import compute_fingerprint
from yoloslim.runtime.detect import Detector, read_manifest
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU
from yoloslim.runtime.metrics.cold_start import measure_cold_start
from yoloslim.runtime.metrics.cpu_load import measure_undisturbed
from yoloslim.runtime.metrics.timing import Timing, time_interleaved
from yoloslim.runtime.system import can_run
from yoloslim.targets.registry import list_model_files, load_target
from yoloslim.ultra.stock import StockDetector, list_stock_exports, list_stock_files


@dataclass(frozen=True)
class BenchmarkEntry:
    name: str
    role: Role
    folder: Path
    precision: str
    files: list[Path]
    """The one to load, and then any others."""
    open: Callable[..., Any]
    """A detector at the deployed thresholds, or at `conf` and `iou`."""
    model: str | None = None

    @classmethod
    def from_bundle(cls, name: str, role: Role, directory: Path) -> BenchmarkEntry:
        manifest = read_manifest(directory)
        files = list_model_files(directory, manifest)
        opener = partial(Detector, directory, as_exported=True)
        return cls(
            name,
            role,
            directory,
            manifest["precision"],
            files,
            opener,
            compute_fingerprint(manifest),
        )

    @classmethod
    def from_stock_exports(
        cls, directory: Path, thresholds: ThresholdsConfig, device: str = "cpu"
    ) -> list[BenchmarkEntry]:
        """Each export in `directory`, at the first thresholds that are set."""
        conf, iou = thresholds.first
        return [
            cls(
                f"stock {precision}",
                "stock",
                path,
                precision,
                list_stock_files(path),
                partial(StockDetector, path, conf=conf, iou=iou, device=device),
            )
            for precision, path in list_stock_exports(directory).items()
        ]


def run_benchmark(
    entries: Sequence[BenchmarkEntry],
    target: TargetConfig,
    data: Dataset,
    settings: BenchmarkConfig,
) -> tuple[list[Measurement], bool]:
    """The first entry is the baseline. Also return whether the timing was disturbed."""
    val, baseline = data.val, entries[0].name
    deployed = {entry.name: entry.open() for entry in entries}
    frames = [sample.read() for sample in sample_evenly(val, settings.frames)]
    timings: Mapping[str, Timing] = {}
    is_disturbed = False
    if can_run(target.runtime_name):
        timings, is_disturbed = measure_undisturbed(
            lambda: time_interleaved(
                deployed, frames, show_progress(range(settings.rounds), "timing")
            )
        )
    results = {
        c.name: EvaluationResult.from_detector(deployed[c.name], val)
        for c in entries
        if c.role != "stock"
    }
    perturbed = {name: detect_perturbed(deployed[name], val, ALL_PERTURBATIONS) for name in results}
    comparisons = {
        name: compare_results(
            results[baseline], after, perturbed[baseline], perturbed[name], len(data.classes)
        )
        for name, after in results.items()
        if name != baseline
    }
    measurements = []
    for entry in entries:
        detector, timing = deployed[entry.name], timings.get(entry.name)
        counts = load_target(target.name).count_convolutions(entry.files[0])
        if evaluation := results.get(entry.name):
            accuracy, small = evaluation.ranking.accuracy(), evaluation.small
        else:
            accuracy = evaluate_map(entry.open(conf=SCORING_CONF, iou=SCORING_IOU), val)
            small = measure_small_recall(detector, val)
        measurements.append(
            Measurement(
                name=entry.name,
                role=entry.role,
                folder=entry.folder,
                start=measure_cold_start(entry.open, frames[0]) if timing else None,
                val=accuracy,
                latency_ms=timing.total.p50 if timing else None,
                file_bytes=sum(file.stat().st_size for file in entry.files),
                convolutions=counts.total if counts else None,
                int8_convolutions=counts.int8 if counts else None,
                small=small,
                precision=entry.precision,
                model=entry.model,
                timing=timing,
                error=compute_standard_error(results[baseline], evaluation) if evaluation else None,
                classes=evaluation.by_class(len(data.classes)) if evaluation else (),
                comparison=comparisons.get(entry.name),
            )
        )
    return measurements, is_disturbed
