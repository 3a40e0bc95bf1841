"""Random detectors to time. They differ in every way that a pruned model can."""

from typing import Any

import numpy as np
from ultralytics.nn.tasks import DetectionModel

from yoloslim.ultra.edits import use_relu
from yoloslim.ultra.network import Network

STOCK_WIDTHS = (16, 32, 64, 128, 256)


def build_random_network(rng: np.random.Generator) -> Network:
    scale = 2 ** rng.uniform(-1.5, 1)
    widths = [16 * max(1, round(w * scale * rng.uniform(0.6, 1.4) / 16)) for w in STOCK_WIDTHS]
    family = str(rng.choice(["C2f", "C3k2"]))  # the family also sets the kind of head
    density = rng.random()

    def sample_block(width: int) -> list[Any]:
        if rng.random() > density:
            return [-1, 1, "Conv", [width, 1]]
        options = [bool(rng.integers(2))]
        return [
            -1,
            1,
            family,
            [width, *options] + [float(rng.choice([0.25, 0.5]))] * (family == "C3k2"),
        ]

    layers: list[list[Any]] = [[-1, 1, "Conv", [widths[0], 3, 2]]]
    stages = []
    for width in widths[1:]:
        layers += [[-1, 1, "Conv", [width, 3, 2]], sample_block(width)]
        stages.append(len(layers) - 1)
    if rng.random() < 0.5:
        layers.append([-1, 1, "SPPF", [widths[4], 5]])
    if rng.random() < 0.5:
        width = 128 * max(1, round(widths[4] / 128))
        layers += [[-1, 1, "Conv", [width, 1]], [-1, 1, "C2PSA", [width]]]
    levels = [len(layers) - 1]
    for stage in (2, 1):
        layers += [
            [-1, 1, "nn.Upsample", [None, 2, "nearest"]],
            [[-1, stages[stage]], 1, "Concat", [1]],
        ]
        layers.append(sample_block(widths[stage + 1]))
        levels.insert(0, len(layers) - 1)
    head = [[levels[: rng.integers(1, 4)], 1, "Detect", ["nc"]]]
    spec = {"nc": int(rng.choice([1, 8, 80])), "reg_max": int(rng.choice([1, 16])), "scale": "n"}
    detector = DetectionModel({**spec, "backbone": layers, "head": head}, verbose=False)
    height, width = (32 * int(cells) for cells in rng.integers(6, 22) + rng.integers(-2, 3, 2))
    network = Network(detector, (height, width)).eval()
    if rng.random() < 0.6:
        use_relu(network)
    return network
