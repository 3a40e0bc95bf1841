from pathlib import Path

import pytest
import torch

from yoloslim.pruning.ghost import ghostify
from yoloslim.pruning.reconstruction import TRIAL_SAMPLING
from yoloslim.quantization.analysis import measure_layer_errors
from yoloslim.quantization.calibrators import ActivationStatistics, get_calibrator
from yoloslim.quantization.graph import calibrate_ranges
from yoloslim.search.box_drift import limit_box_drift
from yoloslim.ultra.blocks import list_convolutions
from yoloslim.ultra.network import QuantizationParams, load_network


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("minmax", 40, 40),
        ("mean", 22, 22),
        ("percentile", 2.2, 2.45),
        ("mse", 8, 36),
        ("entropy", 8, 16),
    ],
)
def test_calibrators_treat_an_outlier_in_their_own_ways(name, least, most):
    values = torch.randn(1_000_000, generator=torch.Generator().manual_seed(0)).relu()
    values[0] = 40
    low, high = get_calibrator(name, 99)(
        ActivationStatistics(torch.tensor([[0.0, 40], [0, 4]]), values)
    )
    assert low == 0 and least <= high <= most


@pytest.mark.parametrize("name", ["mean", "minmax", "percentile", "mse", "entropy"])
def test_a_dead_tensor_gets_a_range(name):
    assert get_calibrator(name, 99)(ActivationStatistics(torch.zeros(2, 2), torch.zeros(99))) == (
        0,
        0,
    )


@pytest.fixture
def images(make_network, make_batch_builder):
    return make_batch_builder(make_network()).build_batch(0, 4).images


def test_box_class_and_depthwise_branches_have_their_own_ranges(
    make_network, make_batch_builder, config, images
):
    network = make_network()
    ghostify(network, config.ghost, 8, make_batch_builder(network), TRIAL_SAMPLING)
    network.model[2].cheap.bn.bias.data += 50
    shared, own = (
        calibrate_ranges(network, [images], 7, own_ghost_ranges=o).input_ranges
        for o in (False, True)
    )
    assert shared["model.2.cheap"] == shared["model.3.cv1"] == own["model.3.cv1"]
    assert own["model.2.cheap"][1] < 0.5 * own["model.3.cv1"][1]
    assert shared["model.10.cv2.0.2"] != shared["model.10.cv3.0.2"]


def coarse(network, images, layer):
    ranges = calibrate_ranges(network, [images], 7).input_ranges
    return QuantizationParams(7, {**ranges, layer: (0.0, 300.0)})


def test_the_table_identifies_a_badly_quantized_layer(make_network, images):
    network = make_network()
    scales = coarse(network, images, "model.10.cv2.0.1")
    table = measure_layer_errors(network, scales, images).set_index("layer")
    assert list(table.index) == list(scales.input_ranges)
    assert table["box_error_px"].idxmax() == "model.10.cv2.0.1"
    assert table.loc["model.10.cv2.0.1", "score_error"] == 0 < table.loc["model.1", "score_error"]


def test_box_branches_fall_back_to_float_only_if_boxes_drift(dataset, make_batch_builder):
    network = load_network(Path(__file__).with_name("stored") / "format1/model.pt")
    last = next(name for name in reversed(list_convolutions(network)) if ".cv2.0." in name)
    scales = coarse(network, make_batch_builder(network).build_batch(0, 8).images, last)
    assert limit_box_drift(network, scales, dataset.val[:12], 99)[0] == scales
    fallback, notes = limit_box_drift(network, scales, dataset.val[:12], 0.1)
    head = f"model.{network.head.i}"
    assert set(fallback.input_ranges) == {
        n for n in scales.input_ranges if not n.startswith(f"{head}.cv2")
    }
    assert "stay in float" in notes[-1]
