"""ONNX for TensorRT. An engine belongs to one GPU and version, so the device builds it."""

from dataclasses import asdict, replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import onnx

from yoloslim.common.cuda_devices import has_kernels
from yoloslim.config import TensorRtConfig
from yoloslim.quantization.placement import quantize_signed_inputs_and_skips
from yoloslim.runtime.system import can_run
from yoloslim.targets.base import Target
from yoloslim.targets.onnx_export import build_frames_graph
from yoloslim.targets.request import ExportRequest
from yoloslim.ultra.network import Network
from yoloslim.ultra.stock import StockFormat


class TensorRtTarget(Target):
    has_fp16_fallback = True
    insert_quantizers = staticmethod(quantize_signed_inputs_and_skips)

    def get_stock_format(self) -> StockFormat:
        stock = StockFormat("engine", ("fp16", "int8"), device="0")
        if not (can_run("tensorrt") and has_kernels(0)):
            note = (
                "There is no stock export: Ultralytics needs TensorRT, a GPU and PyTorch with CUDA."
            )
            return replace(stock, precisions=(), notes=(note,))
        if not hasattr(import_module("tensorrt").BuilderFlag, "FP16") and not find_spec("modelopt"):
            note = (
                "The stock export is FP32 only, which overstates the speed-up. On TensorRT 11, "
                "Ultralytics needs nvidia-modelopt for FP16 and INT8."
            )
            return replace(stock, precisions=("float",), notes=(note,))
        return stock

    def build_onnx_graph(self, request: ExportRequest) -> onnx.ModelProto:
        """All that TensorRT can do with uint8 is to cast it."""
        return build_frames_graph(request, cast_first=True)

    def build_manifest_entries(self, network: Network, options: TensorRtConfig) -> dict[str, Any]:
        return {"tensorrt": {**asdict(options), "min_side": network.multiple}}


TARGET = TensorRtTarget()
