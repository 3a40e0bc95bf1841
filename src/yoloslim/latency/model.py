"""The latency model: a network's time as a sum over its layers, fitted to whole networks' times.

Whole networks are timed, not lone layers, because a lone layer runs from a warm cache and hides
the cost of moving data between layers.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import nnls

from yoloslim.latency.table import LatencyTable, read_table
from yoloslim.ultra.layers import Layer

LANES = 16
"""Kernels work on up to this many channels at once, and a part-filled block takes as long."""
MAC_KINDS = [f"{kind}_macs" for kind in ("stem", "spatial", "pointwise", "depthwise", "attention")]


def compute_features(layer: Layer) -> dict[str, float]:
    """Return the layer's cost features by name. Latency tables store these names."""
    output_size = layer.outputs * layer.pixels
    lanes = math.ceil(layer.outputs / LANES) * LANES
    if layer.grouped:
        kind = "depthwise"
    else:
        kind = "stem" if layer.inputs == 3 else "pointwise" if layer.kernel == 1 else "spatial"
    return {
        f"{'spatial' if layer.kernel > 1 else 'pointwise'}_layers": 1,
        f"{kind}_macs": layer.inputs * lanes * layer.kernel * layer.pixels,
        "weights": layer.weights,
        "made": output_size,
        "silu": layer.silu * output_size,
        "silu_layers": layer.silu,
        "concat": layer.after_concat * layer.inputs * layer.input_pixels,
        "concat_pixels": layer.after_concat * layer.pixels,
        "split": layer.before_split * output_size,
        "add": layer.before_add * output_size,
        "attention_layers": layer.before_attention,
        "attention_macs": layer.attention_macs,
    }


def sum_features(layers: Iterable[Layer]) -> dict[str, float]:
    total: Counter[str] = Counter(calls=1)
    for layer in layers:
        total.update(compute_features(layer))
    return dict(total)


@dataclass(frozen=True)
class LatencyModel:
    coefficients: dict[str, float]
    """Milliseconds for one unit of each feature."""
    is_timed: bool = True
    """If not, it counts billions of MACs instead of milliseconds."""

    @classmethod
    def fit(cls, table: LatencyTable) -> LatencyModel:
        """Least squares on the relative error. Coefficients are non-negative."""
        kinds = sorted({kind for probe in table.probes for kind in probe.work})
        rows = np.array([[p.work.get(kind, 0) / p.ms for kind in kinds] for p in table.probes])
        column_norms = np.maximum(np.linalg.norm(rows, axis=0), 1e-12)
        coefficients, _ = nnls(rows / column_norms, np.ones(len(rows)))
        return cls(dict(zip(kinds, (coefficients / column_norms).tolist(), strict=True)))

    @classmethod
    def from_file(cls, path: Path) -> LatencyModel:
        if table := read_table(path):
            return cls.fit(table)
        return cls(dict.fromkeys(MAC_KINDS, 1e-09), is_timed=False)

    def layer_ms(self, layer: Layer) -> float:
        return self.predict_ms(compute_features(layer))

    def network_ms(self, layers: Iterable[Layer]) -> float:
        return self.predict_ms(sum_features(layers))

    def predict_ms(self, amounts: dict[str, float]) -> float:
        return sum(self.coefficients.get(kind, 0) * amount for kind, amount in amounts.items())
