"""Calibrators, which choose a tensor's 8-bit range from its values on the calibration images."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from yoloslim.quantization.fake import QuantActivation

Range = tuple[float, float]
CLIPS = np.linspace(0.2, 1, 33).tolist()
"""The fractions of the full range that a search tries."""
BINS_PER_STEP = 8


@dataclass(frozen=True)
class ActivationStatistics:
    extremes: Tensor
    """The lowest and highest value in each batch."""
    values: Tensor
    """A random sample."""


Calibrator = Callable[[ActivationStatistics], Range]


def compute_mean_range(statistics: ActivationStatistics) -> Range:
    low, high = statistics.extremes.mean(0).tolist()
    return low, high


def compute_full_range(statistics: ActivationStatistics) -> Range:
    return float(statistics.extremes.min()), float(statistics.extremes.max())


def compute_percentile_range(statistics: ActivationStatistics, percentile: float) -> Range:
    low, high = np.percentile(statistics.values.numpy(), [100 - percentile, percentile]).tolist()
    return low, high


def compute_mse_range(statistics: ActivationStatistics) -> Range:
    """Return the range with the least squared quantisation error."""
    values = statistics.values
    return _find_best_range(
        statistics, lambda bounds: float((QuantActivation(*bounds)(values) - values).norm())
    )


def compute_entropy_range(statistics: ActivationStatistics) -> Range:
    """The least KL divergence between the values' histogram and the quantised one."""
    values = statistics.values[
        statistics.values != 0
    ]  # zero is always exact, and ReLU makes most values so

    def divergence(bounds: Range) -> float:
        true, inside = (
            part.histc(256 * BINS_PER_STEP, *bounds).view(256, -1).double()
            for part in (values.clamp(*bounds), values)
        )
        used = true > 0
        quantized = used * inside.sum(1, keepdim=True) / used.sum(1, keepdim=True).clamp(min=1)
        true, quantized = (h[used].clamp(min=1e-4) for h in (true, quantized))
        true, quantized = true / true.sum(), quantized / quantized.sum()
        return float((true * (true / quantized).log()).sum())

    return _find_best_range(statistics, divergence)


def _find_best_range(statistics: ActivationStatistics, cost: Callable[[Range], float]) -> Range:
    low, high = compute_full_range(statistics)
    largest = max(-low, high)
    ranges = [(max(low, -clip * largest), min(high, clip * largest)) for clip in reversed(CLIPS)]
    return min(
        (bounds for bounds in ranges if bounds[0] < bounds[1]), key=cost, default=(low, high)
    )


def get_calibrator(name: str, percentile: float) -> Calibrator:
    calibrators: dict[str, Calibrator] = {
        "mean": compute_mean_range,
        "minmax": compute_full_range,
        "percentile": lambda statistics: compute_percentile_range(statistics, percentile),
        "mse": compute_mse_range,
        "entropy": compute_entropy_range,
    }
    return calibrators[name]
