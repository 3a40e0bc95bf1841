"""The types and ranges of every setting. The values and their meanings are in `conf/`."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_type_hints

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass

from yoloslim.runtime.acceptance.gates import GateName, Limits
from yoloslim.runtime.errors import UserError, suggest_nearest

DEMO = "demo"
MIN_PROBES = 20
STRICT = ConfigDict(extra="forbid", allow_inf_nan=False)

Count = Annotated[int, Field(gt=0)]
Natural = Annotated[int, Field(ge=0)]
Positive = Annotated[float, Field(gt=0)]
Weight = Annotated[float, Field(ge=0)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Rate = Annotated[float, Field(ge=0, lt=1)]
PositiveFraction = Annotated[float, Field(gt=0, le=1)]
Side = Annotated[int, Field(ge=32, le=4096, multiple_of=32)]
Text = Annotated[str, Field(min_length=1)]
Name = Annotated[Text, Field(coerce_numbers_to_str=True)]
Confidence = Annotated[float, Field(gt=0, lt=1)]


@dataclass(frozen=True, config=STRICT)
class UnfreezeConfig:
    neck: Fraction
    backbone: Fraction
    backbone_lr_share: PositiveFraction


@dataclass(frozen=True, config=STRICT)
class ScheduleConfig:
    steps: Natural
    epochs: Weight
    batch: Annotated[int, Field(ge=2)]
    optimiser: Literal["adamw", "sgd"]
    lr: Positive
    momentum: Annotated[float, Field(gt=0, lt=1)]
    weight_decay: Weight
    warmup_share: Fraction
    final_lr_share: Fraction
    clip: Positive
    ema_share: Fraction
    plain_share: Fraction
    validations: Count
    patience: Count | None
    unfreeze: UnfreezeConfig


@dataclass(frozen=True, config=STRICT)
class PrepareConfig:
    merge: tuple[Path, ...]
    classes: Annotated[tuple[Name, ...], Field(min_length=1)] | None
    deduplicate: bool
    seed: Natural


@dataclass(frozen=True, config=STRICT)
class AugmentConfig:
    grid: Annotated[int, Field(ge=1, le=16)] | None
    scale: Rate | None
    brightness: Rate
    fliplr: Fraction | None
    flipud: Fraction | None
    mosaic: Fraction
    mixup: Fraction
    multi_scale: tuple[PositiveFraction, Annotated[float, Field(ge=1, le=4)]]


@dataclass(frozen=True, config=STRICT)
class HardwareConfig:
    device: Annotated[str, Field(pattern=r"^(auto|cpu|cuda(:\d+)?)$")]
    threads: Count | None
    cache_mb: Natural
    save_seconds: Weight
    processes: Count
    launcher: Text | None


@dataclass(frozen=True, config=STRICT)
class BaselineConfig:
    train: bool
    imgsz: Side | None
    new_imgsz: Side
    schedule: ScheduleConfig


@dataclass(frozen=True, config=STRICT)
class DeviceConfig:
    table: Path | None
    records: tuple[Path, ...] | Path | None
    probes: Annotated[int, Field(ge=MIN_PROBES, le=200)]

    @property
    def record_paths(self) -> tuple[Path, ...]:
        return (self.records,) if isinstance(self.records, Path) else self.records or ()


@dataclass(frozen=True, config=STRICT)
class SparsityConfig:
    weight: Weight
    schedule: ScheduleConfig


@dataclass(frozen=True, config=STRICT)
class SensitivityConfig:
    criterion: Literal["taylor", "magnitude", "lamp", "bn_scale", "random"]
    images: Count
    trial_images: Count
    rates: tuple[Annotated[float, Field(gt=0, lt=1)], ...]
    sparsity: SparsityConfig


@dataclass(frozen=True, config=STRICT)
class RegionsConfig:
    early: Rate | None
    middle: Rate | None
    late: Rate | None
    sppf: Rate | None
    neck: Rate | None
    classes: Rate | None
    boxes: Rate | None

    @property
    def is_set(self) -> bool:
        return any(rate is not None for rate in vars(self).values())


@dataclass(frozen=True, config=STRICT)
class PruneConfig:
    latency: PositiveFraction | None
    macs: PositiveFraction | None
    params: PositiveFraction | None
    regions: RegionsConfig
    early_max: Fraction
    ratio: Rate | None
    exempt: tuple[Text, ...]
    relu: bool | None
    shape: tuple[Side, Side] | None
    strides: Annotated[tuple[Count, ...], Field(min_length=1)] | None
    remove: tuple[Text, ...] | None
    plain: tuple[Text, ...] | None
    neck_repeats: Count | None

    @property
    def is_explicit(self) -> bool:
        """Whether channel widths come from a setting other than the latency budget."""
        return self.regions.is_set or (self.ratio, self.macs, self.params) != (None,) * 3


@dataclass(frozen=True, config=STRICT)
class SearchConfig:
    ladder: Annotated[tuple[Annotated[float, Field(gt=0, lt=1)], ...], Field(max_length=32)]
    moves_at: PositiveFraction
    trials: Natural
    trial_share: PositiveFraction
    hope: Weight
    attempts: Count


@dataclass(frozen=True, config=STRICT)
class IouWeights:
    iou: Fraction
    above: Weight
    below: Weight


@dataclass(frozen=True, config=STRICT)
class TeachingConfig:
    teacher: Path | None
    scores: Weight
    boxes: Weight
    box_l1: Weight
    fsp_backbone: Weight
    fsp_neck: Weight
    channel_wise: Weight
    features: Weight
    temperature: Positive
    channel_temperature: Positive
    min_confidence: Fraction
    backbone_stride: Count
    neck_stride: Count
    box_l1_weights: IouWeights


@dataclass(frozen=True, config=STRICT)
class DistillConfig:
    enabled: bool
    branches: bool
    schedule: ScheduleConfig


@dataclass(frozen=True, config=STRICT)
class GhostRegions:
    early: PositiveFraction
    middle: PositiveFraction
    late: PositiveFraction
    neck: PositiveFraction
    classes: PositiveFraction
    boxes: PositiveFraction


@dataclass(frozen=True, config=STRICT)
class GhostConfig:
    enabled: bool
    regions: GhostRegions
    ratio: PositiveFraction | None
    share: Fraction
    pointwise: tuple[Literal["early", "middle", "late", "neck", "classes", "boxes"], ...]
    exempt: tuple[Text, ...]
    dense_top_fusion: bool
    head_width: Count | None
    init: Literal["fitted", "identity"]
    taught: bool
    schedule: ScheduleConfig


@dataclass(frozen=True, config=STRICT)
class QatConfig:
    enabled: bool
    images: Count
    calibrator: Literal["mean", "minmax", "percentile", "mse", "entropy"]
    percentile: Annotated[float, Field(gt=50, le=100)]
    own_ghost_ranges: bool
    float_layers: tuple[Text, ...]
    sensitivity_images: Natural
    tolerance: Weight | None
    max_drift: Weight | None
    taught: bool
    schedule: ScheduleConfig


@dataclass(frozen=True, config=STRICT)
class TensorRtConfig:
    workspace_mb: Count
    max_batch: Count
    max_shape: tuple[Side, Side] | None
    cuda_graph: bool


@dataclass(frozen=True, config=STRICT)
class ExportConfig:
    fp16: bool
    simplify: bool
    dynamic: bool
    check_images: Annotated[int, Field(ge=1, le=64)]
    tensorrt: TensorRtConfig


@dataclass(frozen=True, config=STRICT)
class GatesConfig:
    background: Path | None
    seconds: Annotated[float, Field(ge=0, le=30)]
    limits: Limits


@dataclass(frozen=True, config=STRICT)
class ThresholdsConfig:
    """Each is a value, or the values to choose from."""

    conf: Confidence | Annotated[tuple[Confidence, ...], Field(min_length=1)]
    iou: PositiveFraction | Annotated[tuple[PositiveFraction, ...], Field(min_length=1)]

    @property
    def grid(self) -> tuple[tuple[float, ...], ...]:
        return tuple(v if isinstance(v, tuple) else (v,) for v in (self.conf, self.iou))

    @property
    def first(self) -> tuple[float, float]:
        confs, ious = self.grid
        return confs[0], ious[0]


@dataclass(frozen=True, config=STRICT)
class BenchmarkConfig:
    frames: Count
    rounds: Count


@dataclass(frozen=True, config=STRICT)
class GoalConfig:
    max_drop: Annotated[float, Field(ge=0, le=100)]
    latency_ms: Positive | None
    size_mb: Positive | None
    small_recall: Fraction | None
    max_small_drop: Annotated[float, Field(ge=0, le=100)]
    max_class_drop: Annotated[float, Field(ge=0, le=100)]
    max_precision_drop: Annotated[float, Field(ge=0, le=100)]
    max_zoom_drop: Annotated[float, Field(ge=0, le=100)]
    float_if_missed: bool
    gates: tuple[GateName, ...]


@dataclass(frozen=True, config=STRICT)
class TargetConfig:
    name: Text
    align: Count
    opset: Annotated[int, Field(ge=13, le=20)]
    weight_bits: Annotated[int, Field(ge=4, le=8)]
    threads: Count | None
    runtime: Text | None = None
    extra_modules: tuple[Text, ...] = ()

    @property
    def runtime_name(self) -> str:
        return self.runtime or self.name


@dataclass(frozen=True, config=STRICT)
class Config:
    model: Text
    data: Text
    trusted: tuple[Text, ...]
    recipe: Text
    workdir: Path
    python: Text
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    effort: Positive
    goal: GoalConfig
    target: TargetConfig
    device: DeviceConfig
    prepare: PrepareConfig
    hardware: HardwareConfig
    augment: AugmentConfig
    teaching: TeachingConfig
    baseline: BaselineConfig
    sensitivity: SensitivityConfig
    prune: PruneConfig
    search: SearchConfig
    distill: DistillConfig
    ghost: GhostConfig
    qat: QatConfig
    export: ExportConfig
    thresholds: ThresholdsConfig
    benchmark: BenchmarkConfig
    gates: GatesConfig

    @property
    def searches(self) -> bool:
        """Whether the search selects the model's size."""
        return self.distill.enabled and not (self.prune.latency or self.prune.is_explicit)


