"""The inputs and results of a run, from which it can be replayed."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from yoloslim.common.files import read_json, sha256
from yoloslim.config import Config, dump_config
from yoloslim.data.dataset_index import DatasetIndex
from yoloslim.data.source import UNPACKED
from yoloslim.latency.table import LatencyTable, read_table
from yoloslim.results import layout
from yoloslim.results.records import Summary
from yoloslim.runtime.acceptance.device_record import DeviceRecord
from yoloslim.runtime.system import Machine


@dataclass(frozen=True)
class Provenance:
    run_id: str
    settings: dict[str, Any]
    inputs: dict[str, str]
    """The hash of each of the user's files."""
    versions: dict[str, str]
    machine: Machine
    table: LatencyTable | None
    threads: dict[str, int]
    shipped: str
    results: dict[str, str | float]
    format: Literal[1] = 1


def build_provenance(config: Config, summary: Summary) -> Provenance:
    """Return the provenance of the run in the current directory."""
    stages = summary.stages
    inputs = collect_input_hashes(
        config,
        read_json(layout.DATASET_INDEX, list[DatasetIndex | None]),
        read_json(layout.BACKGROUND, dict[Path, str]),
        read_json(layout.DEVICE_RECORDS, list[DeviceRecord]),
        read_json(layout.MODEL_IDENTITY, dict[str, Any])["sha256"],
        read_json(layout.TEACHER_IDENTITY, Any),  # type: ignore[arg-type]
    )
    return Provenance(
        run_id=summary.run_id,
        settings=dump_config(config),
        inputs=inputs,
        versions={**read_json(layout.VERSIONS, dict[str, str]), "yoloslim's code": _hash_code()},
        machine=summary.machine,
        table=read_table(layout.LATENCY_TABLE),
        threads={name: stage.threads for name, stage in stages.items() if stage.threads},
        shipped=summary.ship.timed_file,
        results={
            **{f"weights after {name}": s.weights for name, s in stages.items() if s.weights},
            "shipped files and thresholds": summary.shipped.model or "",
            "val mAP50-95": summary.shipped.val.map50_95,
            f"{summary.ship.split} mAP50-95": summary.ship.map50_95,
        },
    )


def collect_input_hashes(
    config: Config,
    dataset_indexes: list[DatasetIndex | None],
    background: dict[Path, str],
    records: list[DeviceRecord],
    model: str | None,
    teacher: str | None,
) -> dict[str, str]:
    """From what `inputs` identifies. An image's split is part of its entry."""
    digests: dict[object, str | None] = {config.model: model, config.teaching.teacher: teacher}
    for dataset_index in filter(None, dataset_indexes):
        digests[f"the classes in {dataset_index.source}"] = _hash_text(repr(dataset_index.classes))
        for split, entries in dataset_index.splits.items():
            for entry in entries:
                digests[f"{entry.image} ({split})"] = entry.image_sha256
                digests[entry.label] = entry.label_sha256
    digests |= {str(image): digest for image, digest in background.items()}
    digests["device.records"] = _hash_text(repr(records)) if records else None
    unpacked = str(config.workdir / UNPACKED)  # a replay may have another workdir
    return {
        str(name).replace(unpacked, UNPACKED): digest[:16]
        for name, digest in digests.items()
        if digest
    }


def _hash_code() -> str:
    files = sorted(
        file for directory in ("src", "stages") for file in Path(directory).rglob("*.py")
    )
    return _hash_text("".join(map(sha256, files)))[:12]


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
