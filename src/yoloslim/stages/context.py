"""The inputs of a stage function."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from yoloslim.common.files import read_json, write_bytes
from yoloslim.config import Config
from yoloslim.data.dataset import Dataset
from yoloslim.results import layout
from yoloslim.results.records import Run, StageRecord, StageResult


@dataclass(frozen=True)
class StageContext:
    name: str
    config: Config
    run: Run
    resume_directory: Path
    """For unfinished training. It is unique to the stage's inputs."""

    @cached_property
    def dataset(self) -> Dataset:
        return read_json(layout.DATASET, Dataset)


def copy_stage_model(context: StageContext, source: str, reason: str | None = None) -> StageResult:
    """Copy the model of the stage `source` to this stage's outputs."""
    for path in (layout.get_model_path, layout.get_widths_path):
        write_bytes(path(context.name), path(source).read_bytes())
    source_record = read_json(layout.get_record_path(source), StageRecord)
    return StageResult(
        params=source_record.params,
        macs=source_record.macs,
        map50_95=source_record.map50_95,
        weights=source_record.weights,
        skipped=reason,
    )
