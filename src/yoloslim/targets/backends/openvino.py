"""OpenVINO's own format, and what its CPU plugin does with it."""

import io
import re
from dataclasses import replace
from pathlib import Path

import openvino

from yoloslim.quantization.placement import quantize_at_producers
from yoloslim.runtime.detect import OpenVinoRunner
from yoloslim.targets.base import ConvolutionCounts, Target
from yoloslim.targets.onnx_export import build_frames_graph
from yoloslim.targets.request import ExportRequest
from yoloslim.ultra.stock import StockFormat


def _renumber(model: openvino.Model) -> None:
    """OpenVINO numbers nodes by how many the process has made, so equal models would differ."""
    for number, node in enumerate(model.get_ordered_ops()):
        if re.fullmatch(r"[A-Za-z]+_\d+", node.get_friendly_name()):
            node.set_friendly_name(f"{node.get_type_name()}_{number}")


class OpenVinoTarget(Target):
    insert_quantizers = staticmethod(quantize_at_producers)

    def get_stock_format(self) -> StockFormat:
        return StockFormat("openvino", ("float", "int8"))

    def export_model(self, request: ExportRequest, directory: Path) -> list[Path]:
        graph = build_frames_graph(replace(request, fp16=False, dynamic=False, simplify=False))
        model = openvino.convert_model(io.BytesIO(graph.SerializeToString()))
        _renumber(model)
        openvino.save_model(
            model, directory / "model.xml", compress_to_fp16=request.precision == "fp16"
        )
        return [directory / "model.xml", directory / "model.bin"]

    def count_convolutions(self, file: Path) -> ConvolutionCounts:
        graph = OpenVinoRunner(file, (), None).compiled.get_runtime_model()
        precisions = [
            info["runtimePrecision"].astype(str)
            for info in (node.get_rt_info() for node in graph.get_ordered_ops())
            if info["layerType"].astype(str) == "Convolution"
        ]
        return ConvolutionCounts(
            len(precisions), sum(precision in ("u8", "i8") for precision in precisions)
        )


TARGET = OpenVinoTarget()
