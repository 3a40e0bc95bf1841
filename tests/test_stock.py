"""Ultralytics' own exports, which every speed-up is measured against."""

import os

import pytest
from commands import ROOT

from yoloslim.evaluation.coco import evaluate_map
from yoloslim.targets.registry import load_target
from yoloslim.ultra.stock import StockDetector, export_stock, list_stock_exports, list_stock_files


@pytest.mark.parametrize("target", ["onnxruntime", "ncnn"])  # test_short_run.py has OpenVINO
def test_stock_exports_find_the_objects_within_the_cpu_affinity(trained, dataset, tmp_path, target):
    checkpoint = ROOT / "tests/stored/format1/model.pt"
    export_stock(
        checkpoint,
        trained.shape,
        load_target(target).get_stock_format(),
        dataset.train[:16],
        tmp_path,
    )
    exports = list_stock_exports(tmp_path)
    assert set(exports) == set(load_target(target).get_stock_format().precisions)
    for precision, export in exports.items():
        detector = StockDetector(export, conf=0.001, iou=0.7)
        assert evaluate_map(detector, dataset.val[:16]).map50 > 0.8
        int8_count = load_target(target).count_convolutions(list_stock_files(export)[0]).int8
        assert bool(int8_count) == (precision == "int8")
        # More threads than cores would slow the stock export, and so inflate the speed-up.
        assert 0 < get_thread_count(detector, target) <= len(os.sched_getaffinity(0))


def get_thread_count(detector, target):
    runtime = detector._model.predictor.model.backend
    if target == "ncnn":
        return runtime.net.opt.num_threads
    return runtime.session.get_session_options().intra_op_num_threads
