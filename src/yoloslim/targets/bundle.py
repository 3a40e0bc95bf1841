"""A bundle: a model for one runtime, its manifest, and the kit that runs it."""

import copy
import shutil
from dataclasses import asdict
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from yoloslim.common.files import sha256, write_json
from yoloslim.config import Config
from yoloslim.data.dataset import Dataset
from yoloslim.data.sizes import compute_object_sizes
from yoloslim.evaluation.matching import select_thresholds
from yoloslim.runtime import detect
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.runtime.tensorrt.engine_cache import measure_disagreement
from yoloslim.targets.kit import copy_kit
from yoloslim.targets.onnx_export import build_ultralytics_graph, save_onnx
from yoloslim.targets.parity import ParityError, ParityReference
from yoloslim.targets.registry import load_target, write_model
from yoloslim.targets.request import ExportRequest
from yoloslim.tasks.batch import convert_to_input
from yoloslim.tasks.torch_runner import letterbox_samples
from yoloslim.ultra.network import Network, Shape, round_up

CALIBRATION_IMAGES = 32
FALLBACK_NAME = "fp16.onnx"


class Exporter:
    """Writes one network for one target, and checks each file. It is INT8 if there are scales."""

    def __init__(self, network: Network, config: Config, data: Dataset) -> None:
        self._config, self._data = config, data
        target, settings = config.target, config.export
        self._target = load_target(target.name)
        frames = letterbox_samples(
            network, sample_evenly(data.train, CALIBRATION_IMAGES if network.scales else 1)
        )
        self.request = ExportRequest(
            network,
            self._target.insert_quantizers,
            convert_to_input(frames),
            target.opset,
            settings.fp16,
            settings.dynamic,
            settings.simplify,
        )
        self.parity_error: ParityError | None = None
        """Between the bundle's model and PyTorch."""

    def write_bundle(self, directory: Path, fallback: Exporter | None = None) -> dict[str, Any]:
        """Return its manifest. `fallback` writes an FP16 graph that TensorRT may prefer."""
        network, config = self.request.network, self._config
        manifest, runner = self._write_checked(directory, fallback)
        fitted_sizes = {
            detect.fit_size((s.height, s.width), network.shape) for s in self._data.known
        }
        min_long_side = min(map(max, fitted_sizes))
        if min(network.shape) < min_long_side:
            shape = round_up((min_long_side, min_long_side), network.multiple)
            square, _ = self._with_shape(shape)._write_checked(
                directory / detect.SQUARE, fallback and fallback._with_shape(shape)
            )
            manifest[detect.SQUARE] = {**square, "min_long_side": min_long_side}
        conf, iou = select_thresholds(
            partial(detect.FrameDetector, runner), self._data.val, config.thresholds
        )
        manifest |= {
            "classes": network.classes,
            "strides": network.strides,
            "object_sizes": compute_object_sizes(network.strides, self._data.known, network.shape),
            "conf": conf,
            "iou": iou,
            "gates": asdict(config.gates.limits),
        }
        write_json(directory / "manifest.json", manifest)
        copy_kit(directory)
        for file in self._target.bundle_files:
            shutil.copyfile(file, directory / file.name)
        return manifest

    def write_trial(self, directory: Path) -> detect.Runner:
        """The bundle's model, unchecked."""
        config = self._config
        manifest = write_model(self.request, config.target, config.export.tensorrt, directory)
        return _open_on_cpu(directory / manifest["model"], manifest)

    def write_onnx(self, file: Path) -> Path:
        save_onnx(self._target.build_onnx_graph(self.request), file)
        runner = detect.OnnxRunner(file, self.request.network.shape, None)
        self._parity_reference.check(runner, file)
        return file

    def write_ultralytics_onnx(self, file: Path) -> Path:
        save_onnx(build_ultralytics_graph(self.request), file)
        self._parity_reference.check_ultralytics(file)
        return file

    def _write_checked(
        self, output_directory: Path, fallback: Exporter | None
    ) -> tuple[dict[str, Any], detect.Runner]:
        config = self._config
        manifest = write_model(
            self.request, config.target, config.export.tensorrt, output_directory
        )
        runner = _open_on_cpu(output_directory / manifest["model"], manifest)
        self.parity_error = self._parity_reference.check(
            runner, output_directory / manifest["model"]
        )
        if fallback:
            file = fallback.write_onnx(output_directory / FALLBACK_NAME)
            manifest["sha256"][file.name] = sha256(file)
            disagreement = measure_disagreement(runner, _open_on_cpu(file, manifest))
            manifest["fallback"] = {"model": file.name, "disagreement": disagreement}
        return manifest, runner

    def _with_shape(self, shape: Shape) -> Exporter:
        network = copy.copy(self.request.network)
        network.shape = shape
        return Exporter(network, self._config, self._data)

    @cached_property
    def _parity_reference(self) -> ParityReference:
        labelled = [sample for sample in self._data.val if sample.boxes]
        return ParityReference(
            self.request, sample_evenly(labelled, self._config.export.check_images)
        )


def _open_on_cpu(file: Path, manifest: dict[str, Any]) -> detect.Runner:
    return detect.RUNNERS[manifest["runtime"]](file, manifest["input_shape"][1:3], None)
