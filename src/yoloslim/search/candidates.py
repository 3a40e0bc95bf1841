"""Candidates from the fastest to the baseline itself, ranked with no training."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from yoloslim.common.progress import show_progress
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.allocation import Budget, allocate_by_budget
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import FULL_SAMPLING
from yoloslim.search.scheduler import Candidate
from yoloslim.ultra.layers import Layer, describe_layers
from yoloslim.ultra.network import Network

MIN_TIME_RATIO = 1.07
"""A candidate must take this many times as long as the previous one to be worth training."""
SIZE_BUDGET_FRACTION = 0.97
"""The fraction of a size goal that is budgeted, since a size is only predicted."""


@dataclass(frozen=True)
class SizeGoal:
    limit: float
    per_param: int
    overhead: float
    """The graph and the scales, which pruning hardly shrinks. All three are in bytes."""

    def predict(self, layers: Collection[Layer]) -> int:
        return round(self.overhead + self.per_param * sum(layer.params for layer in layers))

    def budgets(self) -> list[Budget]:
        params = (SIZE_BUDGET_FRACTION * self.limit - self.overhead) / self.per_param
        return [Budget(lambda layer: layer.params, params)] if params > 0 else []


@dataclass(frozen=True)
class Proposal:
    """An architecture, before the costly reconstruction of its weights."""

    description: str
    layers: Collection[Layer]
    build_network: Callable[[], Network]
    is_baseline: bool = False


class CandidateGenerator(Protocol):
    """A family of models that are faster than the teacher."""

    def propose_candidate(self, time_fraction: float, budgets: Sequence[Budget]) -> Proposal:
        """`budgets` include `time_fraction` of the teacher's time. With 1 there are none."""


@dataclass(frozen=True)
class PruningGenerator:
    pruner: Pruner
    get_edits: Callable[[float], ArchitectureEdits]
    """From the time fraction."""

    def propose_candidate(self, time_fraction: float, budgets: Sequence[Budget]) -> Proposal:
        edits, allocation, parent = (
            self.get_edits(time_fraction),
            allocate_by_budget(budgets),
            self.pruner.parent,
        )
        is_baseline = time_fraction == 1 and edits == ArchitectureEdits.unchanged(parent)
        return Proposal(
            str(edits),
            describe_layers(self.pruner.cut(edits, allocation)[0]).values(),
            lambda: (
                parent
                if is_baseline
                else self.pruner.prune_network(edits, allocation, FULL_SAMPLING)
            ),
            is_baseline,
        )


def generate_candidates(
    generator: CandidateGenerator,
    teacher: Network,
    time_fractions: Sequence[float],
    latency: LatencyModel,
    size: SizeGoal | None,
    score: Callable[[Network], float],
) -> Iterator[tuple[Candidate, Network]]:
    """Yield a candidate for each of the ascending `time_fractions` that gives a distinct time."""
    teacher_ms = sum(map(latency.layer_ms, describe_layers(teacher).values()))
    teacher_score, previous_ms = score(teacher), 0.0
    for fraction in show_progress(time_fractions, "building candidates"):
        budgets = [
            Budget(latency.layer_ms, fraction * teacher_ms),
            *(size.budgets() if size else []),
        ]
        proposal = generator.propose_candidate(fraction, budgets if fraction < 1 else [])
        if (
            ms := latency.network_ms(proposal.layers)
        ) < MIN_TIME_RATIO * previous_ms and fraction < 1:
            continue
        network, previous_ms = proposal.build_network(), ms
        candidate = Candidate(
            share=fraction,
            plan=proposal.description,
            predicted_ms=ms if latency.is_timed else None,
            params=network.params(),
            macs=network.macs(),
            predicted_bytes=size.predict(proposal.layers) if size else None,
            repaired_drop=0 if proposal.is_baseline else 100 * (teacher_score - score(network)),
            is_baseline=proposal.is_baseline,
        )
        yield candidate, network
