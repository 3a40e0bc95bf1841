"""MLflow: a parent run for each pipeline run, and a child for each stage."""

import logging
import sys
import time
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock
from mlflow import MlflowClient
from mlflow.entities import Metric, Param, RunTag
from mlflow.exceptions import MlflowException

from yoloslim.common.environment import get_tracking_uri
from yoloslim.common.versions import get_versions
from yoloslim.config import Config, flatten_config
from yoloslim.pipeline.dag import read_dag, read_records
from yoloslim.pipeline.store import ARTIFACTS, EXPERIMENT, get_store_uri, relocate_artifacts
from yoloslim.reporting.redaction import remove_credentials
from yoloslim.results import layout
from yoloslim.results.records import Run, StageRecord, Summary
from yoloslim.runtime.acceptance.device_record import DeviceRecord
from yoloslim.runtime.acceptance.gates import Gate

KIND = {"mlflow.experimentKind": "custom_model_development"}
"""The UI then opens on the table of runs."""


def log_run(config: Config, run: Run, summary: Summary) -> None:
    """Log a finished run, its cached stages included."""
    tracker = _Tracker(config, run)
    for name, record in summary.stages.items():
        tracker.log_stage(name, record)
    files_by_model = {file.model: file.name for file in summary.measurements}
    for device_record in summary.records:
        tracker.log_device(
            device_record, files_by_model.get(device_record.model, "from another run")
        )
    tags = {
        "verdict": summary.verdict,
        "machine": str(summary.machine),
        **_format_gate_tags(summary.gates),
    }
    files = [
        layout.PARAMS,
        layout.SUMMARY,
        layout.PROVENANCE,
        layout.REPORT,
        layout.PLOTS,
        layout.SHIP,
    ]
    training = summary.stages["distill"].curve.items()
    curve = [_build_metric("curve.map50_95", value, step) for step, value in training]
    tracker.client.log_batch(tracker.parent, metrics=curve)
    tracker.finish(tracker.parent, "FINISHED", summary.metrics(), tags, files)


def log_failure(config: Config, run: Run, stage: str, message: str) -> None:
    """Log the stages that this run finished, and the one that failed."""
    try:
        tracker = _Tracker(config, run)
        for name, record in read_records(run.run_id).items():
            if not record.cached:
                tracker.log_stage(name, record)
        child = tracker.start_stage(stage)
        tracker.client.log_text(child, message, "error.txt")
        tracker.finish(child, "FAILED", {}, {}, [])
        tracker.finish(tracker.parent, "FAILED", {}, {"failed_stage": stage}, [layout.PARAMS])
    except MlflowException as error:
        cause = remove_credentials(str(error))
        print(f"That failure could not be logged to MLflow: {cause}", file=sys.stderr)


class _Tracker:
    def __init__(self, config: Config, run: Run) -> None:
        for noisy in ("mlflow", "alembic"):
            logging.getLogger(noisy).setLevel(logging.WARNING)
        self._config = config
        self._dag = read_dag()
        workdir = config.workdir
        workdir.mkdir(parents=True, exist_ok=True)
        remote = get_tracking_uri()
        # Two processes that create the SQLite store at once corrupt it.
        with FileLock(workdir / "mlflow.lock"):
            self.client = MlflowClient(remote or get_store_uri(workdir))
            if experiment := self.client.get_experiment_by_name(EXPERIMENT):
                if not remote:
                    relocate_artifacts(workdir)
                self._experiment = experiment.experiment_id
                if experiment.lifecycle_stage == "deleted":
                    self.client.restore_experiment(self._experiment)
            else:
                artifacts = None if remote else (workdir / ARTIFACTS).as_uri()
                self._experiment = self.client.create_experiment(EXPERIMENT, artifacts, KIND)
        tags = {"run_id": run.run_id, **{f"version.{k}": v for k, v in get_versions().items()}}
        tags |= {key: value for key in ("sweep", "replays") if (value := getattr(run, key))}
        self.parent = self._start(run.run_id, flatten_config(config), tags, run.started)

    def start_stage(self, name: str, seconds: float = 0) -> str:
        tags = {"mlflow.parentRunId": self.parent, "stage": name}
        settings = self._dag[name].settings(self._config)
        return self._start(name, settings, tags, time.time() - seconds)

    def log_stage(self, name: str, record: StageRecord) -> None:
        child = self.start_stage(name, 0 if record.cached else record.seconds)
        curve = [
            _build_metric("curve.map50_95", value, step) for step, value in record.curve.items()
        ]
        self.client.log_batch(child, metrics=curve)
        metrics = {key: getattr(record, key) for key in ("seconds", "params", "macs", "map50_95")}
        tags = {"cached": record.cached, "made_by": record.run_id, "skipped": record.skipped}
        # A stage's outputs are logged by the run that made them. data/ never is.
        outputs = [] if record.cached else self._dag[name].outs
        files = {layout.get_record_path(name), *(out for out in outputs if out.parts[0] != "data")}
        self.finish(child, "FINISHED", metrics, tags, files)

    def log_device(self, record: DeviceRecord, file: str) -> None:
        tags = {"mlflow.parentRunId": self.parent, "machine": str(record.machine), "file": file}
        child = self._start(f"device: {record.machine.cpu}", {}, tags, time.time())
        curves = [
            _build_metric(f"soak.{name}", value, round(reading.seconds))
            for reading in record.soak.readings
            for name, value in {
                "fps": reading.fps,
                "memory_mb": reading.memory_mb,
                "hottest_c": max(reading.celsius.values(), default=None),
                "highest_w": max(reading.watts.values(), default=None),
            }.items()
            if value is not None
        ]
        self.client.log_batch(child, metrics=curves)
        self.client.log_dict(child, asdict(record), "record.json")
        metrics = {"small_recall": record.small.fraction}
        for part in filter(None, (record.accuracy, record.start)):
            metrics |= vars(part)
        if timing := record.timing:
            total = timing.total
            metrics |= {"fps": timing.fps, "latency_ms": total.p50, "p99_ms": total.p99}
        self.finish(child, "FINISHED", metrics, _format_gate_tags(record.gates), [])

    def finish(
        self,
        run: str,
        status: str,
        metrics: Mapping[str, float | None],
        tags: Mapping[str, object],
        files: Iterable[Path],
    ) -> None:
        self.client.log_batch(
            run,
            [_build_metric(key, value) for key, value in metrics.items() if value is not None],
            tags=[RunTag(key, str(value)) for key, value in tags.items() if value is not None],
        )
        for file in files:
            if file.is_dir():
                self.client.log_artifacts(run, str(file), file.name)
            else:
                self.client.log_artifact(run, str(file))
        self.client.set_terminated(run, status)

    def _start(
        self, name: str, settings: Mapping[str, Any], tags: dict[str, str], start_time: float
    ) -> str:
        run = self.client.create_run(
            self._experiment, int(1000 * start_time), tags, name
        ).info.run_id
        self.client.log_batch(run, params=[Param(k, str(v)) for k, v in settings.items()])
        return run


def _format_gate_tags(gates: Iterable[Gate]) -> dict[str, str]:
    return {f"gate.{gate.name}": gate.status for gate in gates}


def _build_metric(key: str, value: float, step: int = 0) -> Metric:
    return Metric(key, value, int(1000 * time.time()), step)
