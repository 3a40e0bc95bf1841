"""The tables of the sensitivity report."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import torch

from yoloslim.common.progress import show_progress
from yoloslim.data.dataset import Sample, compute_object_sides
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.allocation import allocate_by_region
from yoloslim.pruning.criteria import Scores
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING
from yoloslim.runtime.detect import FrameDetector
from yoloslim.runtime.metrics.accuracy import match_boxes, to_label_array
from yoloslim.tasks.torch_runner import TorchRunner
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network

IDLE = 0.05
"""A channel is idle if it scores under this fraction of the network's mean."""


def build_layer_table(network: Network, scores: Scores, latency: LatencyModel) -> pd.DataFrame:
    threshold = IDLE * torch.cat(list(scores.values())).mean()
    return pd.DataFrame(
        {
            "layer": name,
            "region": layer.region,
            "channels": layer.outputs,
            "macs": layer.macs,
            "predicted_ms": latency.layer_ms(layer),
            "idle_share": float((scores[name] < threshold).float().mean()) if name in scores else 0,
        }
        for name, layer in describe_layers(network).items()
    )


def build_region_table(
    pruner: Pruner,
    rates: Sequence[float],
    latency: LatencyModel,
    score: Callable[[Network], float],
) -> pd.DataFrame:
    """Accuracy with one region pruned and the layers reconstructed. Rate 0 is the parent."""

    def measure(network: Network) -> dict[str, float]:
        layers = describe_layers(network).values()
        return {"map50_95": score(network), "predicted_ms": latency.network_ms(layers)}

    edits, unpruned_metrics = ArchitectureEdits.unchanged(pruner.parent), measure(pruner.parent)
    regions = dict.fromkeys(layer.region for layer in describe_layers(pruner.parent).values())
    rows = []
    for region, rate in show_progress(
        list(itertools.product(regions, [0, *rates])), "pruning regions"
    ):
        metrics = (
            measure(pruner.prune_network(edits, allocate_by_region({region: rate}), TRIAL_SAMPLING))
            if rate
            else unpruned_metrics
        )
        rows.append({"region": region, "rate": rate, **metrics})
    return pd.DataFrame(rows)


def build_object_table(network: Network, samples: Sequence[Sample], conf: float) -> pd.DataFrame:
    """Each labelled object's size, and the stride of the level that scores it highest, or 0."""
    runner = TorchRunner(network)
    rows: list[tuple[int, float]] = []
    for sample in (sample for sample in samples if sample.boxes):
        frame, truth = sample.read(), to_label_array(sample.boxes)
        maps: list[np.ndarray] = []
        confidences = [np.zeros(len(truth))]
        for level in range(len(network.strides)):
            detections = FrameDetector(_OneLevel(runner, level, maps), conf, 0.7)(frame)
            confidences.append(
                np.append(detections[:, 4], 0)[match_boxes(detections, truth)]
            )  # a miss is row -1
        strides = np.array([0, *network.strides])[np.argmax(confidences, 0)]
        rows += zip(strides, compute_object_sides([sample]), strict=True)
    return pd.DataFrame(rows, columns=["stride", "size_px"])


def build_level_table(objects: pd.DataFrame, strides: Sequence[int]) -> pd.DataFrame:
    table = objects.groupby("stride")["size_px"].agg(
        objects="count", min_px="min", median_px="median", max_px="max"
    )
    return table.reindex(strides).fillna({"objects": 0}).astype({"objects": int}).reset_index()


@dataclass
class _OneLevel:
    """A runner that returns one level. The levels of a frame share `maps`, so it runs once."""

    runner: TorchRunner
    level: int
    maps: list[np.ndarray]

    def __post_init__(self) -> None:
        self.image = self.runner.image

    def __call__(self) -> list[np.ndarray]:
        if not self.maps:
            self.maps.extend(self.runner())
        return self.maps[2 * self.level : 2 * self.level + 2]
