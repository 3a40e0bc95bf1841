"""What the `prune` settings mean for one model."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from yoloslim.config import PruneConfig
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.allocation import (
    Allocation,
    Budget,
    allocate_by_budget,
    allocate_by_ratio,
    allocate_by_region,
)
from yoloslim.pruning.pruner import ArchitectureEdits
from yoloslim.runtime.errors import UserError
from yoloslim.ultra.blocks import match_layer_names
from yoloslim.ultra.edits import list_composite_blocks, list_removable_blocks
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network, round_up


@dataclass(frozen=True)
class PruningRequest:
    allocation: Allocation
    budgets: list[Budget]
    edits: ArchitectureEdits
    """The edits that the settings fix."""
    searched: list[str]
    """The kinds of edit that are left to the search."""
    exempt: set[str]


def build_pruning_request(
    settings: PruneConfig, network: Network, latency: LatencyModel
) -> PruningRequest:
    layers = describe_layers(network).values()
    fractions = [
        (lambda layer: layer.macs, settings.macs),
        (lambda layer: layer.params, settings.params),
    ]
    if not settings.is_explicit:
        fractions = [(latency.layer_ms, settings.latency)]
    budgets = [
        Budget(cost, fraction * sum(map(cost, layers))) for cost, fraction in fractions if fraction
    ]

    edit_settings = {
        "shape": settings.shape,
        "relu": settings.relu,
        "levels": settings.strides,
        "blocks": settings.plain if settings.remove is None else settings.remove,
    }
    searched = []
    if settings.ratio is not None:
        allocation, budgets = allocate_by_ratio(settings.ratio), []
    elif settings.regions.is_set:
        rates = {name: rate for name, rate in asdict(settings.regions).items() if rate is not None}
        allocation = allocate_by_region(rates, settings.early_max, budgets)
    else:
        allocation = allocate_by_budget(budgets)
        searched = [kind for kind, value in edit_settings.items() if value is None]
    exempt = match_layer_names(network, settings.exempt, "prune.exempt")
    return PruningRequest(allocation, budgets, _build_edits(settings, network), searched, exempt)


def _build_edits(settings: PruneConfig, network: Network) -> ArchitectureEdits:
    shape = settings.shape or network.shape
    if shape != round_up(shape, network.multiple):
        raise UserError(
            f"prune.shape={list(shape)}: this model needs multiples of {network.multiple}"
        )
    strides = settings.strides or network.strides
    if not set(strides) <= set(network.strides):
        raise UserError(
            f"prune.strides={list(strides)}: the model's levels are {list(network.strides)}"
        )
    if both := set(settings.remove or ()) & set(settings.plain or ()):
        raise UserError(f"prune.remove and prune.plain both name {sorted(both)}")
    return ArchitectureEdits(
        shape,
        tuple(sorted(set(strides))),
        bool(settings.relu),
        _validate_blocks("remove", settings.remove, list_removable_blocks(network)),
        settings.neck_repeats,
        _validate_blocks("plain", settings.plain, list_composite_blocks(network)),
    )


def _validate_blocks(key: str, names: Sequence[str] | None, allowed: list[str]) -> tuple[str, ...]:
    if unknown := [name for name in names or () if name not in allowed]:
        raise UserError(f"prune.{key}: {unknown} are not among the blocks that it takes, {allowed}")
    return tuple(dict.fromkeys(names or ()))
