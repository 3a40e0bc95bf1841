"""Decide which candidates to train, and for how long."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from yoloslim.config import SearchConfig

Training = Literal["none", "short", "full"]


@dataclass(frozen=True)
class Candidate:
    """A pruned candidate, after layer reconstruction."""

    share: float
    """Its latency budget, as a fraction of the baseline's predicted time."""
    plan: str
    predicted_ms: float | None
    params: int
    macs: int
    predicted_bytes: int | None
    repaired_drop: float
    """Points of mAP50-95 lost with no training, on the trial images."""
    is_baseline: bool = False


@dataclass(frozen=True)
class TrialResult:
    """The val result of a candidate's trial export."""

    rung: Candidate
    training: Training
    steps: int
    map50_95: float
    drop: float
    shortfall: float
    misses: list[str]
    """Accuracy violations only. A larger candidate would fix no other kind."""
    chosen: bool = False
    inconclusive_reasons: list[str] = field(default_factory=list)
    """Why val cannot prove that it keeps the accuracy."""

    @property
    def is_sufficient(self) -> bool:
        """Whether it keeps the accuracy, as far as val can prove that of any model."""
        return not self.misses and self.shortfall <= 0


def search_candidates(
    candidates: Sequence[Candidate],
    max_drop: float,
    settings: SearchConfig,
    run_trial: Callable[[Candidate, Training], TrialResult],
) -> TrialResult:
    """Return the fastest trial that is proved accurate, else an inconclusive one, else the closest.

    `candidates` are fastest first. The baseline, which gains little speed, comes after both kinds.
    """
    results: dict[tuple[int, Training], TrialResult] = {}

    def get_result(index: int, training: Training) -> TrialResult:
        if (index, training) not in results:
            results[index, training] = run_trial(candidates[index], training)
        return results[index, training]

    def find_fastest_sufficient() -> int:
        return min(
            (index for (index, _), trial in results.items() if trial.is_sufficient),
            default=len(candidates),
        )

    def find_promising(low: int, high: int, expected_gain: float) -> int:
        """Bisect for the fastest whose shortfall after short training is <= `expected_gain`."""
        limit = len(results) + settings.trials
        while low < high and len(results) < limit:
            middle = (low + high) // 2
            is_near = get_result(middle, "short").shortfall <= expected_gain
            low, high = (low, middle) if is_near else (middle + 1, high)
        return high

    last = len(candidates) - 1 - candidates[-1].is_baseline  # the baseline needs no training
    first_within_drop = min(
        next(
            (
                position
                for position, candidate in enumerate(candidates)
                if candidate.repaired_drop <= max_drop
            ),
            last,
        ),
        last,
    )
    low, expected_gain = 0, settings.hope
    for _ in range(settings.attempts):
        if low > last:
            break
        index = find_promising(
            low, min(max(first_within_drop, low), find_fastest_sufficient()), expected_gain
        )
        if index >= find_fastest_sufficient():
            break
        full = get_result(index, "full")
        if short := results.get((index, "short")):
            expected_gain = max(short.shortfall - full.shortfall, 0)
        if not full.is_sufficient:
            low = index + 1

    for untried in range(low, len(candidates)):  # a trial export needs no training budget
        if find_fastest_sufficient() == len(candidates) and all(
            index != untried for index, _ in results
        ):
            get_result(untried, "none")

    trials = list(results.values())
    if met := [trial for trial in trials if not trial.misses]:
        compressed = [trial for trial in met if not trial.rung.is_baseline] or met
        proved = [trial for trial in compressed if not trial.inconclusive_reasons] or compressed
        return min(proved, key=lambda trial: (candidates.index(trial.rung), trial.shortfall))
    return min(
        trials,
        key=lambda trial: (
            len(trial.misses),
            max(trial.shortfall, 0),
            candidates.index(trial.rung),
        ),
    )


def filter_by_limits(
    candidates: Sequence[Candidate], latency_ms: float | None, size_mb: float | None
) -> list[Candidate]:
    """Return the candidates predicted to meet the limits. A limit that none meets is ignored."""
    fast = [
        candidate
        for candidate in candidates
        if not (latency_ms and candidate.predicted_ms and candidate.predicted_ms > latency_ms)
    ]
    pool = fast or list(candidates)
    small = [
        candidate
        for candidate in pool
        if not (size_mb and (candidate.predicted_bytes or 0) > size_mb * 1e6)
    ]
    return small or pool
