"""One `yoloslim.compress` through every stage, from stored weights and a few images."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from commands import EIGHT, ROOT, call, fresh, mlflow_runs, summary_in

import yoloslim
from yoloslim.common.environment import DEFAULT_VARIABLES, FORCED_VARIABLES
from yoloslim.pipeline.store import relocate_artifacts
from yoloslim.runtime.detect import Detector
from yoloslim.ultra.network import load_network

STORED = ROOT / "tests/stored/format1"
COMPRESS = """
import json, os, sys
import yoloslim


def get_process_state():
    return dict(os.environ), os.getcwd(), os.sched_getaffinity(0), list(sys.argv)


before = get_process_state()
result = yoloslim.compress("best.pt", "data", sys.argv[1], json.loads(sys.argv[2]))
assert result.summary["run_id"] == result.run_id == yoloslim.list_runs().run_id[0]
assert yoloslim.Detector(result.bundle_directory).manifest["verdict"] == result.verdict
assert get_process_state() == before and "ultralytics" not in sys.modules
"""
SETTINGS = {
    "device.table": str(STORED / "latency-table.json"),
    "prune.ratio": 0.15,
    "effort": 0.005,
    "goal.max_drop": 50,
    **{f"goal.max_{name}_drop": 100 for name in ("small", "class", "precision", "zoom")},
    "sensitivity.rates": [],
    **dict.fromkeys(("sensitivity.images", "sensitivity.trial_images", "qat.images"), 8),
    **dict.fromkeys(("distill.schedule.validations", "benchmark.rounds"), 1),
    **dict.fromkeys(("qat.sensitivity_images", "gates.seconds"), 0),
    "export.check_images": 2,
    "benchmark.frames": 4,
}
TOY_TARGET = """
from yoloslim.quantization.placement import quantize_every_operation
from yoloslim.targets.base import Target
from yoloslim.targets.onnx_export import save_onnx
from yoloslim.ultra.stock import StockFormat


class ToyTarget(Target):
    insert_quantizers = staticmethod(quantize_every_operation)

    def get_stock_format(self):
        return StockFormat("onnx", ("float",))

    def export_model(self, request, output_directory):
        return [save_onnx(self.build_onnx_graph(request), output_directory / "toy.onnx")]


