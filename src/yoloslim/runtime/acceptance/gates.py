"""The five acceptance gates. Each reads pass, fail, or not enough evidence."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal, Sequence

import numpy as np

from yoloslim.runtime.acceptance.soak import Reading
from yoloslim.runtime.metrics.accuracy import MIN_OBJECTS, Recall
from yoloslim.runtime.metrics.cold_start import Start

GateName = Literal["sustained_speed", "first_frame", "small_recall", "false_alarms", "heat"]
Status = Literal["pass", "fail", "not enough evidence"]
UNKNOWN: Status = "not enough evidence"


@dataclass(frozen=True)
class Limits:
    """conf/config.yaml explains these, under `gates.limits`."""

    sustained_seconds: float
    sample_seconds: float
    fps_spread: float
    first_frame_ms: float
    small_recall: float
    false_alarms: float
    confidence: float
    heat_loss: float
    heat_seconds: float
    cool_c: float
    hot_c: float

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            is_fraction = not name.endswith(("_seconds", "_ms", "_c"))
            if is_fraction and not 0 < value < 1:
                raise ValueError(f"{name} must be a fraction between 0 and 1, not {value}")
            if not name.endswith("_c") and not 0 < value < math.inf:
                raise ValueError(f"{name} must be above 0, not {value}")
        if not self.cool_c < self.hot_c:
            raise ValueError(f"hot_c must be above cool_c, not {self.hot_c} and {self.cool_c}")


@dataclass(frozen=True)
class Gate:
    name: GateName
    status: Status
    detail: str

    def __str__(self) -> str:
        return f"{self.name}: {self.status}. {self.detail}"


@dataclass(frozen=True)
class Alarms:
    raised: int
    images: int
    """The number of distinct background images."""


@dataclass(frozen=True)
class Soak:
    ambient_c: float | None
    readings: list[Reading]

    @property
    def seconds(self) -> float:
        return self.readings[-1].seconds if self.readings else 0

    @property
    def settled_fps(self) -> float:
        """Over the second half, when the device has warmed up."""
        return float(np.mean([r.fps for r in self.readings[len(self.readings) // 2 :]]))


def check_sustained_speed(soak: Soak, limits: Limits) -> Gate:
    requirement = f"It takes a run of {limits.sustained_seconds:g} s on the device."
    if len(soak.readings) < 2:
        return Gate("sustained_speed", UNKNOWN, requirement)
    fps = np.array([reading.fps for reading in soak.readings])
    spread = fps.std(ddof=1) / fps.mean()
    observation = (
        f"{fps.mean():.1f} FPS over {soak.seconds:.0f} s, with a standard deviation of "
        f"{spread:.1%}; the limit is {limits.fps_spread:.1%}."
    )
    if soak.seconds < limits.sustained_seconds:
        return Gate("sustained_speed", UNKNOWN, f"{observation} {requirement}")
    return Gate("sustained_speed", _format_status(spread <= limits.fps_spread), observation)


def check_first_frame(start: Start | None, limits: Limits) -> Gate:
    if start is None:
        return Gate("first_frame", UNKNOWN, "It was not timed on the device.")
    observation = (
        f"{start.first_frame_ms:.1f} ms in a new process, after {start.load_ms:.0f} ms of loading; "
        f"the limit is {limits.first_frame_ms:g} ms."
    )
    return Gate(
        "first_frame", _format_status(start.first_frame_ms <= limits.first_frame_ms), observation
    )


def check_small_recall(recall: Recall, limits: Limits) -> Gate:
    if recall.fraction is None:
        requirement = (
            f"It takes {MIN_OBJECTS} labelled small objects, and there are {recall.objects}."
        )
        return Gate("small_recall", UNKNOWN, requirement)
    observation = (
        f"{recall.found:,} of {recall.objects:,} small objects found ({recall.fraction:.1%}); "
        f"the limit is {limits.small_recall:.1%}."
    )
    return Gate("small_recall", _format_status(recall.fraction >= limits.small_recall), observation)


def check_false_alarms(alarms: Alarms, limits: Limits) -> Gate:
    """Run one-sided exact binomial tests that the rate is under, or over, the limit."""
    rate, significance = limits.false_alarms, 1 - limits.confidence
    observation = (
        f"{alarms.raised:,} of {alarms.images:,} defect-free images raised an alarm; "
        f"the limit is {100 * rate:g}%."
    )
    if _compute_binomial_cdf(alarms.raised, alarms.images, rate) <= significance:
        return Gate("false_alarms", "pass", observation)
    is_over = 1 - _compute_binomial_cdf(alarms.raised - 1, alarms.images, rate) <= significance
    requirement = (
        f"To pass at {100 * limits.confidence:g}% confidence takes "
        f"{count_required_images(0, rate, significance):,} different images with no alarm"
    )
    if alarms.raised and not is_over:
        image_count = count_required_images(alarms.raised, rate, significance)
        requirement += f", or {image_count:,} with no more than these"
    return Gate("false_alarms", "fail" if is_over else UNKNOWN, f"{observation} {requirement}.")


def check_heat(soaks: Sequence[Soak], limits: Limits) -> Gate:
    """`soaks` are of one model on one machine. The worst pair of cool and hot runs decides."""
    usable = [
        (soak.ambient_c, soak.settled_fps)
        for soak in soaks
        if soak.ambient_c is not None and soak.seconds >= limits.heat_seconds
    ]
    cool = [fps for ambient, fps in usable if ambient <= limits.cool_c]
    hot = [fps for ambient, fps in usable if ambient >= limits.hot_c]
    if not cool or not hot:
        requirement = (
            f"It takes two runs of {limits.heat_seconds:g} s on the device: one at an ambient "
            f"{limits.cool_c:g} C or less, and one at {limits.hot_c:g} C or more."
        )
        return Gate("heat", UNKNOWN, requirement)
    fps_loss = 1 - min(hot) / max(cool)
    observation = (
        f"{max(cool):.1f} FPS cool and {min(hot):.1f} hot, a loss of {fps_loss:.1%}; "
        f"the limit is {limits.heat_loss:.1%}."
    )
    return Gate("heat", _format_status(fps_loss <= limits.heat_loss), observation)


def count_required_images(alarms: int, rate: float, significance: float) -> int:
    """Return the fewest images for which `alarms` shows a rate under `rate` at `significance`."""
    lower, upper = alarms, alarms + 1
    while _compute_binomial_cdf(alarms, upper, rate) > significance:
        lower, upper = upper, 2 * upper
    while upper - lower > 1:
        middle = (lower + upper) // 2
        if _compute_binomial_cdf(alarms, middle, rate) > significance:
            lower = middle
        else:
            upper = middle
    return upper


def _compute_binomial_cdf(alarms: int, images: int, rate: float) -> float:
    """The binomial distribution function."""
    return sum(
        math.exp(
            math.lgamma(images + 1)
            - math.lgamma(k + 1)
            - math.lgamma(images - k + 1)
            + k * math.log(rate)
            + (images - k) * math.log1p(-rate)
        )
        for k in range(alarms + 1)
    )


def _format_status(passed: bool) -> Status:
    return "pass" if passed else "fail"
