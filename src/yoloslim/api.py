"""The public Python API. The pipeline runs in child processes, so the caller's is unchanged."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from yoloslim.common.files import read_json
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.overrides import format_override
from yoloslim.pipeline.params import compose_with_default_recipe
from yoloslim.pipeline.workspace import run_pipeline
from yoloslim.results import layout
from yoloslim.results.records import RunRequest, Summary, Verdict, create_run_id
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.errors import UserError, expand_user

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["Detector", "RunResult", "UserError", "compress", "list_runs"]

type PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class RunResult:
    """A finished run."""

    run_id: str
    """The run's name in MLflow and under `runs/` in the workdir."""
    verdict: Verdict
    """`met`, `inconclusive` or `not_met`."""
    speedup: float | None
    """Over the fastest stock export. None if the target cannot be timed on this machine."""
    bundle_directory: Path
    """The shipped bundle, which `Detector` opens."""
    run_directory: Path
    """Holds the run's `models/` and `reports/`."""
    summary: dict[str, Any] = field(repr=False)
    """The content of `reports/summary.json`."""


def compress(
    model: PathLike | None = None,
    data: PathLike | None = None,
    target: str | None = None,
    overrides: Mapping[str, object] | None = None,
    workdir: PathLike | None = None,
) -> RunResult:
    """Run the pipeline, as `yoloslim run` does. A missed goal is a verdict, and raises nothing.

    Args:
        model: A trained `.pt`, the name of official weights, or a model YAML. None: the demo's.
        data: A data YAML, a directory or a zip. None: the demo's.
        target: The runtime to export for. None: `openvino`.
        overrides: Other settings by their dotted keys, such as `{"goal.max_drop": 0.5}`.
        workdir: Holds the runs and their cache. None: `yoloslim-work`.

    Raises:
        UserError: A setting or an input is invalid, or a stage failed.
    """
    arguments = {"model": model, "data": data, "target": target, "workdir": workdir}
    settings = {key: value for key, value in arguments.items() if value is not None}
    if repeated := sorted(settings.keys() & (overrides or {}).keys()):
        raise UserError(f"{', '.join(repeated)} is given both as an argument and in overrides")
    settings_and_overrides = {**settings, **(overrides or {})}
    return run_overrides([format_override(*item) for item in settings_and_overrides.items()])


def run_overrides(overrides: Sequence[str]) -> RunResult:
    """Run the pipeline with settings in Hydra's override syntax."""
    run_directory = run_pipeline(
        compose_with_default_recipe(CONF, overrides), RunRequest(create_run_id())
    )
    summary = read_json(run_directory / layout.SUMMARY, dict[str, Any])
    return RunResult(
        run_id=summary["run_id"],
        verdict=summary["verdict"],
        speedup=summary["speedup"],
        bundle_directory=run_directory / layout.SHIP,
        run_directory=run_directory,
        summary=summary,
    )


def list_runs(workdir: PathLike = "yoloslim-work") -> pd.DataFrame:
    """Return one row for each finished run, oldest first.

    The columns are `run_id`, `verdict`, `split`, `speedup`, the accuracy, time and size of the
    shipped file, the same with the prefix `baseline_`, and `bundle_directory`.

    Args:
        workdir: The directory that the runs were given.

    Raises:
        UserError: `workdir` does not exist.
    """
    import pandas as pd  # slow to import

    root = expand_user(os.fspath(workdir)).absolute()
    if not root.is_dir():
        raise UserError(f"workdir {root} does not exist")
    rows = [
        read_json(directory / layout.SUMMARY, Summary).to_row()
        | {"bundle_directory": directory / layout.SHIP}
        for directory in sorted(root.glob("runs/*"))
        if (directory / layout.SUMMARY).exists()
    ]
    return pd.DataFrame(rows, columns=None if rows else ["run_id", "verdict", "speedup"])
