"""`yoloslim replay`: rebuild a run from its record, and say what matched."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from yoloslim.common.files import read_json, read_user_json, write_json
from yoloslim.common.trust import TRUSTED
from yoloslim.config import Config, dump_config, parse_config
from yoloslim.pipeline import inputs
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import compose_config
from yoloslim.pipeline.provenance import Provenance, collect_input_hashes
from yoloslim.pipeline.workspace import run_pipeline
from yoloslim.results import layout
from yoloslim.results.records import RunRequest, create_run_id
from yoloslim.runtime.errors import UserError, format_list
from yoloslim.ultra.single_class import should_merge_classes


def replay_run(run: str, workdir: Path, use_cache: bool) -> bool:
    """Return whether the results match. `run` is a run's id, or the path of its provenance.json."""
    file = Path(run) if Path(run).is_file() else layout.get_provenance_path(workdir, run)
    if not file.is_file():
        raise UserError(f"there is no record of the run {run} in {workdir}: name its workdir=")
    recorded: Provenance = read_user_json(file, Provenance, "a run's provenance.json")
    config = load_recorded_config(recorded, workdir)
    TRUSTED.update(config.trusted)
    _require_same_inputs(recorded, config)
    request = RunRequest(
        create_run_id(),
        replays=recorded.run_id,
        use_cache=use_cache,
        threads=recorded.threads,
        ship=recorded.shipped,
    )
    if recorded.table:
        table = workdir / "provenance" / f"{request.run_id}.table"
        write_json(table, recorded.table)
        config = replace(config, device=replace(config.device, table=table))
    current = read_json(run_pipeline(config, request) / layout.PROVENANCE, Provenance)

    print(
        f"\nAgainst {recorded.run_id}:\nsame       settings, seed and {len(recorded.inputs)} inputs"
    )
    _print_comparison(
        {**recorded.versions, "machine": str(recorded.machine)},
        {**current.versions, "machine": str(current.machine)},
    )
    matched = _print_comparison(recorded.results, current.results)
    if use_cache:
        print("Stages in the cache were not run again. --no-cache runs them all.")
    return matched


def load_recorded_config(recorded: Provenance, workdir: Path) -> Config:
    """Keys that are newer than the record take their defaults."""
    defaults = dump_config(compose_config(CONF, ["recipe=auto"]))
    values: Any = OmegaConf.to_container(OmegaConf.merge(defaults, recorded.settings))
    return replace(parse_config(values), workdir=workdir)


def _require_same_inputs(recorded: Provenance, config: Config) -> None:
    current = collect_input_hashes(
        config,
        dataset_indexes := inputs.identify_data(config),
        inputs.identify_background(config),
        inputs.identify_records(config),
        inputs.identify_model(config)["sha256"],
        inputs.identify_teacher(config, dataset_indexes, should_merge_classes(config)),
    )
    changes = [
        f"{'new' if name not in recorded.inputs else 'changed' if name in current else 'gone'}: "
        f"{name}"
        for name in sorted(current.keys() | recorded.inputs.keys())
        if current.get(name) != recorded.inputs.get(name)
    ]
    if changes:
        heading = (
            f"the inputs are not those of {recorded.run_id}. Restore them, or use `yoloslim run`"
        )
        raise UserError(format_list(f"{heading}. Changes", changes))


def _print_comparison(recorded: Mapping[str, object], current: Mapping[str, object]) -> bool:
    for name, value in recorded.items():
        if current.get(name) == value:
            print(f"same       {name}: {value}")
        else:
            print(f"DIFFERENT  {name}: {value}, and now {current.get(name)}")
    return all(current.get(name) == value for name, value in recorded.items())
