"""Choose the layers that become Ghost convolutions, and initialise their weights."""

import math
from collections.abc import Collection

import torch

from yoloslim.config import GhostConfig
from yoloslim.pruning.allocation import align_width
from yoloslim.pruning.intrinsic import put_intrinsic_first
from yoloslim.pruning.reconstruction import (
    FULL_SAMPLING,
    Origin,
    ReferenceActivations,
    SamplingConfig,
    reconstruct_layers,
)
from yoloslim.tasks.batch import BatchSource
from yoloslim.ultra.blocks import (
    is_conv_block,
    list_known_modules,
    match_layer_names,
    replace_module,
)
from yoloslim.ultra.edits import find_output_convs, slim_head
from yoloslim.ultra.ghost import GhostConv
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network


def ghostify(
    network: Network,
    settings: GhostConfig,
    align: int,
    batch_builder: BatchSource,
    sampling: SamplingConfig = FULL_SAMPLING,
) -> dict[str, int]:
    """Return the layers that were replaced, with the intrinsic maps of each."""
    exempt = match_layer_names(network, settings.exempt, "ghost.exempt")
    if settings.head_width:
        reference = ReferenceActivations(network, batch_builder, sampling)
        slimmed = slim_head(network, settings.head_width, exempt)
        reconstruct_layers(
            network, reference, {name: Origin(*origin) for name, origin in slimmed.items()}
        )
    intrinsic = choose_layers(network, settings, align, exempt)
    if intrinsic and settings.init == "fitted":
        put_intrinsic_first(
            network, intrinsic, ReferenceActivations(network, batch_builder, sampling).outputs
        )
        reference = ReferenceActivations(network, batch_builder, sampling)
        reconstruct_layers(network, reference, _replace_with_ghosts(network, intrinsic))
    else:
        _replace_with_ghosts(network, intrinsic)
        for name in intrinsic:
            network.get_submodule(name).start_as_identity()  # type: ignore[operator]
    return intrinsic


def choose_layers(
    network: Network, settings: GhostConfig, align: int, exempt: Collection[str]
) -> dict[str, int]:
    """The costliest of the dense layers, but never the stem or a part of attention."""
    layers = describe_layers(network)
    exempt = {"model.0", *exempt}
    fusions = [
        name for name in find_output_convs(network).values() if layers[name].region == "neck"
    ]
    if settings.dense_top_fusion and fusions:
        exempt.add(min(reversed(fusions), key=lambda name: layers[name].pixels))
    attention = tuple(
        n.removesuffix("qkv") for n, layer in layers.items() if layer.before_attention
    )
    eligible = {}
    for name, block in list_known_modules(network):
        layer = layers.get(name)  # the spare head has none
        if layer and is_conv_block(block) and name not in exempt:
            ratio = settings.ratio or getattr(settings.regions, layer.region)
            intrinsic_count = align_width(layer.outputs, ratio, align)
            is_selected = layer.kernel > 1 or layer.region in settings.pointwise
            if (
                is_selected
                and intrinsic_count < layer.outputs
                and not (layer.grouped or name.startswith(attention))
            ):
                eligible[name] = intrinsic_count
    costliest = sorted(eligible, key=lambda name: -layers[name].macs)
    return {name: eligible[name] for name in costliest[: math.ceil(settings.share * len(eligible))]}


def _replace_with_ghosts(network: Network, intrinsic: dict[str, int]) -> dict[str, Origin]:
    origins = {}
    for name, intrinsic_count in intrinsic.items():
        ghost = GhostConv(network.get_submodule(name), intrinsic_count)
        replace_module(network, name, ghost)
        origins[f"{name}.primary"] = Origin(name, torch.arange(intrinsic_count))
        origins[f"{name}.cheap"] = Origin(name, intrinsic_count + torch.arange(ghost.ghosts))
    return origins
