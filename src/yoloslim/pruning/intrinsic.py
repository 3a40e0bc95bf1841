"""Reorder a network's channels, so that each Ghost layer's first filters are the ones to keep."""

from collections.abc import Mapping

import torch
from scipy.linalg import qr
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from yoloslim.pruning.groups import ChannelGraph
from yoloslim.ultra.blocks import list_conv_blocks
from yoloslim.ultra.network import Network
from yoloslim.ultra.split_convs import split_fused_convs


def put_intrinsic_first(
    network: Network, intrinsic: Mapping[str, int], outputs: Mapping[str, Tensor]
) -> None:
    """Reorder channels in place, without changing the network's outputs.

    `intrinsic` has the number of filters that each layer keeps, and `outputs` has samples of every
    layer's output before its activation.
    """
    blocks = list_conv_blocks(network)
    no_scores = {name: torch.zeros(block.conv.out_channels) for name, block in blocks.items()}
    with split_fused_convs(network.eval()) as split_convs:
        graph = ChannelGraph(network, split_convs, {})
        for group in (group for unit in graph.units(no_scores, 1, ()) for group in unit.groups):
            members = [member for member in group.members if member.layer in intrinsic]
            if members and not group.convs & split_convs.head_widths.keys():
                before = [outputs[m.layer][:, m.channels[m.positions.argsort()]] for m in members]
                after = [
                    blocks[m.layer].act(x.clone()) for m, x in zip(members, before, strict=True)
                ]
                intrinsic_count = max(int((m.channels < intrinsic[m.layer]).sum()) for m in members)
                graph.reorder(
                    group,
                    _order_channels(
                        _centre_filters(before), _centre_filters(after), intrinsic_count
                    ),
                )
    network.kept = {}


def _order_channels(before: Tensor, after: Tensor, intrinsic_count: int) -> Tensor:
    """Put the maps that best span the rest first, then match each ghost to a similar source."""
    order = torch.from_numpy(qr(after.numpy(), mode="r", pivoting=True)[1]).long()
    if 0 < intrinsic_count < len(order):
        ghosts = order[intrinsic_count:]
        sources = after[:, order[torch.arange(len(ghosts)) % intrinsic_count]]
        explained = (sources.T @ before[:, ghosts]).square() / (
            sources.square().sum(0)[:, None] + 1e-9
        )
        order[intrinsic_count:] = ghosts[linear_sum_assignment(explained, maximize=True)[1]]
    return order


def _centre_filters(samples: list[Tensor]) -> Tensor:
    return torch.cat([rows - rows.mean(0) for rows in samples])
