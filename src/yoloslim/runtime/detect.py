"""Run a yoloslim bundle. Needs only NumPy, OpenCV and the bundle's runtime.

    from detect import Detector

    detector = Detector("path/to/bundle")
    for x1, y1, x2, y2, score, label in detector(cv2.imread("frame.jpg")):
        print(detector.classes[int(label)], score)

Calls from several threads run one at a time; give each thread its own detector to run them in
parallel. As a script, this predicts, benchmarks and runs the gates: see `python detect.py --help`.
"""

from __future__ import annotations

import hashlib
import json
import math
import os
import sys
import threading
import time
import warnings
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator, Mapping, Protocol, Sequence

import cv2
import numpy as np

FORMAT = 1
MANIFEST_KEYS = (
    *("format", "runtime", "precision", "model", "sha256"),
    *("input_shape", "classes", "conf", "iou"),
)
PAD_VALUE = 114
FIRST_CANDIDATES = 2000
MAX_CANDIDATES = 10_000
MAX_DETECTIONS = 1000
SQUARE = "square"
"""The manifest key and the subdirectory of the model for frames that the main input cannot hold."""
CLASS_SPACING = 1e6
"""The offset between classes in NMS, in pixels, so that they cannot suppress each other."""
SIDES_TO_BOX = np.array([[-1, 0, 1, 0], [0, -1, 0, 1], [0, 0, 1, 0], [0, 0, 0, 1]], np.float32)
"""From the distances to the four sides, to left, top, width and height."""
BOX_TO_CORNERS = np.array([[1, 0, 1, 0], [0, 1, 0, 1], [0, 0, 1, 0], [0, 0, 0, 1]], np.float64)


class Runner(Protocol):
    """A loaded network."""

    image: np.ndarray
    """The input buffer: height x width x 3, BGR, uint8."""

    def __call__(self) -> Sequence[np.ndarray]:
        """For each level, its box map and then its score logits, as 1 x rows x columns x values."""


@contextmanager
def _set_variable(name: str) -> Iterator[None]:
    """Set the environment variable `name` to 1 while a runtime loads, unless it is set."""
    was_set = name in os.environ
    os.environ.setdefault(name, "1")
    try:
        yield
    finally:
        if not was_set:
            os.environ.pop(name, None)


class OpenVinoRunner:
    def __init__(self, file: Path, _shape: Sequence[int], threads: int | None) -> None:
        with _set_variable("OPENVINO_TELEMETRY_OPTOUT"):
            import openvino

        # OpenVINO would use bf16 where it can, and the boxes would then depend on the CPU.
        config = {"PERFORMANCE_HINT": "LATENCY", "INFERENCE_PRECISION_HINT": "f32"}
        if threads is not None:
            config["INFERENCE_NUM_THREADS"] = str(threads)
        core = openvino.Core()
        self.compiled = core.compile_model(core.read_model(file), "CPU", config)
        self._request = self.compiled.create_infer_request()
        self.image = self._request.get_input_tensor().data[0]

    def __call__(self) -> Sequence[np.ndarray]:
        return self._request.infer(share_outputs=True).to_tuple()


class OnnxRunner:
    def __init__(self, file: Path, shape: Sequence[int], threads: int | None) -> None:
        with _set_variable("ORT_DISABLE_TELEMETRY"):
            import onnxruntime

            options = onnxruntime.SessionOptions()
            options.intra_op_num_threads = threads or 0
            options.log_severity_level = 3
            self._session = onnxruntime.InferenceSession(
                str(file), options, ["CPUExecutionProvider"]
            )
        self.image = np.zeros((*shape, 3), np.uint8)
        self._feed = {"frame": self.image[None]}

    def __call__(self) -> Sequence[np.ndarray]:
        return self._session.run(None, self._feed)


