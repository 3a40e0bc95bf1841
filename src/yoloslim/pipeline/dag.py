"""Read dvc.yaml, the only definition of the stages."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from yoloslim.common.files import read_json, sha256
from yoloslim.config import Config, select_settings
from yoloslim.results import layout
from yoloslim.results.records import Run, StageRecord


@dataclass(frozen=True)
class Node:
    deps: list[Path]
    params: list[str]
    outs: list[Path]

    def settings(self, config: Config) -> dict[str, Any]:
        """The settings that this stage depends on, by dotted key."""
        return select_settings(config, self.params)

    def list_dependency_files(self) -> list[Path]:
        return [
            file
            for dep in self.deps
            for file in (sorted(dep.rglob("*")) if dep.is_dir() else [dep])
            if file.is_file() and file.suffix != ".pyc"
        ]

    def fingerprint(self, config: Config) -> str:
        """Changes whenever DVC would run the stage again."""
        inputs = [self.settings(config), [sha256(file) for file in self.list_dependency_files()]]
        return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:16]


def read_dag(path: Path = layout.DAG) -> dict[str, Node]:
    return {
        name: Node(
            [Path(dep) for dep in stage.get("deps", [])],
            stage.get("params", []),
            [Path(out) for out in stage["outs"] + stage.get("metrics", [])],
        )
        for name, stage in _parse_stages(path.read_bytes()).items()
    }


@cache
def _parse_stages(text: bytes) -> dict[str, Any]:
    return yaml.safe_load(text)["stages"]


def read_records(run_id: str) -> dict[str, StageRecord]:
    """The stages' records that are on disk, in order. Those from another run are marked cached."""
    paths = {name: layout.get_record_path(name) for name in read_dag()}
    records = {name: read_json(path, StageRecord) for name, path in paths.items() if path.exists()}
    return {name: replace(r, cached=r.run_id != run_id) for name, r in records.items()}


def locate_resume_directory(stage: str, config: Config, run: Run) -> Path:
    """It is not an output, because DVC deletes those before a stage runs.

    It stays until the run ends, when DVC has cached the stage's result.
    """
    key = read_dag()[stage].fingerprint(config) + (run.replays or "")
    return layout.get_resume_directory(config.workdir, stage, key)
