"""One model, through each target."""

import copy
import sys
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from helpers import outputs
from tiers import mark_e2e
from ultralytics import YOLO

from yoloslim.evaluation.coco import evaluate_map
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import compose_config
from yoloslim.quantization.graph import exclude_layers, fake_quantize
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU
from yoloslim.targets.availability import require_extra
from yoloslim.targets.parity import ParityReference
from yoloslim.targets.registry import load_target
from yoloslim.tasks.batch import convert_to_input
from yoloslim.tasks.torch_runner import TorchRunner
from yoloslim.training.validation import validate_network
from yoloslim.ultra.blocks import list_convolutions

ON_CPU = ["openvino", "onnxruntime", "ncnn"]
pytestmark = pytest.mark.filterwarnings("ignore:TensorRT cannot run")


@pytest.fixture
def frame(dataset):
    """In strong colours, so that a wrong channel order shows."""
    return (dataset.val[1].read() * (1.0, 0.9, 0.7)).astype(np.uint8)


def count_executed_convolutions(directory):
    manifest = Detector(directory).manifest
    return load_target(manifest["runtime"]).count_convolutions(directory / manifest["model"])


@pytest.mark.parametrize("target", ON_CPU)
@pytest.mark.parametrize("model", ["demo", *mark_e2e("yolo26n.yaml")])
def test_the_float_bundle_computes_what_pytorch_does(
    make_network, make_exporter, frame, tmp_path, model, target
):
    network = make_network(model)
    make_exporter(network, target).write_bundle(tmp_path)
    exported = outputs(Detector(tmp_path).runner, frame)
    np.testing.assert_allclose(exported, outputs(TorchRunner(network), frame), atol=2e-3)
    assert count_executed_convolutions(tmp_path).int8 == 0


@pytest.mark.parametrize("target", ON_CPU)
@pytest.mark.parametrize(
    ("model", "relu"),
    [
        ("yolo11n.yaml", False),
        *mark_e2e(("yolov8n.yaml", False), ("yolo26n.yaml", False), ("yolo26n.yaml", True)),
    ],
)
def test_every_convolution_runs_in_int8(
    make_compressed, make_exporter, tmp_path, model, relu, target
):
    network = make_compressed(model, relu, own_ghost_ranges=relu)
    make_exporter(network, target).write_bundle(tmp_path)
    # ONNX Runtime's 8-bit convolution gives 8 bits, which is too coarse for the head's outputs.
    in_float = 2 * len(network.strides) if target == "onnxruntime" else 0
    counts = count_executed_convolutions(tmp_path)
    assert counts.int8 + in_float == counts.total == len(list_convolutions(network))


@pytest.mark.parametrize("target", ON_CPU)
@pytest.mark.parametrize("precision", ["int8", "fp16"])
def test_the_same_weights_give_the_same_files(trained, make_exporter, tmp_path, precision, target):
    network = copy.deepcopy(trained)
    network.scales = trained.scales if precision == "int8" else None
    exporter = make_exporter(network, target, "export.fp16=true")
    first, second = (exporter.write_bundle(tmp_path / name) for name in ("first", "second"))
    assert first["sha256"] == second["sha256"]


@pytest.mark.parametrize("target", [*ON_CPU, "tensorrt"])
def test_each_target_keeps_the_accuracy_that_was_trained(trained, make_bundle, dataset, target):
    expected = validate_network(
        trained, dataset.val, fake_quantize(trained, trained.scales)
    ).map50_95
    accuracy = evaluate_map(Detector(make_bundle(target), SCORING_CONF, SCORING_IOU), dataset.val)
    assert expected > 0.6 and accuracy.map50_95 == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("target", ON_CPU)
