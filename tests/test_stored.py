"""Runs' files in each released format. Users hold the like, so never rewrite them."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from yoloslim import list_runs
from yoloslim.common.files import read_json
from yoloslim.latency.model import LatencyModel
from yoloslim.pipeline.provenance import Provenance, collect_input_hashes
from yoloslim.pipeline.replay import load_recorded_config
from yoloslim.quantization.graph import fake_quantize
from yoloslim.results.records import Summary
from yoloslim.runtime.acceptance.device_record import DeviceRecord
from yoloslim.runtime.detect import Detector, FrameDetector
from yoloslim.runtime.inputs.images import read_image
from yoloslim.runtime.inputs.labels import read_label, scale_to_pixels
from yoloslim.tasks.torch_runner import TorchRunner
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import load_network

DIGESTS = {"format1": ("d525375ba7e42237", "585d48f53379db5a")}
"""Of model.pt and record.json, as `repr` of their dataclasses gave them. Replay compares these."""


@pytest.fixture(params=sorted(Path(__file__).with_name("stored").iterdir()), ids=lambda p: p.name)
def stored(request):
    return request.param


def test_the_checkpoint_and_the_bundle_still_find_the_labelled_objects(stored):
    network, frame = load_network(stored / "model.pt"), read_image(stored / "frame.jpg")
    labelled = sorted(scale_to_pixels(read_label(stored / "frame.txt", 3).boxes, *frame.shape[:2]))
    trained = FrameDetector(TorchRunner(network, fake_quantize(network, network.scales)), 0.5, 0.7)
    for detector in (trained, Detector(stored / "ship", conf=0.5)):
        detections = np.array(sorted(detector(frame).tolist()))
        np.testing.assert_allclose(detections[:, :4], np.array(labelled)[:, :4], atol=2)
        assert detections[:, 5].tolist() == [box.label for box in labelled]


def test_the_summary_and_the_table_still_describe_that_model(stored):
    summary, network = (
        read_json(stored / "summary.json", Summary),
        load_network(stored / "model.pt"),
    )
    assert (summary.ship.params, summary.ship.macs) == (network.params(), network.macs())
    latency = LatencyModel.from_file(stored / "latency-table.json")
    predicted = latency.network_ms(describe_layers(network).values())
    assert f"predicted {predicted:.2f} ms" in summary.stages["edge-benchmark"].notes[-1]


def test_the_device_record_still_reads_as_it_did(stored, config):
    record = read_json(stored / "record.json", DeviceRecord)
    statuses = [gate.status for gate in record.check_gates(config.gates.limits)]
    assert statuses == [gate.status for gate in record.gates] and "fail" in statuses


def test_the_provenance_still_gives_its_settings(stored):
    record = read_json(stored / "provenance.json", Provenance)
    config = load_recorded_config(record, Path("elsewhere"))
    assert (config.recipe, config.ghost.share, config.prune.macs) == ("demo", 0.3, 0.5)


def test_the_digests_do_not_depend_on_class_names(stored, config):
    weights_digest, record_digest = DIGESTS[stored.name]
    assert load_network(stored / "model.pt").digest() == weights_digest
    records = [read_json(stored / "record.json", DeviceRecord)]
    hashes = collect_input_hashes(config, [], {}, records, None, None)
    assert hashes == {"device.records": record_digest}


def test_a_stored_run_is_listed(stored, tmp_path):
    shutil.copytree(stored, tmp_path / "runs/old/reports")
    summary = read_json(stored / "summary.json", Summary)
    assert list_runs(tmp_path).speedup.tolist() == [summary.speedup]
