"""Write the compressed model in float and in INT8: as a bundle for the target, and as ONNX."""

import shutil
from dataclasses import replace

import numpy as np

from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.stages.context import StageContext
from yoloslim.targets.bundle import FALLBACK_NAME, Exporter
from yoloslim.targets.registry import load_target
from yoloslim.targets.score_calibration import calibrate_scores
from yoloslim.ultra.network import load_network


def run_export(context: StageContext) -> StageResult:
    config, data = context.config, context.dataset
    float_network, quantized = (
        load_network(layout.get_model_path(source)) for source in ("ghostify-train", "qat")
    )
    notes: list[str] = []
    for name, network in (("float", float_network), ("int8", quantized)):
        if name == "int8" and not network.scales:
            return StageResult(notes=[*notes, "There is no INT8 file, because qat was skipped."])
        offsets = calibrate_scores(network, np.load(layout.BASELINE_SCORES), config, data)
        fallback = None
        if name == "int8" and load_target(config.target.name).has_fp16_fallback:
            fp16_config = replace(config, export=replace(config.export, fp16=True))
            fallback = Exporter(float_network, fp16_config, data)
        exporter = Exporter(network, config, data)
        manifest = exporter.write_bundle(layout.EXPORTS / name, fallback)
        if fallback:
            shutil.copy(layout.EXPORTS / name / FALLBACK_NAME, layout.EXPORTS)
        exporter.write_onnx(layout.EXPORTS / f"{name}.onnx")
        exporter.write_ultralytics_onnx(layout.EXPORTS / f"{name}-ultralytics.onnx")
        notes.append(
            f"{name}: confidence {manifest['conf']:g}, NMS IoU {manifest['iou']:g}, score logits "
            f"shifted by {min(offsets):+.2f} to {max(offsets):+.2f}. "
            f"Against PyTorch, at worst {exporter.parity_error}."
        )
    return StageResult(notes=notes)
