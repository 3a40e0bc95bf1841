"""Run the pipeline outside a checkout, in a DVC project made for that one run."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from yoloslim.common.environment import build_environment
from yoloslim.common.files import write_json
from yoloslim.common.parent_watchdog import hold_parent_lock
from yoloslim.config import Config
from yoloslim.pipeline.inputs import identify_model
from yoloslim.pipeline.installation import PACKAGE, PROJECT
from yoloslim.pipeline.params import resolve_paths, write_params
from yoloslim.results import layout
from yoloslim.results.records import RunRequest
from yoloslim.runtime.errors import UserError

DVC_CONFIG = """\
[core]
    no_scm = true
    analytics = false
    check_update = false
[cache]
    dir = ../../../cache
"""


class RunError(UserError):
    """A run stopped early. `cause` names the failed stage and its error, unless it was killed."""

    def __init__(self, run_directory: Path, cause: str | None) -> None:
        super().__init__(run_directory, cause)
        self.run_directory, self.cause = run_directory, cause

    def __str__(self) -> str:
        message = (
            f"the run in {self.run_directory} did not finish. Repeating it keeps the work done"
        )
        return f"{message}. It failed in {self.cause}" if self.cause else message


def run_pipeline(config: Config, request: RunRequest) -> Path:
    """Reproduce in a new directory, and return it. Runs share stages through DVC's run cache."""
    identify_model(config)  # a wrong path is refused from where it was typed
    config = replace(resolve_paths(config, Path()), python=sys.executable)
    directory = layout.get_run_directory(config.workdir, request.run_id)
    _create_project(directory, config)
    write_json(directory / layout.RUN_REQUEST, request)
    environment = build_environment() | {"DVC_SITE_CACHE_DIR": str(directory / ".dvc" / "site")}
    environment[layout.INVOCATION_VARIABLE] = str(Path.cwd())
    if paths := os.environ.get("PYTHONPATH"):  # the stages start in another directory
        absolute = (str(Path(path).absolute()) for path in paths.split(os.pathsep))
        environment["PYTHONPATH"] = os.pathsep.join(absolute)
    command = [sys.executable, "-m", "yoloslim.pipeline.reproduce"]
    with hold_parent_lock(directory / ".dvc" / "owner.lock") as owner:
        exit_code = subprocess.run(command, cwd=directory, env=environment | owner).returncode
    if exit_code:
        cause = directory / layout.ERROR
        raise RunError(directory, cause.read_text("utf-8") if cause.exists() else None)
    link_latest(directory)
    return directory


def link_latest(run_directory: Path) -> None:
    """Point the workdir's `latest` at `run_directory`, atomically."""
    workdir = run_directory.parents[1]
    link = workdir / f".{run_directory.name}"
    link.symlink_to(run_directory.relative_to(workdir), target_is_directory=True)
    link.replace(workdir / "latest")


def _create_project(directory: Path, config: Config) -> None:
    skipped = shutil.ignore_patterns("__pycache__", "project")
    # The stages import the installed library. DVC hashes this copy to see whether it has changed.
    shutil.copytree(PACKAGE, directory / "src" / "yoloslim", ignore=skipped)
    shutil.copytree(PROJECT / "stages", directory / "stages", ignore=skipped)
    shutil.copyfile(PROJECT / layout.DAG, directory / layout.DAG)
    (directory / ".dvc").mkdir()
    (directory / ".dvc" / "config").write_text(DVC_CONFIG)
    (directory / ".dvcignore").write_text("__pycache__/\n")
    write_params(directory / layout.PARAMS, config)
