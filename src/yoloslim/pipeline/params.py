"""params.yaml: `conf/` resolved, with a stamp that shows when it is stale."""

import hashlib
import json
import os
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import hydra
import yaml
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from yoloslim.common.files import write_bytes
from yoloslim.common.trust import TRUSTED
from yoloslim.config import DEMO, Config, dump_config, parse_config
from yoloslim.results import layout
from yoloslim.results.records import THREADS_VARIABLE
from yoloslim.runtime.errors import UserError, expand_user

HEADER = "# Written from conf/ by `yoloslim params`, which replaces any edits made here.\n"


def resolve_config(composed: DictConfig) -> Config:
    try:
        values: Any = OmegaConf.to_container(composed, resolve=True, throw_on_missing=True)
    except OmegaConfBaseException as error:
        raise UserError(str(error)) from None
    return parse_config(values)


def compose_config(conf: Path, overrides: Sequence[str]) -> Config:
    try:
        with hydra.initialize_config_dir(str(conf.resolve()), version_base="1.3"):
            return resolve_config(hydra.compose("config", list(overrides)))
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, UnicodeDecodeError) as error:
        raise UserError(f"{conf}: {error}") from None


def format_path_override(key: str, paths: Sequence[str]) -> str:
    """Quote paths, in which Hydra would take commas, brackets and `=` for its own syntax."""
    return f"{key}=" + ",".join(map(quote_text, paths))


def quote_text(text: str) -> str:
    return QuotedString(text.replace("${", "\\${"), Quote.single).with_quotes()


def add_default_recipe(conf: Path, overrides: Sequence[str]) -> list[str]:
    """The demo's recipe is the default for the demo's model only."""
    values_by_key = dict(
        override.lstrip("+").split("=", 1) for override in overrides if "=" in override
    )
    if "recipe" not in values_by_key and "grid" not in values_by_key:
        default = compose_config(conf, [])
        if (
            default.recipe == DEMO
            and values_by_key.get("model", default.model).strip("'\"") != DEMO
        ):
            return [*overrides, "recipe=auto"]
    return list(overrides)


def compose_with_default_recipe(conf: Path, overrides: Sequence[str]) -> Config:
    return compose_config(conf, add_default_recipe(conf, overrides))


def write_params(path: Path, config: Config, overrides: Sequence[str] | None = None) -> None:
    """With `overrides`, stamp the file as the result of composing `conf/` with them."""
    values = dump_config(config)
    if overrides is not None:
        values["source"] = {
            "overrides": list(overrides),
            "digest": _hash_config(_compose_checkout(overrides)),
        }
    text = yaml.safe_dump(values, sort_keys=False, allow_unicode=True)
    write_bytes(path, (HEADER + text).encode())


def regenerate_params(overrides: Sequence[str]) -> None:
    if not layout.CONF.is_dir():
        raise UserError("there is no conf/ here: run this in the root of a yoloslim checkout")
    write_params(layout.PARAMS, _compose_checkout(overrides), overrides)


def read_params() -> Config:
    return parse_config({key: value for key, value in _load_params().items() if key != "source"})


def load_stage_config() -> Config:
    """Return the settings as a stage needs them, and trust the layers that they name."""
    # A queued experiment runs in a copy of the checkout, and DVC_ROOT is the checkout itself.
    config = resolve_paths(read_params(), Path(os.environ.get("DVC_ROOT", ".")))
    TRUSTED.update(config.trusted)
    threads = int(os.environ.get(THREADS_VARIABLE, 0)) or config.hardware.threads
    return replace(config, hardware=replace(config.hardware, threads=threads))


def resolve_paths(config: Config, root: Path) -> Config:
    """With absolute paths. Relative ones start at `root`."""

    def absolute(path: str | Path) -> Path:
        return (root / expand_user(path)).absolute()

    teacher, background, device = config.teaching.teacher, config.gates.background, config.device
    records = tuple(map(absolute, device.record_paths))
    is_named = config.model == DEMO or not absolute(config.model).is_file()
    return replace(
        config,
        model=config.model if is_named else str(absolute(config.model)),
        data=DEMO if config.data == DEMO else str(absolute(config.data)),
        device=replace(device, table=device.table and absolute(device.table), records=records),
        gates=replace(config.gates, background=background and absolute(background)),
        prepare=replace(config.prepare, merge=tuple(map(absolute, config.prepare.merge))),
        teaching=replace(config.teaching, teacher=teacher and absolute(teacher)),
        workdir=absolute(config.workdir),
    )


def require_current_params(config: Config) -> None:
    """Stop if an edit would be ignored.

    `dvc repro` reads params.yaml alone, so it misses an edit to `conf/`. An edit to a value in
    params.yaml works, but the name of a group there does not bring in the group's values.
    """
    if not layout.CONF.is_dir():
        return  # a directory made by `yoloslim run`, whose params.yaml was composed just now
    source = _load_params().get("source")
    if source is None:
        _stamp_params(config)
        return
    overrides = source["overrides"]
    composed = _compose_checkout(overrides)
    if _hash_config(composed) != source["digest"]:
        raise UserError(
            f"conf/ has changed since params.yaml was written. {_suggest_command(overrides)}"
        )
    edited = [f"{key}={value}" for key, value in _diff_choices(config, composed)]
    regrouped = (config.recipe, config.target.name) != (composed.recipe, composed.target.name)
    if regrouped or composed.model == DEMO != config.model:
        raise UserError(
            "the edit to params.yaml calls for the values of another recipe or target in conf/. "
            + _suggest_command([*overrides, *edited])
        )


def _stamp_params(config: Config) -> None:
    """Stamp a params.yaml that `dvc exp run` has just composed."""
    if config.recipe == DEMO != config.model:
        raise UserError("recipe=demo is for the demo's model: add -S recipe=auto to `dvc exp run`")
    overrides = [
        f"{key}={value}" if key in ("recipe", "target") else format_path_override(key, [value])
        for key, value in _diff_choices(config, _compose_checkout([]))
    ]
    write_params(layout.PARAMS, config, overrides)


def _diff_choices(config: Config, other: Config) -> list[tuple[str, str]]:
    """Where `config` has another model, data set, recipe or target."""
    choices, other_choices = (
        {"model": c.model, "data": c.data, "recipe": c.recipe, "target": c.target.name}
        for c in (config, other)
    )
    return [(key, value) for key, value in choices.items() if value != other_choices[key]]


def _compose_checkout(overrides: Sequence[str]) -> Config:
    return compose_with_default_recipe(layout.CONF, overrides)


def _load_params() -> dict[str, Any]:
    try:
        return dict(yaml.safe_load(layout.PARAMS.read_bytes()))
    except (yaml.YAMLError, TypeError, ValueError) as error:
        raise UserError(f"{layout.PARAMS} is damaged: {error}\n{_suggest_command([])}") from None


def _hash_config(config: Config) -> str:
    return hashlib.sha256(json.dumps(dump_config(config)).encode()).hexdigest()[:16]


def _suggest_command(overrides: Sequence[str]) -> str:
    latest = {override.partition("=")[0]: override for override in overrides}
    command = shlex.join(["yoloslim", "params", *latest.values()]) if latest else "make params"
    return f"Run `{command}`, then run this again."
