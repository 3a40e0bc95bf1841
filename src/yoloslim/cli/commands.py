"""The commands that take settings."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from yoloslim.api import run_overrides
from yoloslim.cli.check import check_inputs
from yoloslim.common.trust import TRUSTED
from yoloslim.config import DEMO, Config
from yoloslim.pipeline.hydra_launcher import show_help
from yoloslim.pipeline.inputs import identify_model
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.overrides import parse_setting
from yoloslim.pipeline.params import (
    add_default_recipe,
    compose_config,
    compose_with_default_recipe,
    regenerate_params,
)
from yoloslim.pipeline.replay import replay_run
from yoloslim.pipeline.store import serve_ui
from yoloslim.pipeline.sweep import run_sweep
from yoloslim.runtime.errors import UserError, expand_user

FAILED = 1
NOT_CONFIRMED = 3
"""The exit code of a verdict other than `met`, and of a replay that differs."""


def dispatch_command(arguments: argparse.Namespace, settings: Sequence[str]) -> int:
    """Return the exit code."""
    # Hydra refuses `grid=null`, which is the default.
    settings = [setting for setting in settings if setting != "grid=null"]
    has_grid = any(setting.startswith("grid=") for setting in settings)
    sweep = has_grid or getattr(arguments, "multirun", False)
    overrides = [parse_setting(setting, sweep) for setting in settings]
    match arguments.command:
        case "run" if arguments.help:
            show_help(add_default_recipe(CONF, overrides))
        case "run" if sweep:
            return 0 if run_sweep(overrides) else FAILED
        case "run":
            return 0 if run_overrides(overrides).verdict == "met" else NOT_CONFIRMED
        case "check":
            return check_inputs(_compose_and_trust(overrides))
        case "params":
            regenerate_params(overrides)
        case "probe":
            _run_probe(overrides)
        case "replay":
            is_same = replay_run(arguments.run, _resolve_workdir(overrides), not arguments.no_cache)
            return 0 if is_same else NOT_CONFIRMED
        case "ui":
            return serve_ui(_resolve_workdir(overrides), arguments.port)
    return 0


def _compose_and_trust(overrides: Sequence[str]) -> Config:
    config = compose_with_default_recipe(CONF, overrides)
    TRUSTED.update(config.trusted)
    return config


def _resolve_workdir(overrides: Sequence[str]) -> Path:
    if others := [override for override in overrides if not override.startswith("workdir=")]:
        raise UserError(f"this command takes no setting but workdir=, and was given {others[0]}")
    return expand_user(compose_config(CONF, overrides).workdir).absolute()


def _run_probe(overrides: Sequence[str]) -> None:
    from yoloslim.pipeline.probe_kit import write_probe_kit  # imports torch, which takes seconds

    config = _compose_and_trust(overrides)
    identify_model(replace(config, data=DEMO))
    print(f"Copy {write_probe_kit(config)} to the device, and run `python probe.py` in it.")
