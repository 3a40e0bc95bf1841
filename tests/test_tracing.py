"""Graph capture equals Ultralytics' blocks, and is independent of their `forward` methods."""

import pytest
import torch
from torch import fx
from ultralytics.nn.modules import C2PSA, C3, SPPF, Bottleneck, C2f, C3k2, Concat
from ultralytics.nn.modules.block import Attention, C3k, PSABlock

from yoloslim.ultra.dataflow import DATAFLOWS
from yoloslim.ultra.tracing import trace_network

CONSTRUCTOR_ARGUMENTS = {
    Attention: [(16, 2), (16, 1, 0.25)],
    Bottleneck: [(16, 16), (16, 16, False), (16, 8)],
    C2f: [(16, 8, 2, True), (16, 8, 0)],
    C2PSA: [(16, 16, 2)],
    C3: [(16, 8, 2)],
    C3k: [(16, 8, 2)],
    C3k2: [(16, 8, 2, False), (16, 8, 1, True)],
    Concat: [(1,), (2,)],
    PSABlock: [(16, 0.5, 2, True), (16, 0.5, 2, False)],
    SPPF: [(16, 8), (16, 16, 3, 2, True)],
}


@pytest.mark.parametrize("block_class", DATAFLOWS, ids=lambda block_class: block_class.__name__)
def test_each_dataflow_equals_the_forward_of_its_block(block_class):
    torch.manual_seed(0)
    maps = torch.randn(2, 16, 12, 9)
    inputs = [maps, -maps] if block_class is Concat else maps
    for arguments in CONSTRUCTOR_ARGUMENTS[block_class]:
        block = block_class(*arguments)  # in training mode, BatchNorm keeps the values near 1
        actual = DATAFLOWS[block_class](block, inputs)
        torch.testing.assert_close(actual, block(inputs), atol=1e-4, rtol=1e-4)


def test_an_sppf_from_an_earlier_release_has_the_same_dataflow():
    block, maps = SPPF(16, 16), torch.randn(2, 16, 12, 9)
    del block.n, block.add
    torch.testing.assert_close(DATAFLOWS[SPPF](block, maps), block(maps))


@pytest.mark.parametrize("model", ["yolov5n.yaml", "yolo11n.yaml", "yolo26n.yaml", "yolo12n.yaml"])
def test_capture_never_calls_an_ultralytics_forward(make_network, monkeypatch, model):
    network, images = make_network(model), torch.rand(1, 3, 96, 96)

    def fail_on_call(module, *_):
        raise fx.proxy.TraceError(f"{type(module).__name__}.forward was traced")

    with monkeypatch.context() as patch:
        for module_class in {type(module) for module in network.modules()}:
            if module_class.__module__.startswith("ultralytics."):
                patch.setattr(module_class, "forward", fail_on_call)
        traced = trace_network(network)
    torch.testing.assert_close(traced(images), network(images), atol=1e-3, rtol=1e-3)
