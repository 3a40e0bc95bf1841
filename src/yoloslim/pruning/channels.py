"""Remove channels, with everything tied to them."""

from collections.abc import Collection, Mapping

import torch
from torch import Tensor

from yoloslim.pruning.allocation import Allocation
from yoloslim.pruning.groups import ChannelGraph
from yoloslim.ultra.blocks import get_conv, is_conv_block, list_convolutions
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network
from yoloslim.ultra.split_convs import split_fused_convs


def prune_channels(
    network: Network,
    scores: Mapping[str, Tensor],
    allocate: Allocation,
    align: int,
    exempt: Collection[str] = (),
) -> dict[str, Tensor]:
    """Remove the lowest-scoring channels, and return the outputs that each layer keeps."""
    convs, layers = list_convolutions(network), describe_layers(network)
    keep_masks = {
        name: torch.ones(get_conv(m).out_channels, dtype=torch.bool) for name, m in convs.items()
    }
    bare_convs = {module: name for name, module in convs.items() if not is_conv_block(module)}
    with split_fused_convs(network.eval()) as split_convs:
        graph = ChannelGraph(network, split_convs, bare_convs)
        units = graph.units(scores, align, exempt)
        for unit, width in zip(units, allocate(units, layers), strict=True):
            for group in unit.groups:
                removed = group.importance.argsort(stable=True)[: unit.width - width]
                graph.cut(group, removed)
                for member in group.members:
                    keep_masks[member.layer][
                        member.channels[torch.isin(member.positions, removed)]
                    ] = False
    return {name: mask.nonzero()[:, 0] for name, mask in keep_masks.items()}
