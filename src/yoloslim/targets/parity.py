"""Compare an exported file's outputs with PyTorch's, on real images, channel by channel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
import torch

from yoloslim.data.dataset import Sample
from yoloslim.runtime.detect import Runner
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU, compute_coco_map
from yoloslim.targets.request import ExportRequest
from yoloslim.tasks.batch import convert_to_input
from yoloslim.tasks.registry import get_task
from yoloslim.tasks.torch_runner import TorchRunner, letterbox_samples, make_scoring_detector
from yoloslim.ultra.export_layout import UltralyticsLayout

NOISE = 2.0
"""Two INT8 kernels round a near tie differently, and such flips spread. They may add up to this
many times the total quantisation error."""
TOLERANCE = 0.03
"""Of a channel's standard deviation. With a floor, it allows for FP16 arithmetic."""
LOGIT_FLOOR, DECODED_FLOOR = 0.02, 0.002
COLLAPSE_FRACTION, COLLAPSE_POINTS = 0.75, 0.05

Outputs = list[list[np.ndarray]]
"""For each image, its outputs, with the channels last."""


@dataclass(frozen=True)
class ParityError:
    channel: str
    error: float
    """The root mean square difference, which includes any bias."""
    bias: float
    limit: float

    def __str__(self) -> str:
        return (
            f"{self.channel} is off by {self.error:.3g}, with a bias of {self.bias:+.3g}, "
            f"and may be off by {self.limit:.3g}"
        )


class ParityReference:
    """PyTorch's outputs with and without the target's quantisation."""

    def __init__(self, request: ExportRequest, samples: Sequence[Sample]) -> None:
        self._network, self._samples = request.network, samples
        self._detector = make_scoring_detector(request.network)
        self._frames = letterbox_samples(request.network, samples)
        self._exact = self._run(self._detector.runner)
        self._expected, self._exact_score = self._exact, self._score(self._exact)
        if request.network.scales:
            self._expected = self._run(TorchRunner(request.network, request.build_rgb_module()))

    def check(self, runner: Runner, file: Path) -> ParityError:
        """Return the channel that is nearest its limit, or raise."""
        outputs, names = self._run(runner), get_task(self._network).list_output_names(self._network)
        parity_error = self._compare(outputs, self._expected, self._exact, names, file)
        before, after = self._exact_score, self._score(outputs)
        if after < min(COLLAPSE_FRACTION * before, before - COLLAPSE_POINTS):
            worst = self._find_worst_channel(outputs, self._exact, self._exact, names)
            raise UserError(
                f"{file} has collapsed: mAP50-95 on {len(outputs)} val images is {after:.3f}, and "
                f"{before:.3f} in PyTorch without quantisation. Its worst channel is "
                f"{worst.channel}. Set qat.float_layers from models/qat/layers.csv, or "
                "qat.enabled=false"
            )
        return parity_error

    def check_ultralytics(self, file: Path) -> ParityError:
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
        feeds = (
            {"images": convert_to_input(frame[None]).contiguous().numpy()} for frame in self._frames
        )
        outputs = [[session.run(None, feed)[0].swapaxes(1, 2)] for feed in feeds]
        decode = UltralyticsLayout(self._network, self._network).decode
        expected, exact = (
            _decode_outputs(output_set, decode) for output_set in (self._expected, self._exact)
        )
        return self._compare(outputs, expected, exact, ["output0"], file)

    def _run(self, runner: Runner) -> Outputs:
        outputs = []
        for frame in self._frames:
            runner.image[:] = frame
            outputs.append([np.array(maps) for maps in runner()])
        return outputs

    def _score(self, outputs: Outputs) -> float:
        images = []
        for sample, maps in zip(self._samples, outputs, strict=True):
            self._detector.load(sample.read())
            images.append((self._detector.boxes(maps, SCORING_CONF, SCORING_IOU), sample.truth))
        return compute_coco_map(images).map50_95

    def _compare(
        self, outputs: Outputs, expected: Outputs, exact: Outputs, names: list[str], file: Path
    ) -> ParityError:
        shapes, reference = (
            [maps.shape for maps in output_set[0]] for output_set in (outputs, expected)
        )
        if shapes != reference:
            raise UserError(f"{file} does not match PyTorch: it gives {shapes}, not {reference}")
        parity_error = self._find_worst_channel(outputs, expected, exact, names)
        if not parity_error.error <= parity_error.limit:
            raise UserError(f"{file} does not match PyTorch: {parity_error}")
        return parity_error

    def _find_worst_channel(
        self, outputs: Outputs, expected: Outputs, exact: Outputs, names: list[str]
    ) -> ParityError:
        parity_errors: list[ParityError] = []
        for index, name in enumerate(names):
            actual, reference, unquantized = (
                _stack_channels(output_set, index) for output_set in (outputs, expected, exact)
            )
            errors, biases = _compute_rms(actual - reference), (actual - reference).mean(1)
            floor = DECODED_FLOOR if name == "output0" else LOGIT_FLOOR
            limits = (
                NOISE * _compute_rms(reference - unquantized) + TOLERANCE * reference.std(1) + floor
            )
            labels = (self._describe_channel(name, channel) for channel in range(len(actual)))
            parity_errors += map(
                ParityError, labels, errors.tolist(), biases.tolist(), limits.tolist(), strict=True
            )
        return max(
            parity_errors,
            key=lambda parity_error: np.nan_to_num(
                parity_error.error / parity_error.limit, nan=np.inf
            ),
        )

    def _describe_channel(self, output: str, channel: int) -> str:
        classes, bins = self._network.classes, self._network.head.reg_max
        if output.startswith("boxes"):
            meaning = ("left", "top", "right", "bottom")[channel // bins]
        else:
            first = () if output.startswith("scores") else ("x", "y", "width", "height")
            meaning = (*first, *classes)[channel]
        return f"channel {channel} of {output} ({meaning})"


def _decode_outputs(
    outputs: Outputs, decode: Callable[[list[torch.Tensor]], torch.Tensor]
) -> Outputs:
    return [
        [decode([torch.from_numpy(m).permute(0, 3, 1, 2) for m in maps]).mT.numpy()]
        for maps in outputs
    ]


def _stack_channels(outputs: Outputs, index: int) -> np.ndarray:
    return np.concatenate([maps[index].reshape(-1, maps[index].shape[-1]) for maps in outputs]).T


def _compute_rms(rows: np.ndarray) -> np.ndarray:
    return np.sqrt(np.square(rows).mean(1, dtype=np.float64))
