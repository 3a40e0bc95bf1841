"""The latency table: how long some known networks took on one machine."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from yoloslim.common.files import read_user_json
from yoloslim.config import MIN_PROBES, Positive
from yoloslim.runtime.system import Machine


@dataclass(frozen=True)
class Probe:
    work: dict[str, float]
    ms: Annotated[Positive, Field(allow_inf_nan=False)]


@dataclass(frozen=True)
class LatencyTable:
    machine: Machine
    target: str
    precision: Literal["int8", "float"]
    probes: Annotated[list[Probe], Field(min_length=MIN_PROBES)]
    format: Literal[1] = 1


def read_table(path: Path) -> LatencyTable | None:
    """A run that could time nothing has null for its table."""
    return read_user_json(path, LatencyTable | None, "a latency table")
