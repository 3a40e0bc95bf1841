"""ONNX for ONNX Runtime's CPU kernels."""

import tempfile
from pathlib import Path

import onnx
import onnxruntime

from yoloslim.quantization.placement import quantize_every_operation
from yoloslim.targets.base import ConvolutionCounts, Target
from yoloslim.targets.onnx_export import build_frames_graph
from yoloslim.targets.request import ExportRequest
from yoloslim.ultra.stock import StockFormat


class OnnxRuntimeTarget(Target):
    insert_quantizers = staticmethod(quantize_every_operation)

    def get_stock_format(self) -> StockFormat:
        return StockFormat("onnx", ("float", "int8"))

    def build_onnx_graph(self, request: ExportRequest) -> onnx.ModelProto:
        """A frame is in 8 bits already, so it skips the cast to float and the quantiser."""
        model = build_frames_graph(request)
        nodes = model.graph.node
        cast = next(node for node in nodes if node.op_type == "Cast")
        readers = [node for node in nodes if cast.output[0] in node.input]
        if [node.op_type for node in readers] == ["QuantizeLinear"]:
            producer = next(node for node in nodes if cast.input[0] in node.output)
            producer.output[0] = readers[0].output[0]
            nodes.remove(cast)
            nodes.remove(readers[0])
        return model

    def count_convolutions(self, file: Path) -> ConvolutionCounts:
        with tempfile.TemporaryDirectory() as scratch:
            options = onnxruntime.SessionOptions()
            options.optimized_model_filepath = str(Path(scratch, "optimised.onnx"))
            options.log_severity_level = 3
            onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
            kinds = [
                node.op_type for node in onnx.load(options.optimized_model_filepath).graph.node
            ]
        return ConvolutionCounts(sum("Conv" in kind for kind in kinds), kinds.count("QLinearConv"))


TARGET = OnnxRuntimeTarget()