class NcnnRunner:
    def __init__(self, file: Path, shape: Sequence[int], threads: int | None) -> None:
        import ncnn

        self._ncnn, self._net = ncnn, ncnn.Net()
        if threads:
            self._net.opt.num_threads = threads
        if self._net.load_param(str(file)) or self._net.load_model(str(file.with_suffix(".bin"))):
            raise ValueError(f"NCNN {ncnn.__version__} cannot load {file}")
        self._names = [f"out{number}" for number in range(len(self._net.output_names()))]
        self.image = np.zeros((*shape, 3), np.uint8)

    def __call__(self) -> Sequence[np.ndarray]:
        mat, (height, width, _) = self._ncnn.Mat, self.image.shape
        with self._net.create_extractor() as extractor:
            pixels = mat.from_pixels(self.image, mat.PixelType.PIXEL_BGR, width, height)
            extractor.input("in0", pixels)
            errors, maps = zip(*map(extractor.extract, self._names))
        if any(errors):
            raise RuntimeError(f"NCNN failed with the codes {errors}")
        return [np.asarray(planes).transpose(1, 2, 0)[None] for planes in maps]


RUNNERS: dict[str, Callable[[Path, Sequence[int], int | None], Runner]] = {
    "openvino": OpenVinoRunner,
    "onnxruntime": OnnxRunner,
    "ncnn": NcnnRunner,
    "tensorrt": OnnxRunner,  # where there is no GPU
}


def open_runner(
    directory: Path,
    manifest: Mapping[str, Any],
    threads: int | None = None,
    as_exported: bool = False,
) -> tuple[Runner, str]:
    """Return a runner for the model in `manifest`, and the precision that it runs in."""
    verify_checksums(directory, manifest)
    if manifest["runtime"] == "tensorrt":
        from yoloslim.runtime import gpu
        from yoloslim.runtime.tensorrt import engine_cache

        if not (unavailable_reason := gpu.get_unavailable_reason()):
            engines = engine_cache.EngineCache(directory, manifest)
            precision = manifest["precision"] if as_exported else engines.chosen()
            return engines.open(precision), precision
        warnings.warn(
            f"TensorRT cannot run, so ONNX Runtime uses the CPU: {unavailable_reason}", stacklevel=1
        )
    file, shape = directory / manifest["model"], manifest["input_shape"][1:3]
    runner = RUNNERS[manifest["runtime"]](file, shape, threads or count_allowed_cores())
    return runner, manifest["precision"]


