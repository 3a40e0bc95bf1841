from dataclasses import replace

import pytest
from helpers import random_scores

from yoloslim.common.files import write_json
from yoloslim.latency.measure import build_probe_networks
from yoloslim.latency.model import LatencyModel, sum_features
from yoloslim.latency.table import LatencyTable, Probe
from yoloslim.pipeline.inputs import identify_table
from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.channels import prune_channels
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.system import Machine
from yoloslim.search.pruning_request import build_pruning_request
from yoloslim.search.sensitivity import build_layer_table
from yoloslim.ultra.layers import describe_layers

DEVICE = LatencyModel({"calls": 0.1, "spatial_macs": 2e-9, "pointwise_macs": 5e-9, "silu": 4e-7})


@pytest.fixture(scope="module")
def table():
    """From a made-up device whose times we know."""
    work = [sum_features(describe_layers(network).values()) for network in build_probe_networks(24)]
    probes = [Probe(amounts, DEVICE.predict_ms(amounts)) for amounts in work]
    return LatencyTable(Machine("board", (), 4, "openvino"), "openvino", "int8", probes)


def test_the_probes_are_enough_to_predict_an_unseen_model(table, make_network):
    network = make_network("yolo11s.yaml")
    prune_channels(network, random_scores(network), allocate_by_ratio(0.3), 16)
    layers = describe_layers(network).values()
    assert LatencyModel.fit(table).network_ms(layers) == pytest.approx(DEVICE.network_ms(layers))


def test_a_layer_is_described_by_its_position_in_the_network(make_network):
    network = make_network("yolo11n.yaml")
    network.shape = (320, 640)
    layers = describe_layers(network)
    stem, joint = layers["model.0"], layers["model.16.cv1"]
    exit_, folded = layers["model.6.m.0.m.0.cv2"], layers["model.2.m.0.cv2"]
    assert (stem.input_pixels, stem.pixels, stem.kernel) == (320 * 640, 160 * 320, 9)
    assert joint.after_concat and joint.before_split and not joint.before_add
    assert exit_.before_add and not exit_.after_concat and not folded.before_add
    assert sum(layer.macs for layer in layers.values()) == network.macs()


@pytest.mark.parametrize(("slow_feature", "kernel"), [("spatial_macs", 9), ("pointwise_macs", 1)])
def test_pruning_goes_where_the_device_is_slow(make_network, config, slow_feature, kernel):
    network = make_network("yolov8n.yaml")
    device = LatencyModel({"spatial_macs": 1e-9, "pointwise_macs": 1e-9} | {slow_feature: 1e-7})
    before = describe_layers(network).values()
    request = build_pruning_request(replace(config.prune, macs=None, latency=0.5), network, device)
    prune_channels(network, random_scores(network), request.allocation, 16)
    after = describe_layers(network).values()

    def left(area):
        macs_after, macs_before = (
            sum(x.macs for x in layers if x.kernel == area) for layers in (after, before)
        )
        return macs_after / macs_before

    assert 0.45 < device.network_ms(after) / device.network_ms(before) <= 0.5
    assert left(kernel) < left(10 - kernel)


def test_the_layer_table_counts_idle_channels_and_all_the_time(make_network):
    network = make_network()
    scores = {name: score + 1 for name, score in random_scores(network).items()}
    scores["model.2"][:16] = 0
    table = build_layer_table(network, scores, DEVICE).set_index("layer")
    assert table["idle_share"][table["idle_share"] > 0].to_dict() == {"model.2": 0.25}
    whole = DEVICE.network_ms(describe_layers(network).values())
    assert table["predicted_ms"].sum() == pytest.approx(whole - 0.1)


def test_a_table_that_does_not_fit_is_refused_by_name(table, config, tmp_path):
    path = tmp_path / "board.json"
    table_config = replace(config, device=replace(config.device, table=path))
    write_json(path, table)
    assert identify_table(table_config) == table
    write_json(path, replace(table, precision="float"))
    with pytest.raises(UserError, match=r"board\.json is for openvino in float"):
        identify_table(table_config)
    write_json(path, replace(table, probes=table.probes[:3]))
    with pytest.raises(UserError, match=r"board\.json is not a latency table: probes"):
        identify_table(table_config)
