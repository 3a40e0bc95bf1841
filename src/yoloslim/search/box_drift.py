"""Box drift from quantisation, and the float fallback that limits it."""

from collections.abc import Sequence

from yoloslim.data.dataset import Sample
from yoloslim.evaluation.matching import Drift, measure_foot_drift
from yoloslim.quantization.graph import exclude_layers, fake_quantize
from yoloslim.runtime.detect import FrameDetector
from yoloslim.runtime.metrics.accuracy import DEFAULT_CONF, SCORING_IOU
from yoloslim.tasks.torch_runner import TorchRunner
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network, QuantizationParams

MAX_DRIFT_RATIO = 0.9
"""Float box branches are slower, so they must cut the drift to this fraction."""


def limit_box_drift(
    network: Network, scales: QuantizationParams, samples: Sequence[Sample], max_drift: float | None
) -> tuple[QuantizationParams, list[str]]:
    """Return the scales and notes. The box branches are excluded if that limits the drift."""

    def measure(scales: QuantizationParams) -> Drift | None:
        exact, quantized = (
            FrameDetector(TorchRunner(network, model), DEFAULT_CONF, SCORING_IOU)
            for model in (network, fake_quantize(network, scales))
        )
        return measure_foot_drift(exact, quantized, samples, network.shape)

    if (drift := measure(scales)) is None:
        return scales, ["Foot-point drift is unknown, because no boxes were found."]
    notes = [f"Foot-point drift from quantisation: {drift}."]
    if max_drift is not None and drift.input_px > max_drift:
        boxes = [
            name for name, layer in describe_layers(network).items() if layer.region == "boxes"
        ]
        fallback = exclude_layers(scales, boxes)
        fallback_drift = measure(fallback)
        if fallback_drift and fallback_drift.input_px <= MAX_DRIFT_RATIO * drift.input_px:
            return fallback, [
                *notes,
                f"The box branches stay in float, which leaves {fallback_drift}.",
            ]
        notes.append("Float box branches would reduce it by less than 10%, so they are INT8.")
    return scales, notes
