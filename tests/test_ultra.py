"""These fail if an Ultralytics upgrade moves what `yoloslim.ultra` relies on."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from torchvision.ops import box_iou
from ultralytics import YOLO
from ultralytics.utils import DEFAULT_CFG
from ultralytics.utils.nms import non_max_suppression

from yoloslim.runtime.detect import FrameDetector
from yoloslim.runtime.errors import UserError
from yoloslim.tasks.batch import convert_to_input
from yoloslim.tasks.torch_runner import TorchRunner
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.loss import DetectionLoss
from yoloslim.ultra.network import QuantizationParams, load_network, split_levels
from yoloslim.ultra.tracing import trace_network


@pytest.mark.parametrize("model", ["yolov8n.yaml", "yolo11n.yaml", "yolo26n.yaml"])
def test_our_decode_gives_ultralytics_boxes(make_network, dataset, model):
    network = make_network(model)
    frame = dataset.val[1].read()[:96, :96].copy()
    with torch.no_grad():
        decoded, _ = network.detector(convert_to_input(frame[None]))
    conf = decoded[0, 4:].amax(0).median().item() * 1.0001
    [passing] = non_max_suppression(decoded.clone(), conf, 1.0)
    overlaps = box_iou(passing[:, :4], passing[:, :4])
    # Rounding would decide an overlap that lay on the limit.
    iou = max(np.linspace(0.65, 0.75, 50), key=lambda limit: (overlaps - limit).abs().min())
    [expected] = non_max_suppression(decoded, conf, iou)
    expected[:, :4].clamp_(0, 96)
    detections = FrameDetector(TorchRunner(network), conf, iou)(frame)
    assert len(detections) > 3
    np.testing.assert_allclose(detections, expected, atol=1e-3)


def test_our_loss_is_ultralytics_loss(make_network, make_batch_builder):
    network = make_network("yolo11n.yaml")
    batch = make_batch_builder(network).build_batch(1, 4)
    actual, _ = DetectionLoss(network)(split_levels(network(batch.images)), batch.targets)
    network.detector.args = DEFAULT_CFG
    image, label, boxes = batch.targets.split([1, 1, 4], 1)
    expected, _ = network.detector(
        {"img": batch.images, "batch_idx": image, "cls": label, "bboxes": boxes}
    )
    assert actual.item() == pytest.approx(expected.sum().item() / 4)


def test_macs_and_parameters_match_the_closed_form(make_network):
    network = make_network()
    layers = describe_layers(network)
    assert layers["model.0"].macs == 48 * 48 * 16 * 3 * 3 * 3
    assert layers["model.10.cv2.1.2"].macs == 6 * 6 * 64 * 64
    assert network.macs() == sum(layer.macs for layer in layers.values())
    assert network.params() == sum(p.numel() for p in network.detector.parameters())


@pytest.mark.parametrize("model", ["yolov8n.yaml", "yolo11n.yaml", "yolo26n.yaml"])
def test_a_deployed_copy_gives_the_same_with_fewer_additions(
    make_network, make_batch_builder, model
):
    network = make_network(model)
    images = make_batch_builder(network).build_batch(0, 2).images
    deployed = network.copy_for_export().copy_for_export()
    assert network.model[2].m[-1].add and not deployed.model[2].m[-1].add
    for exported, traced, original in zip(
        deployed(images), trace_network(deployed)(images), network(images), strict=False
    ):
        assert torch.allclose(exported, original, atol=1e-3) and torch.allclose(
            traced, original, atol=1e-3
        )
    network.scales = QuantizationParams(7, {})
    assert network.copy_for_export().model[2].m[-1].add


def test_a_checkpoint_keeps_weights_and_scales_exactly(make_network, tmp_path):
    network = make_network()
    network.scales = QuantizationParams(7, {"model.0": (0.0, 1.0)})
    network.save(tmp_path / "model.pt")
    loaded = load_network(tmp_path / "model.pt")
    assert (loaded.scales, loaded.classes, loaded.shape) == (
        network.scales,
        network.classes,
        (96, 96),
    )
    torch.testing.assert_close(loaded.state_dict(), network.state_dict(), rtol=0, atol=0)


@pytest.fixture
def trained(make_network, tmp_path):
    path = tmp_path / "it's best.pt"
    make_network().save(path)
    return path


def test_classes_are_matched_by_name(trained, config):
    opened = open_model(str(trained), ["RUST", "scratch"], config.baseline)
    images = torch.rand(1, 3, 96, 96)
    assert not opened.needs_training
    assert opened.network.classes == ("RUST", "scratch")
    torch.testing.assert_close(
        opened.network(images)[1], load_network(trained)(images)[1][:, [2, 0]]
    )


def test_unknown_classes_are_an_error_unless_training_is_asked_for(trained, config):
    with pytest.raises(UserError, match=r"\['dent'\].*baseline.train=true"):
        open_model(str(trained), ["pit", "dent"], config.baseline)
    opened = open_model(str(trained), ["pit", "dent"], replace(config.baseline, train=True))
    assert opened.needs_training
    assert opened.network(torch.rand(1, 3, 96, 96))[1].shape[1] == 2


def test_official_weights_are_fetched_by_name_and_trained_on_new_classes(
    trained, config, monkeypatch
):
    requested_names = []

    def download(path):
        requested_names.append(path.name)
        return trained

    monkeypatch.setattr("yoloslim.ultra.baseline.attempt_download_asset", download)
    assert open_model("yolo11n.pt", ["dent"], config.baseline).needs_training
    assert requested_names == ["yolo11n.pt"]


@pytest.mark.parametrize(
    ("model", "cause"),
    [("yolo11n-seg.yaml", "segment"), ("yolo99.yaml", "not exist"), ("yolo99.pt", "not exist")],
)
def test_a_model_that_cannot_be_used_is_named(config, model, cause):
    with pytest.raises(UserError, match=f"{model}.*{cause}"):
        open_model(model, ["a"], config.baseline)


@pytest.mark.parametrize("task", ["seg", "pose", "obb", "cls"])
def test_a_checkpoint_for_another_task_is_refused(config, tmp_path, task):
    YOLO(f"yolo11n-{task}.yaml").save(tmp_path / "best.pt")
    with pytest.raises(UserError, match="only YOLO detectors"):
        open_model(str(tmp_path / "best.pt"), ["a"], config.baseline)


def test_a_damaged_checkpoint_is_named_and_unmodified(trained, config):
    trained.write_bytes(truncated := trained.read_bytes()[:9999])
    with pytest.raises(UserError, match=r"best\.pt is not an Ultralytics checkpoint"):
        open_model(str(trained), ["a"], config.baseline)
    assert trained.read_bytes() == truncated