def test_layers_left_in_float_run_in_float(trained, make_exporter, tmp_path, target):
    network = copy.deepcopy(trained)
    names = list(list_convolutions(network))
    floats = [names[0], names[5], *(name for name in names if name.startswith("model.10.cv"))]
    network.scales = exclude_layers(network.scales, floats)
    make_exporter(network, target).write_bundle(tmp_path)
    counts = count_executed_convolutions(tmp_path)
    assert counts.total - counts.int8 == len(floats)


@pytest.mark.parametrize("target", ON_CPU)
def test_fp16_halves_the_weights(make_network, make_exporter, frame, tmp_path, target):
    full, half = (tmp_path / name for name in ("false", "true"))
    sizes = []
    for directory in (full, half):
        manifest = make_exporter(
            make_network(), target, f"export.fp16={directory.name}"
        ).write_bundle(directory)
        sizes.append(max((directory / name).stat().st_size for name in manifest["sha256"]))
    assert manifest["precision"] == "fp16" and sizes[1] < 0.52 * sizes[0]
    np.testing.assert_allclose(
        *(outputs(Detector(directory).runner, frame) for directory in (half, full)), atol=0.05
    )


def test_a_filter_of_zeros_keeps_its_bias(trained, make_exporter, frame, tmp_path):
    """In 32-bit integers, at the scale of such weights, the bias would overflow."""
    network = copy.deepcopy(trained)
    with torch.no_grad():
        last = network.head.cv3[0][-1]
        last.weight[1], last.bias[1] = 0, -60
    make_exporter(network, "onnxruntime").write_bundle(tmp_path)
    np.testing.assert_allclose(Detector(tmp_path).runner()[1][..., 1], -60, rtol=1e-4)


def test_weights_are_too_small_to_overflow_without_vnni(trained, make_bundle):
    """Such CPUs add two products of a uint8 and a weight in a signed 16-bit register."""
    graph = onnx.load(make_bundle("onnxruntime") / "model.onnx").graph
    arrays = map(onnx.numpy_helper.to_array, graph.initializer)
    largest = [np.abs(a).max() for a in arrays if a.dtype == np.int8 and a.ndim == 4]
    assert len(largest) == len(list_convolutions(trained))
    assert 2**14 < 2 * 255 * int(max(largest)) < 2**15


def test_fake_quantization_lets_gradients_reach_every_layer(make_compressed, make_batch_builder):
    network = copy.deepcopy(make_compressed("demo", True, True))
    maps = fake_quantize(network, network.scales)(
        make_batch_builder(network).build_batch(0, 2).images
    )
    sum(output.square().sum() for output in maps).backward()
    layers = list_convolutions(network).values()
    assert all(next(layer.parameters()).grad.abs().max() > 0 for layer in layers)


@pytest.mark.parametrize(("opset", "simplify"), [(13, True), (20, False)])
def test_a_dynamic_graph_takes_other_batches_and_sizes(
    make_network, make_exporter, frame, tmp_path, opset, simplify
):
    network = make_network("yolo11n.yaml")
    settings = ["export.dynamic=true", f"target.opset={opset}", f"export.simplify={simplify}"]
    exporter = make_exporter(network, "onnxruntime", *settings)
    frames_file, ultralytics_file = (
        exporter.write_onnx(tmp_path / "a.onnx"),
        exporter.write_ultralytics_onnx(tmp_path / "b.onnx"),
    )
    for file in (frames_file, ultralytics_file):
        onnx.checker.check_model(file)
        assert onnx.load(file).opset_import[0].version == opset
    frames = np.stack([frame[:64, :128], frame[64:128, :128], frame[32:96, :128]])
    with torch.no_grad():
        maps = network(convert_to_input(frames))
        decoded = network.detector(convert_to_input(frames))[0]
    outputs = onnxruntime.InferenceSession(frames_file).run(None, {"frame": frames})
    for exported, expected in zip(outputs, maps, strict=True):
        np.testing.assert_allclose(exported, expected.permute(0, 2, 3, 1), atol=2e-3)
    [outputs] = onnxruntime.InferenceSession(ultralytics_file).run(
        None, {"images": convert_to_input(frames).numpy()}
    )
    np.testing.assert_allclose(outputs, decoded, atol=0.02)


