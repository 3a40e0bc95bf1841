"""Run a PyTorch model through the same frame-to-boxes code as an exported file."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from yoloslim.data.dataset import Sample
from yoloslim.runtime.detect import FrameDetector
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU
from yoloslim.tasks.batch import convert_to_input
from yoloslim.tasks.registry import get_task
from yoloslim.ultra.network import Network


class TorchRunner:
    def __init__(self, network: Network, model: nn.Module | None = None) -> None:
        """`model` runs instead of `network`, and is for example its fake-quantised form."""
        self.image = np.empty((*network.shape, 3), np.uint8)
        self._model = (network if model is None else model).eval()
        self._device = next(self._model.parameters()).device
        self._output_count = len(get_task(network).list_output_names(network))

    @torch.no_grad()
    def __call__(self) -> list[np.ndarray]:
        outputs = self._model(convert_to_input(self.image[None]).to(self._device))
        return [maps.permute(0, 2, 3, 1).cpu().numpy() for maps in outputs[: self._output_count]]


def letterbox_samples(network: Network, samples: Sequence[Sample]) -> np.ndarray:
    """Return the letterboxed samples, as images x height x width x 3, BGR, uint8."""
    detector, frames = FrameDetector(TorchRunner(network), 0, 0), []
    for sample in samples:
        detector.load(sample.read())
        frames.append(detector.runner.image.copy())
    return np.stack(frames)


def make_scoring_detector(network: Network, model: nn.Module | None = None) -> FrameDetector:
    return get_task(network).build_decoder(TorchRunner(network, model), SCORING_CONF, SCORING_IOU)
