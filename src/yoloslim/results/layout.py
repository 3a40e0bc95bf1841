"""Where the stages' files are, from the root of a checkout or of a run directory."""

import os
from pathlib import Path

INVOCATION_VARIABLE = "YOLOSLIM_INVOCATION_DIRECTORY"
PARAMS = Path("params.yaml")
CONF = Path("conf")
DAG = Path("dvc.yaml")
THREADS = Path("threads")
"""In a stage's resume directory."""
RUN_REQUEST = Path("order.json")

MODEL_IDENTITY = Path("data/inputs/model.json")
TEACHER_IDENTITY = Path("data/inputs/teacher.json")
DATASET_INDEX = Path("data/inputs/listing.json")
MERGE_CLASSES = Path("data/inputs/merge-classes.json")
MACHINE = Path("data/inputs/machine.json")
GIVEN_TABLE = Path("data/inputs/table.json")
BACKGROUND = Path("data/inputs/background.json")
DEVICE_RECORDS = Path("data/inputs/records.json")
CANDIDATES_KEY = Path("data/inputs/ladder.json")
SEARCH_KEY = Path("data/inputs/search.json")
PINNED = Path("data/inputs/pinned.json")
VERSIONS = Path("data/inputs/versions.json")
TRAINING_VERSIONS = Path("data/inputs/training-versions.json")
DEMO_DATA = Path("data/prepared/demo")
DATASET = Path("data/prepared/dataset.json")

BASELINE_SCORES = Path("models/baseline-train/val-scores.npy")
COVERED_ZOOMS = Path("models/baseline-train/zooms.json")
SCORES = Path("models/sensitivity/scores.pt")
EDIT_TRIALS = Path("models/prune/trials.csv")
CANDIDATE_INDEX = Path("models/prune/ladder/rungs.json")
TRIAL_RESULTS = Path("models/distill/candidates.json")
LAYER_ERRORS = Path("models/qat/layers.csv")
BASELINE_BUNDLE = Path("models/baseline-export/float")
STOCK_EXPORTS = Path("models/baseline-export/stock")
EXPORTS = Path("models/export")
SHIP = Path("models/ship")

RUN = Path("reports/run.json")
LATENCY_TABLE = Path("reports/latency-table.json")
SENSITIVITY = Path("reports/sensitivity")
SENSITIVITY_PLOT = SENSITIVITY / "sensitivity.png"
BENCHMARK = Path("reports/benchmark.json")
ERROR = Path("reports/error.txt")
RESULT = Path("reports/result.json")
METRICS = Path("reports/metrics.json")
SUMMARY = Path("reports/summary.json")
REPORT = Path("reports/report.html")
LOST = Path("reports/lost")
PLOTS = Path("reports/plots")
PROVENANCE = Path("reports/provenance.json")


def format_path(path: Path) -> str:
    """Relative to where the user typed the command, since its output may be published."""
    return os.path.relpath(path, os.environ.get(INVOCATION_VARIABLE, "."))


def get_model_path(stage: str) -> Path:
    return Path("models", stage, "model.pt")


def get_widths_path(stage: str) -> Path:
    return Path("models", stage, "widths.json")


def get_timing_key_path(stage: str) -> Path:
    return Path("data/inputs", f"{stage}-timing.json")


def get_candidate_path(fraction: float) -> Path:
    return CANDIDATE_INDEX.with_name(f"{fraction:g}.pt")


def get_run_directory(workdir: Path, run_id: str) -> Path:
    return workdir / "runs" / run_id


def get_resume_directory(workdir: Path, stage: str, key: str) -> Path:
    return workdir / "resume" / f"{stage}-{key}"


def get_provenance_path(workdir: Path, run_id: str) -> Path:
    """In a checkout, the next run replaces the one in reports/."""
    return workdir / "provenance" / f"{run_id}.json"


def get_record_path(stage: str) -> Path:
    return Path("reports/stages", f"{stage}.json")
