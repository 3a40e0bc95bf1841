"""Read and check the data set, or generate the demo's."""

from collections.abc import Sequence
from pathlib import Path

from yoloslim.common.files import read_json, write_json
from yoloslim.config import Config
from yoloslim.data.dataset_index import DatasetIndex, index_dataset
from yoloslim.data.demo import generate_demo
from yoloslim.data.prepare import PreparedDataset, prepare_dataset
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.runtime.errors import UserError, format_list
from yoloslim.stages.context import StageContext


def run_prepare(context: StageContext) -> StageResult:
    dataset_indexes = read_json(layout.DATASET_INDEX, list[DatasetIndex | None])
    merge_classes = read_json(layout.MERGE_CLASSES, bool)
    prepared = prepare_from_config(context.config, dataset_indexes, layout.DEMO_DATA, merge_classes)
    if prepared.problems:
        raise UserError(format_list("problems in the data", prepared.problems))
    data = prepared.dataset
    write_json(layout.DATASET, data, indent=None)
    counts = f"Images: {len(data.train)} train, {len(data.val)} val, {len(data.test)} test."
    return StageResult(notes=[counts, *prepared.notes])


def prepare_from_config(
    config: Config, dataset_indexes: Sequence[DatasetIndex | None], demo: Path, merge_classes: bool
) -> PreparedDataset:
    """An index of None means the demo's data, which is then written into `demo`."""
    return prepare_dataset(
        *(dataset_index or index_dataset(generate_demo(demo)) for dataset_index in dataset_indexes),
        classes=config.prepare.classes,
        deduplicate=config.prepare.deduplicate,
        seed=config.prepare.seed,
        merge_classes=merge_classes,
    )