def parse_config(values: Mapping[str, Any]) -> Config:
    """Validate resolved settings, naming every key that is wrong."""
    try:
        return TypeAdapter(Config).validate_python(values)
    except ValidationError as error:
        raise UserError(
            "\n".join(_describe_problem(problem) for problem in error.errors())
        ) from None


def dump_config(config: Config) -> dict[str, Any]:
    return TypeAdapter(Config).dump_python(config, mode="json")


def flatten_config(config: Config) -> dict[str, Any]:
    """Every setting by its dotted key."""

    def walk(values: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
        for key, value in values.items():
            if isinstance(value, Mapping):
                yield from walk(value, f"{prefix}{key}.")
            else:
                yield prefix + key, value

    return dict(walk(dump_config(config), ""))


def select_settings(config: Config, keys: Iterable[str]) -> dict[str, Any]:
    """The settings at or below these dotted keys."""
    prefixes = tuple(f"{key}." for key in keys)
    return {k: v for k, v in flatten_config(config).items() if f"{k}.".startswith(prefixes)}


def list_keys(section_type: Any = Config, prefix: str = "") -> Iterator[str]:
    """The dotted keys of the settings and of their sections."""
    for name, field_type in get_type_hints(section_type).items():
        yield prefix + name
        if dataclasses.is_dataclass(field_type):
            yield from list_keys(field_type, f"{prefix}{name}.")


def describe_unknown_key(key: str) -> str:
    keys = list(list_keys())
    same_name_keys = [
        valid_key for valid_key in keys if valid_key.endswith("." + key.rpartition(".")[2])
    ]
    hint = f" Did you mean {' or '.join(same_name_keys[:4])}?" if same_name_keys else ""
    return f"unknown key {key}.{suggest_nearest(key, same_name_keys or keys) or hint}"


def _describe_problem(problem: Mapping[str, Any]) -> str:
    key = ".".join(map(str, problem["loc"]))
    if problem["type"] == "unexpected_keyword_argument":
        return describe_unknown_key(key)
    if problem["type"] == "missing":
        return f"missing key {key}"
    options = re.findall("'(.*?)'", problem.get("ctx", {}).get("expected", ""))
    hint = suggest_nearest(str(problem["input"]), options)
    return f"{key}={problem['input']!r}: {problem['msg']}.{hint}"
