"""From settings as users type them to Hydra's overrides."""

import json
import numbers
import os
import re
from pathlib import Path

from yoloslim.config import describe_unknown_key, list_keys
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import format_path_override, quote_text
from yoloslim.runtime.errors import UserError, expand_user, suggest_nearest

PATH_KEYS = (
    *("model", "data", "workdir", "python", "device.table", "device.records"),
    *("teaching.teacher", "gates.background"),
)
LIST_KEYS = ("device.records", "prepare.merge", "prepare.classes", "trusted")
"""These hold the user's own text, in which Hydra's syntax takes only ASCII unquoted."""


def parse_setting(setting: str, sweep: bool) -> str:
    key, equals, value = setting.partition("=")
    if not equals or key.startswith("-"):
        raise UserError(f"expected KEY=VALUE, such as model=best.pt, not {setting!r}")
    _require_known(key, value)
    if value == "null" or value.startswith(("'", '"')):
        return setting
    if key in LIST_KEYS and value.startswith("["):
        return f"{key}=" + re.sub(r"\[([^]['\"]+)]", _quote_list, value)
    if key not in PATH_KEYS:
        return f"{key}=[{quote_text(value)}]" if key in LIST_KEYS and "," not in value else setting
    if not value:
        raise UserError(f"{key}= needs a path")
    is_single_path = not sweep or key == "workdir" or Path(value).exists()
    paths = [value] if is_single_path else value.split(",")
    return format_path_override(
        key, [str(expand_user(p)) if p.startswith("~") else p for p in paths]
    )


def format_override(key: str, value: object) -> str:
    """Return the override that sets `key` to a Python value. Text stays text."""
    if key in _list_groups():
        return parse_setting(f"{key}={value}", sweep=False)
    _require_known(key, "")
    return f"{key}={_format_value(key, value)}"


def _format_value(key: str, value: object) -> str:
    match value:
        case None | bool():
            return json.dumps(value)
        case numbers.Real():
            return str(value)
        case str() | os.PathLike():
            return quote_text(os.fspath(value))
        case list() | tuple():
            return f"[{','.join(_format_value(key, item) for item in value)}]"
    raise UserError(
        f"{key} takes a number, text, a path, a list or None, not {type(value).__name__}. Give "
        "each nested setting by its dotted key"
    )


def _list_groups() -> dict[str, Path]:
    return {directory.name: directory for directory in CONF.iterdir() if directory.is_dir()}


def _quote_list(match: re.Match[str]) -> str:
    return "[" + ",".join(quote_text(item.strip()) for item in match[1].split(",")) + "]"


def _require_known(key: str, value: str) -> None:
    groups = _list_groups()
    if key in groups:
        options = sorted(file.stem for file in groups[key].glob("*.yaml"))
        for option in value.split(","):
            if re.fullmatch(r"[\w-]+", option) and option not in options:
                raise UserError(
                    f"{key}={option}: choose from {', '.join(options)}."
                    f"{suggest_nearest(option, options)}"
                )
    elif not re.match(r"[+~]|hydra\b|.*\.\d+$", key) and key not in list_keys():
        raise UserError(describe_unknown_key(key))
