from pathlib import Path

import numpy as np
import pytest
import torch

from yoloslim.pruning.criteria import CRITERIA

CPU = torch.device("cpu")


def tool(path):
    """Return the path of a tool that .ci/tools installs, or skip the test."""
    path = Path(__file__).parents[1] / ".tools" / path
    return path if path.exists() else pytest.skip("run .ci/tools first")


def outputs(runner, frame):
    runner.image[:] = frame[: runner.image.shape[0], : runner.image.shape[1]]
    return np.concatenate([maps.ravel() for maps in runner()])


def random_scores(network):
    return CRITERIA["random"](network, [], CPU)


def widths(network):
    return {name: len(score) for name, score in random_scores(network).items()}


def error(child, parent, images):
    """Squared error over the variance of the parent's outputs."""
    with torch.no_grad():
        pairs = list(zip(child(images), parent(images), strict=True))
    return sum(((a - b) ** 2).mean() / b.var((0, 2, 3)).mean() for a, b in pairs) / len(pairs)
