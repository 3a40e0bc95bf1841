"""The output error from quantising each layer alone."""

import pandas as pd
import torch
from torch import Tensor, nn

from yoloslim.common.progress import show_progress
from yoloslim.quantization.fake import QuantActivation, QuantConv
from yoloslim.tasks.box_maps import decode_distances, flatten_cells
from yoloslim.ultra.blocks import replace_module
from yoloslim.ultra.network import Network, QuantizationParams, split_levels


@torch.no_grad()
def measure_layer_errors(
    network: Network, scales: QuantizationParams, images: Tensor
) -> pd.DataFrame:
    """The mean change in scores and in box sides, weighted by the float model's confidence."""
    network = network.copy_for_export()

    def predict() -> tuple[Tensor, Tensor]:
        outputs = split_levels(network(images))
        sides = [
            stride
            * decode_distances(flatten_cells([level.boxes]).flatten(0, 1)).view(len(images), -1, 4)
            for stride, level in zip(network.strides, outputs, strict=True)
        ]
        return flatten_cells([level.scores for level in outputs]).sigmoid(), torch.cat(sides, 1)

    scores, sides = predict()
    weights = scores.amax(2) / scores.amax(2).sum()
    rows = []
    for name, bounds in show_progress(scales.input_ranges.items(), "quantising each layer"):
        layer = network.get_submodule(name)
        quantized = nn.Sequential(QuantActivation(*bounds), QuantConv(layer, scales.weight_bits))
        replace_module(network, name, quantized)
        new_scores, new_sides = predict()
        network.set_submodule(name, layer)
        rows.append(
            {
                "layer": name,
                "score_error": float(((new_scores - scores).abs().amax(2) * weights).sum()),
                "box_error_px": float(((new_sides - sides).abs().mean(2) * weights).sum()),
            }
        )
    return pd.DataFrame(rows)
