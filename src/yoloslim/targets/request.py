"""The inputs of one export."""

from dataclasses import dataclass, replace
from typing import Literal

from torch import Tensor, nn

from yoloslim.quantization.fake import QuantConv
from yoloslim.quantization.placement import Placement
from yoloslim.ultra.network import Network
from yoloslim.ultra.tracing import trace_network

Precision = Literal["int8", "fp16", "float"]
STEM = "model.0"


@dataclass(frozen=True)
class ExportRequest:
    network: Network
    """With scales, it is exported in INT8."""
    placement: Placement
    images: Tensor
    """Typical inputs, for ranges that training did not set."""
    opset: int
    fp16: bool = False
    dynamic: bool = False
    simplify: bool = True

    @property
    def precision(self) -> Precision:
        return "int8" if self.network.scales else "fp16" if self.fp16 else "float"

    def build_rgb_module(self) -> nn.Module:
        """Return a copy with the target's quantisers inserted. It takes RGB from 0 to 1."""
        return self._quantize(self.network.copy_for_export(), self.images)

    def build_frames_module(self) -> nn.Module:
        """The same for BGR from 0 to 255."""
        return self._quantize(self.fold_preprocessing(), self.images.flip(1) * 255)

    def fold_preprocessing(self) -> Network:
        """A copy whose first filters convert the colours, which costs nothing per frame."""
        network = self.network.copy_for_export()
        stem = network.model[0].conv
        stem.weight = nn.Parameter(stem.weight.detach().flip(1) / 255)
        if (scales := network.scales) and STEM in scales.input_ranges:
            network.scales = replace(scales, input_ranges=scales.input_ranges | {STEM: (0, 255)})
        return network

    def _quantize(self, network: Network, images: Tensor) -> nn.Module:
        if not network.scales:
            return trace_network(network)
        quantized = self.placement(network, network.scales, images)
        for module in quantized.modules():
            if isinstance(module, QuantConv):
                module.freeze()
        return quantized