TARGET = ToyTarget()
"""
TOY_CONFIG = "{name: toy, runtime: onnxruntime, align: 8, opset: 17, weight_bits: 7, threads: null}"
IMAGES_PER_SPLIT = 16


def compress_in_subprocess(directory, demo_yaml, target, settings, library):
    shutil.copytree(demo_yaml.parent, directory / "data")
    for file in directory.glob("data/*/*/*"):
        if int(file.stem) >= IMAGES_PER_SPLIT:
            file.unlink()
    (directory / "data/labels/train/000.txt").unlink()  # a note then names the image's path
    network = load_network(STORED / "model.pt")
    network.pruned, network.scales = False, None  # `prune` skips a model that is marked as pruned
    network.save(directory / "best.pt")
    unset = [word for name in DEFAULT_VARIABLES | FORCED_VARIABLES for word in ("-u", name)]
    command = "env", *unset, sys.executable, "-c", COMPRESS, target, json.dumps(settings)
    return call(directory, *command, library=library).stdout


@pytest.fixture(scope="module")
def run_directory(demo_yaml, tmp_path_factory):
    directory = tmp_path_factory.mktemp("short-run")
    output = compress_in_subprocess(directory, demo_yaml, "openvino", SETTINGS, ROOT / "src")
    (directory / "output.txt").write_text(output)
    return directory / "yoloslim-work/latest"


def test_a_short_run_ships_a_smaller_model_that_finds_the_objects(run_directory, dataset):
    summary = summary_in(run_directory)
    assert summary["verdict"] == "met" and set(EIGHT) <= fresh(summary)
    assert summary["ship"]["macs"] < summary["baseline"]["macs"]
    assert summary["ship"]["split"] == "test" and summary["ship"]["map50"] > 0.8
    sample = dataset.test[1]
    detections = Detector(run_directory / "models/ship")(sample.read())
    assert set(detections[:, 5]) >= {box.label for box in sample.boxes} != set()


def test_a_short_run_measures_int8_against_the_stock_exports(run_directory):
    summary = summary_in(run_directory)
    files = {file["name"]: file for file in summary["measurements"]}
    assert set(files) == {"baseline float", "stock float", "stock int8", "float", "int8"}
    assert files["int8"]["int8_convolutions"] == files["int8"]["convolutions"] > 10
    assert files["stock int8"]["int8_convolutions"] > 10
    stock_ms = min(files[name]["latency_ms"] for name in ("stock float", "stock int8"))
    assert summary["speedup"] == pytest.approx(stock_ms / summary["ship"]["latency_ms"])


def test_a_short_run_is_reported_and_tracked(run_directory):
    summary = summary_in(run_directory)
    assert summary["run_id"] in (run_directory / "reports/report.html").read_text()
    _, parent, children = mlflow_runs(run_directory.parent, summary["run_id"])
    assert parent.data.metrics["map50_95"] == summary["ship"]["map50_95"]
    assert set(children) == set(summary["stages"])


def test_a_short_run_reports_perturbed_images_and_the_measured_sizes(run_directory):
    summary, report = summary_in(run_directory), (run_directory / "reports/report.html").read_text()
    assert all(name in report for name in ("zoom 0.7x", "zoom 3x", "darker", "brighter", "blurred"))
    sizes = Detector(run_directory / "models/ship").manifest["object_sizes"]
    assert sizes == summary["object_sizes"] and sizes["supported"] != sizes["seen"]
    assert 0 < sizes["supported"][0] < 20 < sizes["supported"][1] < 100


def test_what_people_share_has_no_absolute_path(run_directory):
    directory = run_directory.parents[1]
    closing_lines = (directory / "output.txt").read_text().partition("== ship")[2]
    bundle = directory / closing_lines.partition("Bundle:")[2].split()[0]
    assert bundle.samefile(run_directory / "models/ship")
    report = (run_directory / "reports/report.html").read_text()
    assert "such as 000.jpg" in report and str(directory) not in closing_lines + report
    for file in filter(Path.is_file, bundle.rglob("*")):
        assert bytes(directory) not in file.read_bytes(), file


def test_a_moved_workdir_keeps_its_artifacts(run_directory, tmp_path):
    workdir = shutil.copytree(run_directory.parent, tmp_path / "moved", symlinks=True)
    relocate_artifacts(workdir)
    client, parent, _ = mlflow_runs(workdir, summary_in(run_directory)["run_id"])
    new_run = client.create_run(parent.info.experiment_id)
    assert all(run.info.artifact_uri.startswith(workdir.as_uri()) for run in (parent, new_run))
    assert "report.html" in [file.path for file in client.list_artifacts(parent.info.run_id)]


def test_the_api_lists_the_run_and_detects_with_its_bundle(run_directory, dataset):
    [run] = yoloslim.list_runs(run_directory.parent).itertuples()
    assert (run.verdict, run.speedup) == ("met", summary_in(run_directory)["speedup"])
    detector = yoloslim.Detector(run.bundle_directory)
    frames = [sample.read()[: 160 - 8 * index] for index, sample in enumerate(dataset.test[:4])]
    batch = [boxes.tolist() for boxes in detector.detect_batch(frames)]
    assert batch == [detector(frame).tolist() for frame in frames] and any(batch)


@pytest.mark.e2e
def test_a_new_target_is_one_module_and_one_config_file(copy_checkout, demo_yaml, tmp_path):
    checkout = copy_checkout(tmp_path / "checkout")
    (checkout / "src/yoloslim/targets/backends/toy.py").write_text(TOY_TARGET)
    (checkout / "conf/target/toy.yaml").write_text(TOY_CONFIG)
    settings = SETTINGS | {"device.table": None, "device.probes": 20}
    compress_in_subprocess(tmp_path, demo_yaml, "toy", settings, checkout / "src")
    detector = Detector(tmp_path / "yoloslim-work/latest/models/ship")
    assert detector.manifest["model"] == "toy.onnx"
    assert summary_in(tmp_path / "yoloslim-work/latest")["ship"]["map50"] > 0.8
