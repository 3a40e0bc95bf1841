"""`yoloslim probe`: a kit that makes a latency table on the device."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import torch

from yoloslim.common.progress import show_progress
from yoloslim.config import Config
from yoloslim.latency.measure import build_probe_networks, write_probes
from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.channels import prune_channels
from yoloslim.pruning.criteria import CRITERIA
from yoloslim.runtime.errors import expand_user
from yoloslim.targets.availability import require_extra
from yoloslim.targets.kit import copy_kit
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.edits import use_relu
from yoloslim.ultra.network import Network

RATIOS = (0.25, 0.5, 0.75)


def write_probe_kit(config: Config) -> Path:
    require_extra(config.target)
    kit = expand_user(config.workdir).absolute() / f"probe-{config.target.name}"
    model = open_model(config.model, None, config.baseline).network
    networks = itertools.chain(
        build_probe_networks(config.device.probes),
        _build_pruned_variants(model, config.target.align),
    )
    count = config.device.probes + 1 + len(RATIOS)
    write_probes(
        show_progress(networks, "building probes", count), config.target, config.qat.enabled, kit
    )
    copy_kit(kit, ("detect.py", "probe.py"))
    return kit


def _build_pruned_variants(model: Network, align: int) -> Iterator[Network]:
    """These tie the table to the sizes that pruning will choose among."""
    yield model
    for ratio in RATIOS:
        pruned = model.copy_for_export()
        scores = CRITERIA["random"](pruned, [], torch.device("cpu"))
        prune_channels(pruned, scores, allocate_by_ratio(ratio), align)
        use_relu(pruned)
        yield pruned
