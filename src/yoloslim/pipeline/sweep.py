"""Hydra composes and launches each trial of a sweep, and each trial is one pipeline run."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig

from yoloslim.common.files import read_json, write_json
from yoloslim.pipeline.failure import format_error
from yoloslim.pipeline.hydra_launcher import launch_hydra
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import (
    add_default_recipe,
    compose_config,
    format_path_override,
    resolve_config,
)
from yoloslim.pipeline.workspace import RunError, link_latest, run_pipeline
from yoloslim.results.records import RunRequest, SweepTrial, create_run_id
from yoloslim.runtime.errors import expand_user


def run_sweep(overrides: Sequence[str]) -> bool:
    """Return whether every trial finished."""
    from yoloslim.reporting.sweep_report import report_sweep  # slow to import

    workdir = compose_config(CONF, [o for o in overrides if o.startswith("workdir=")]).workdir
    directory = expand_user(workdir).absolute() / "sweeps" / create_run_id()
    directory_override = format_path_override("hydra.sweep.dir", [str(directory)])
    is_launched = True
    try:
        argv = ["--multirun", directory_override, *add_default_recipe(CONF, overrides)]
        launch_hydra(argv, partial(_run_trial, sweep=directory))
    except SystemExit:  # Hydra has said why. The trials that finished still get their report
        is_launched = False
    files = sorted(directory.glob("points/*.json"), key=lambda file: int(file.stem))
    trials = [read_json(file, SweepTrial) for file in files]
    if trials and (best_directory := report_sweep(trials, directory)):
        link_latest(best_directory)
        print(f"Best:   {best_directory.name}, which `latest` now links to")
    return is_launched and not any(trial.error for trial in trials)


def _run_trial(composed: DictConfig, sweep: Path) -> None:
    """It may run in another process or on another machine, so it leaves its result in a file."""
    job = HydraConfig.get()
    settings = dict(override.split("=", 1) for override in job.overrides.task)
    record = sweep / "points" / f"{job.job.num}.json"
    trial = SweepTrial(settings, folder=None, error="it did not finish")
    write_json(record, trial)
    request = RunRequest(create_run_id(), sweep=sweep.name)
    try:
        directory = run_pipeline(resolve_config(composed), request)
        trial = replace(trial, folder=directory, error=None)
    except Exception as error:  # one trial must not stop the others
        print(format_error(error), file=sys.stderr)
        cause = error.cause if isinstance(error, RunError) else None
        trial = replace(trial, error=cause or str(error) or repr(error))
    write_json(record, trial)
