"""The interface of a deployment target."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnx
from torch import Tensor, fx

from yoloslim.config import TensorRtConfig
from yoloslim.targets.onnx_export import build_frames_graph, save_onnx
from yoloslim.targets.request import ExportRequest
from yoloslim.ultra.network import Network, QuantizationParams
from yoloslim.ultra.stock import StockFormat


@dataclass(frozen=True)
class ConvolutionCounts:
    total: int
    int8: int


class Target(ABC):
    """How a network becomes one runtime's files. The defaults write ONNX."""

    has_fp16_fallback = False
    """Whether its float files compute in FP16, and its INT8 bundles hold one as a fallback."""
    bundle_files: tuple[Path, ...] = ()
    """Further files that are copied into each bundle."""

    @abstractmethod
    def insert_quantizers(
        self, network: Network, scales: QuantizationParams, images: Tensor, /
    ) -> fx.GraphModule:
        """Return the network with fake quantisers where this runtime's INT8 kernels need them."""

    @abstractmethod
    def get_stock_format(self) -> StockFormat:
        """Return the exports of Ultralytics that the speed-up is measured against."""

    def build_onnx_graph(self, request: ExportRequest) -> onnx.ModelProto:
        return build_frames_graph(request)

    def export_model(self, request: ExportRequest, output_directory: Path) -> list[Path]:
        """Write the model. Return the file to load, and then any others."""
        return [save_onnx(self.build_onnx_graph(request), output_directory / "model.onnx")]

    def count_convolutions(self, file: Path) -> ConvolutionCounts | None:
        """Read the graph that runs here, if possible. Q/DQ nodes alone do not make it INT8."""
        return None

    def build_manifest_entries(self, network: Network, options: TensorRtConfig) -> dict[str, Any]:
        """Return what the runtime needs besides the model's files."""
        return {}
