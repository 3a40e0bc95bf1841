"""ONNX files, in our layout and in Ultralytics'. INT8 ones have Q/DQ nodes and 8-bit weights."""

import io
import warnings
from pathlib import Path

import onnx
import onnxslim
import torch
from onnxruntime.transformers.float16 import convert_float_to_float16
from onnxruntime.transformers.onnx_model import OnnxModel
from torch import Tensor, nn

from yoloslim.targets.request import ExportRequest
from yoloslim.tasks.registry import get_task
from yoloslim.ultra.export_layout import UltralyticsLayout, build_metadata


def build_frames_graph(request: ExportRequest, cast_first: bool = False) -> onnx.ModelProto:
    """It takes frames as they come from OpenCV, and gives the head's raw maps."""
    network = request.network
    names = get_task(network).list_output_names(network)
    axes = {"frame": {0: "batch", 1: "height", 2: "width"}} | {
        name: {0: "batch", 1: f"rows{number // 2}", 2: f"columns{number // 2}"}
        for number, name in enumerate(names)
    }
    frame = torch.zeros(1, *network.shape, 3, dtype=torch.uint8)
    return _export_graph(
        _ChannelsLast(request.build_frames_module(), cast_first), frame, axes, request
    )


def build_ultralytics_graph(request: ExportRequest) -> onnx.ModelProto:
    network = request.network
    axes = {"images": {0: "batch", 2: "height", 3: "width"}, "output0": {0: "batch", 2: "anchors"}}
    module = UltralyticsLayout(request.build_rgb_module(), network)
    graph = _export_graph(module, torch.zeros(1, 3, *network.shape), axes, request)
    onnx.helper.set_model_props(graph, build_metadata(network, request.dynamic))
    return graph


def save_onnx(graph: onnx.ModelProto, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    onnx.save(graph, path)
    return path


def _export_graph(
    module: nn.Module, example: Tensor, axes: dict[str, dict[int, str]], request: ExportRequest
) -> onnx.ModelProto:
    """`axes` has the input and then the outputs, with those of their axes that can be dynamic."""
    input_name, *outputs = axes
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # of tracing, and of this exporter's age
        torch.onnx.export(
            module.eval(),
            (example,),
            file,  # type: ignore[arg-type]
            input_names=[input_name],
            output_names=outputs,
            dynamic_axes=axes if request.dynamic else None,
            opset_version=request.opset,
            dynamo=False,
        )
    graph = onnx.load_from_string(file.getvalue())
    if request.simplify:
        graph = onnxslim.slim(graph)
    if request.precision == "fp16":
        graph = convert_float_to_float16(graph, keep_io_types=True)
        OnnxModel.graph_topological_sort(graph.graph)
    return graph


class _ChannelsLast(nn.Module):
    """Frames and CPU kernels both keep channels last, so these transposes move no data."""

    def __init__(self, body: nn.Module, cast_first: bool) -> None:
        super().__init__()
        self.body, self.cast_first = body, cast_first

    def forward(self, frame: Tensor) -> list[Tensor]:
        frame = frame.float() if self.cast_first else frame
        x = frame.permute(0, 3, 1, 2)
        return [maps.permute(0, 2, 3, 1) for maps in self.body(x if self.cast_first else x.float())]
