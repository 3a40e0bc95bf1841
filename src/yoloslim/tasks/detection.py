"""Object detection with axis-aligned boxes."""

import numpy as np

from yoloslim.data.dataset import Sample
from yoloslim.runtime.detect import FrameDetector, Runner, list_output_names
from yoloslim.tasks.base import Crop, Loss
from yoloslim.tasks.distillation_terms import TERMS
from yoloslim.ultra.loss import DetectionLoss
from yoloslim.ultra.network import Network

MIN_VISIBLE = 0.4
"""An object is labelled if this fraction of its box is in view."""


class DetectionTask:
    distillation_terms = TERMS

    def list_output_names(self, network: Network) -> list[str]:
        return list_output_names(len(network.strides))

    def transform_labels(self, sample: Sample, crop: Crop) -> np.ndarray:
        rows = np.concatenate([sample.truth, sample.ignore_regions[:, :5]])
        is_ignored = np.arange(len(rows)) >= len(sample.boxes)
        corners = rows[:, :4].reshape(-1, 2, 2) * crop.scaled_size / (sample.width, sample.height)
        inside = np.clip(corners - crop.origin, 0, crop.size) / crop.size
        centres, sizes = inside.mean(1), inside[:, 1] - inside[:, 0]
        centres = np.where(crop.flips, 1 - centres, centres)
        fractions = sizes.prod(1) * crop.size.prod() / (corners[:, 1] - corners[:, 0]).prod(1)
        is_visible = np.where(is_ignored, fractions > 0, fractions >= MIN_VISIBLE)
        return np.column_stack([rows[:, 4], centres, sizes, is_ignored])[is_visible]

    def build_loss(self, network: Network) -> Loss:
        return DetectionLoss(network)

    def build_decoder(self, runner: Runner, conf: float, iou: float) -> FrameDetector:
        return FrameDetector(runner, conf, iou)