def count_allowed_cores() -> int | None:
    """Return the CPU affinity's size, or None if unrestricted. Some runtimes ignore affinity."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    return None if allowed == os.cpu_count() else allowed


def read_manifest(directory: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((directory / "manifest.json").read_bytes())
    except ValueError as error:
        raise ValueError(f"{directory / 'manifest.json'} is damaged: {error}") from None
    keys = manifest if isinstance(manifest, dict) else {}
    if keys.get("format", FORMAT) > FORMAT:
        raise ValueError(f"{directory} is newer than this detect.py: use the one in the bundle")
    if missing := [key for key in MANIFEST_KEYS if key not in keys]:
        raise ValueError(f"{directory / 'manifest.json'} is damaged: it lacks {', '.join(missing)}")
    return manifest


def verify_checksums(directory: Path, manifest: Mapping[str, Any]) -> None:
    for name, digest in manifest["sha256"].items():
        if hashlib.sha256((directory / name).read_bytes()).hexdigest() != digest:
            raise ValueError(f"{directory / name} is damaged: it does not match its checksum")


class FrameDetector:
    """Letterboxing, decoding and NMS around any runner."""

    def __init__(self, runner: Runner, conf: float, iou: float) -> None:
        if not 0 <= conf <= 1 or not 0 <= iou <= 1:
            raise ValueError(f"conf and iou must be from 0 to 1, not {conf} and {iou}")
        self.runner = runner
        self.conf = conf
        self.iou = iou
        self.parts = (0.0, 0.0, 0.0)
        """The last frame's seconds before the network, in it, and after it."""
        self._frame_size = (0, 0)
        self._buffer_lock = threading.Lock()

    def __call__(self, frame: np.ndarray) -> np.ndarray:
        """Return (n, 6): x1, y1, x2, y2 in the frame's pixels, score and class, best first."""
        return self.detect_with_thresholds(frame, self.conf, self.iou)

    def detect_batch(self, frames: Iterable[np.ndarray]) -> list[np.ndarray]:
        """Return one (n, 6) array for each frame, in order. The frames may differ in size."""
        return [self(frame) for frame in frames]

    def detect_with_thresholds(self, frame: np.ndarray, conf: float, iou: float) -> np.ndarray:
        with self._buffer_lock:  # the runner reuses its input and its outputs
            started = time.perf_counter()
            self.load(frame)
            loaded = time.perf_counter()
            outputs = self.runner()
            inferred = time.perf_counter()
            detections = self.boxes(outputs, conf, iou)
            self.parts = (loaded - started, inferred - loaded, time.perf_counter() - inferred)
        return detections

    def boxes(self, outputs: Sequence[np.ndarray], conf: float, iou: float) -> np.ndarray:
        """Decode `outputs` to (n, 6) detections in the frame that was loaded last.

        Only the cells that pass the threshold are decoded. In production they are few, so the time
        depends on the number of NumPy calls.
        """
        conf = min(max(conf, 1e-12), 1 - 1e-12)
        threshold = math.log(conf / (1 - conf))
        levels = [self._select_cells(*maps, threshold) for maps in zip(outputs[::2], outputs[1::2])]
        sides, logits, anchors = (
            levels[0] if len(levels) == 1 else map(np.concatenate, zip(*levels))
        )
        if not len(logits):
            return np.empty((0, 6), np.float32)
        boxes = _decode_distances(sides) @ SIDES_TO_BOX * anchors[:, 4:] + anchors[:, :4]
        labels = logits.argmax(1)
        scores = 1 / (1 + np.exp(-logits.max(1)))
        indices = _suppress_overlaps(boxes, scores, labels, iou)
        detections = np.empty((len(indices), 6), np.float32)
        corners = boxes[indices] @ self._to_corners - self._offset
        detections[:, :4] = corners = np.minimum(np.maximum(corners, 0), self._limit)
        detections[:, 4], detections[:, 5] = scores[indices], labels[indices]
        is_in_frame = corners[:, 2:] > corners[:, :2]  # and not wholly in the padding
        return detections[is_in_frame[:, 0] & is_in_frame[:, 1]]

    def load(self, frame: np.ndarray) -> None:
        """Letterbox the frame into the runner's input."""
        frame = _convert_to_bgr(frame)
        if frame.shape[:2] != self._frame_size:
            self._position_window(*frame.shape[:2])
        if frame.shape == self._window.shape:
            np.copyto(self._window, frame)
        else:
            cv2.resize(frame, self._window.shape[1::-1], dst=self._window)

    def _select_runner(self, _frame_size: Sequence[int]) -> Runner:
        return self.runner

    def _position_window(self, height: int, width: int) -> None:
        """Centre frames of this size in the input buffer. The padding is written only here."""
        self.runner = self._select_runner((height, width))
        image = self.runner.image
        rows, columns = fit_size((height, width), image.shape[:2])
        top, left = (image.shape[0] - rows) // 2, (image.shape[1] - columns) // 2
        image.fill(PAD_VALUE)
        self._window = image[top : top + rows, left : left + columns]
        gain = np.array([width / columns, height / rows] * 2)
        self._to_corners, self._offset = BOX_TO_CORNERS * gain, (left, top, left, top) * gain
        self._limit = np.array([width, height] * 2, np.float64)
        self._frame_size = (height, width)

    def _select_cells(
        self, boxes: np.ndarray, scores: np.ndarray, threshold: float
    ) -> tuple[np.ndarray, ...]:
        """Return the box outputs, logits and anchors of one level's cells above `threshold`."""
        _, rows, columns, classes = scores.shape
        is_passing = np.zeros(rows * columns, bool)
        is_passing[(scores > threshold).ravel().nonzero()[0] // classes] = True
        [cells] = is_passing.nonzero()
        return (
            boxes.reshape(rows * columns, -1)[cells],
            scores.reshape(-1, classes)[cells],
            _compute_anchors(rows, columns, self.runner.image.shape[0] / rows)[cells],
        )


class Detector(FrameDetector):
    """Run a bundle. Create it once and keep it; calls from several threads run one at a time.

    A frame is a uint8 array of any size, in BGR, BGRA or grey. `classes` has the class names.

    Args:
        folder: The bundle's directory.
        conf: The minimum score, from 0 to 1. None: the bundle's.
        iou: The IoU above which NMS suppresses a box. None: the bundle's.
        threads: The runtime's thread count. None: all cores.
        as_exported: True stops a TensorRT bundle from falling back to FP16.

    Raises:
        ValueError: The bundle is damaged, or a threshold is out of range.
    """

    def __init__(
        self,
        folder: str | Path,
        conf: float | None = None,
        iou: float | None = None,
        threads: int | None = None,
        as_exported: bool = False,
    ) -> None:
        manifest = self.manifest = read_manifest(Path(folder))
        self.classes: list[str] = manifest["classes"]
        runner, self.precision = open_runner(Path(folder), manifest, threads, as_exported)
        super().__init__(
            runner,
            manifest["conf"] if conf is None else conf,
            manifest["iou"] if iou is None else iou,
        )
        self._main_runner = runner
        self._square_runner: Runner | None = None
        self._square_directory = Path(folder).absolute() / SQUARE
        self._options = threads, as_exported

    def _select_runner(self, frame_size: Sequence[int]) -> Runner:
        """Take the square model if the main input would shrink the frame more than the data's."""
        square = self.manifest.get(SQUARE)
        fitted_size = fit_size(frame_size, self.manifest["input_shape"][1:3])
        if not square or max(fitted_size) >= square["min_long_side"]:
            return self._main_runner
        if self._square_runner is None:
            manifest = {**self.manifest, **square}
            self._square_runner, _ = open_runner(self._square_directory, manifest, *self._options)
        return self._square_runner


def list_output_names(levels: int) -> list[str]:
    return [f"{kind}{level}" for level in range(levels) for kind in ("boxes", "scores")]


def fit_size(size: Sequence[int], bounds: Sequence[int]) -> tuple[int, int]:
    """Return the largest height and width within `bounds` with the aspect ratio of `size`."""
    scale = min(bounds[0] / size[0], bounds[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _convert_to_bgr(frame: np.ndarray) -> np.ndarray:
    if not isinstance(frame, np.ndarray):
        raise TypeError(f"the frame must be a NumPy array, not {type(frame).__name__}")
    channels = frame.shape[2] if frame.ndim == 3 else int(frame.ndim == 2)
    if frame.dtype != np.uint8 or channels not in (1, 3, 4) or not frame.size:
        raise ValueError(
            f"the frame must be uint8, in grey, BGR or BGRA, not {frame.dtype} {frame.shape}"
        )
    if channels == 3:
        return frame
    return cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR if channels == 1 else cv2.COLOR_BGRA2BGR)


@lru_cache(maxsize=64)
def _compute_anchors(rows: int, columns: int, stride: float) -> np.ndarray:
    """Return (cells, 5): each centre as a zero-size box in input pixels, and the stride."""
    y, x = np.mgrid[:rows, :columns].reshape(2, -1) + 0.5
    return stride * np.column_stack([x, y, 0 * x, 0 * x, np.ones_like(x)])


def _suppress_overlaps(
    boxes: np.ndarray, scores: np.ndarray, labels: np.ndarray, iou: float
) -> np.ndarray:
    """Return the indices that NMS keeps. It is quadratic, so the best boxes are tried first."""
    offset_boxes = boxes.copy()
    offset_boxes[:, 0] += labels * CLASS_SPACING
    for count in [FIRST_CANDIDATES] * (len(boxes) > 2 * FIRST_CANDIDATES) + [MAX_CANDIDATES]:
        indices = cv2.dnn.NMSBoxes(offset_boxes, scores, 0.0, iou, top_k=count)
        if len(indices) >= MAX_DETECTIONS:
            break
    return np.asarray(indices, np.intp).ravel()[:MAX_DETECTIONS]


def _decode_distances(sides: np.ndarray) -> np.ndarray:
    """Return (n, 4) distances to the box sides in cells, from distances or logits over bins."""
    if sides.shape[1] == 4:
        return sides
    bins = sides.shape[1] // 4
    # The clip keeps exp finite and above zero, far outside what a trained head gives.
    sums = np.exp(sides.reshape(-1, bins).clip(-80, 80)) @ _compute_moments(bins)
    return (sums[:, 1] / sums[:, 0]).reshape(-1, 4)


@lru_cache(maxsize=None)
def _compute_moments(bins: int) -> np.ndarray:
    return np.column_stack([np.ones(bins), np.arange(bins)]).astype(np.float32)


if __name__ == "__main__":
    from yoloslim.runtime.commands.main import main

    sys.exit(main(Path(__file__).resolve().parent))
