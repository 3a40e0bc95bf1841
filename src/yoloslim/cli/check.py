"""`yoloslim check`: what a run checks before it trains, with every problem reported at once."""

import tempfile
from pathlib import Path

from rich.console import Console
from rich.table import Column, Table

from yoloslim.common.affinity import require_threads
from yoloslim.common.files import write_bytes
from yoloslim.config import DEMO, Config
from yoloslim.data.annotation import Diagnostics
from yoloslim.data.dataset import Dataset
from yoloslim.data.names import SPLITS
from yoloslim.data.prepare import PreparedDataset
from yoloslim.pipeline import inputs
from yoloslim.pipeline.params import resolve_paths
from yoloslim.pipeline.tracking_server import require_tracking_server
from yoloslim.reporting import dataset_overview
from yoloslim.results.records import create_run_id
from yoloslim.runtime.errors import format_list
from yoloslim.stages.prepare import prepare_from_config
from yoloslim.targets.availability import require_extra
from yoloslim.ultra.single_class import should_merge_classes


def check_inputs(config: Config) -> int:
    """Return the exit code."""
    config, diagnostics = resolve_paths(config, Path()), Diagnostics()
    directory = config.workdir / "checks" / create_run_id()
    data, shared, dataset_indexes, merge_classes = None, [], [], False
    with tempfile.TemporaryDirectory() as scratch:
        with diagnostics:
            dataset_indexes, merge_classes = (
                inputs.identify_data(config),
                should_merge_classes(config),
            )
            prepared = prepare_from_config(config, dataset_indexes, Path(scratch), merge_classes)
            data, shared = prepared.dataset, prepared.shared
            diagnostics.problems += prepared.problems
            _print_overview(prepared, directory)
        if config.model != DEMO:
            with diagnostics:
                _check_model(config, data, diagnostics)
    with diagnostics:
        inputs.identify_teacher(config, dataset_indexes, merge_classes)
    for identify in (inputs.identify_table, inputs.identify_background, inputs.identify_records):
        with diagnostics:
            identify(config)
    for require in (require_extra, require_threads):
        with diagnostics:
            require(config.target)
    with diagnostics:
        require_tracking_server()

    for name, lines in (("shared-images.txt", shared), ("problems.txt", diagnostics.problems)):
        if lines:
            write_bytes(directory / name, "\n".join([*lines, ""]).encode(errors="backslashreplace"))
    print(
        format_list("Problems", diagnostics.problems)
        if diagnostics.problems
        else "No problems found."
    )
    for file in sorted(directory.glob("*")):
        print(f"Saved {file}")
    return int(bool(diagnostics.problems))


def _print_overview(prepared: PreparedDataset, directory: Path) -> None:
    data = prepared.dataset
    table = Table("", *(Column(split, justify="right") for split in SPLITS))
    for name, numbers in dataset_overview.count_by_split(data):
        table.add_row(name, *(f"{number:,}" for number in numbers))
    Console(markup=False, emoji=False).print(table)
    if any(sample.boxes for sample in data.known):
        print(dataset_overview.describe_sizes(data.known))
        write_bytes(directory / "samples.jpg", dataset_overview.draw_contact_sheet(data))
    for note in prepared.notes:
        print(note)


def _check_model(config: Config, data: Dataset | None, diagnostics: Diagnostics) -> None:
    # torch and SciPy take seconds to import
    from yoloslim.evaluation.class_check import require_matching_classes
    from yoloslim.pipeline.preflight import require_applicable_settings
    from yoloslim.tasks.torch_runner import make_scoring_detector
    from yoloslim.training.hardware import configure_hardware
    from yoloslim.ultra.baseline import open_model

    inputs.identify_model(config)
    if data is None or not any(sample.boxes for sample in data.known):
        return
    opened = open_model(config.model, data.classes, config.baseline, data.val_is_made)
    print(dataset_overview.describe_sizes(data.known, opened.network.shape))
    use = "trained first" if opened.needs_training else "used as it is"
    print(f"The model has {opened.network.params():,} parameters, and will be {use}.")
    is_data_valid = not diagnostics.problems
    with diagnostics:
        require_applicable_settings(config, opened.network)
    device = configure_hardware(config.hardware)
    if is_data_valid and not opened.needs_training:
        require_matching_classes(make_scoring_detector(opened.network.to(device)), data)