@pytest.mark.parametrize("dynamic", [False, True])
def test_ultralytics_opens_the_file_in_its_layout(
    trained, make_exporter, make_bundle, dataset, tmp_path, dynamic
):
    exporter = make_exporter(trained, "onnxruntime", f"export.dynamic={dynamic}")
    model = YOLO(exporter.write_ultralytics_onnx(tmp_path / "best.onnx"))
    frame = dataset.val[1].read()
    [result] = model(frame, conf=0.5, device="cpu", **{"imgsz": trained.shape} if dynamic else {})
    expected = Detector(make_bundle("onnxruntime"), conf=0.5)(frame)
    assert len(expected) and tuple(result.names.values()) == trained.classes
    np.testing.assert_allclose(
        *(np.array(sorted(rows.tolist())) for rows in (result.boxes.data, expected)), atol=1
    )


class Spoiled:
    def __init__(self, runner, spoil):
        self.image, self.runner, self.spoil = runner.image, runner, spoil

    def __call__(self):
        maps = [np.array(item) for item in self.runner()]
        self.spoil(maps)
        return maps


@pytest.mark.parametrize(
    ("output", "channel", "change", "named"),
    [
        (1, 2, 1.0, r"channel 2 of scores0 \(rust\) .* bias of \+[01]"),
        (0, 40, -1.0, r"channel 40 of boxes0 \(right\) .* bias of -[01]"),
        (1, 0, np.nan, r"channel 0 of scores0 \(scratch\)"),
    ],
)
def test_a_channel_that_is_off_is_named(
    trained, make_exporter, make_bundle, dataset, output, channel, change, named
):
    def spoil(maps):
        maps[output][..., channel] += change

    reference = ParityReference(make_exporter(trained).request, dataset.val[:4])
    with pytest.raises(UserError, match=f"model.xml does not match PyTorch: {named}"):
        reference.check(Spoiled(Detector(make_bundle("openvino")).runner, spoil), "model.xml")


def test_a_collapse_fails_the_export_even_if_pytorch_quantizes_alike(
    trained, make_exporter, tmp_path
):
    network = copy.deepcopy(trained)
    ranges = {name: (1e3 * a, 1e3 * b) for name, (a, b) in network.scales.input_ranges.items()}
    network.scales = replace(network.scales, input_ranges=ranges)
    with pytest.raises(UserError, match=r"has collapsed.*worst channel is channel \d+ of"):
        make_exporter(network).write_bundle(tmp_path)


def test_a_missing_ncnn_says_how_to_install_it(monkeypatch):
    ncnn = compose_config(CONF, ["target=ncnn"]).target
    require_extra(ncnn)
    monkeypatch.setitem(sys.modules, "pnnx", None)
    with pytest.raises(UserError, match=r"pip install .*yoloslim\[ncnn\]"):
        require_extra(ncnn)


@pytest.mark.parametrize("target", ["openvino", *mark_e2e("onnxruntime", "ncnn")])
def test_a_portrait_frame_keeps_its_resolution(make_landscape_bundle, make_bundle, dataset, target):
    detector, square = Detector(make_landscape_bundle(target)), Detector(make_bundle(target))
    box_count = 0
    for sample in dataset.val[:10]:
        portrait, landscape = sample.read()[:, :96], sample.read()[:96]
        for frame, input_shape in ((portrait, (160, 160, 3)), (landscape, (96, 160, 3))):
            boxes = detector(frame)
            assert detector.runner.image.shape == input_shape
            if frame is portrait:
                np.testing.assert_allclose(
                    sorted(boxes.tolist()), sorted(square(frame).tolist()), atol=1
                )
                box_count += len(boxes)
    assert box_count > 8 and "square" not in square.manifest
