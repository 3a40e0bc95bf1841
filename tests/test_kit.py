"""A bundle and a probe kit, as a device has them."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import tool

from yoloslim.cli import main as cli
from yoloslim.evaluation.coco import evaluate_map
from yoloslim.evaluation.matching import measure_small_recall
from yoloslim.latency.table import read_table
from yoloslim.pipeline.inputs import identify_records, identify_table
from yoloslim.runtime.commands.main import main as run_kit
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.metrics.accuracy import SCORING_CONF, SCORING_IOU

ON_CPU = ["openvino", "onnxruntime", "ncnn"]


def run_python38(*argv, cwd, codes=(0,)):
    command = [tool("python38/bin/python"), "-E", "-s", "-B", *argv]
    process = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert process.returncode in codes, process.stdout + process.stderr
    return process


@pytest.fixture
def background(dataset, tmp_path):
    """Three clean frames and a copy of one, and a frame with defects."""
    (tmp_path / "clean").mkdir()
    for name, grey in enumerate([100, 110, 120, 120]):
        cv2.imwrite(str(tmp_path / f"clean/{name}.png"), np.full((90, 160, 3), grey, np.uint8))
    shutil.copy(dataset.val[1].image, tmp_path / "clean")
    return tmp_path / "clean"


@pytest.mark.e2e
def test_python38_has_neither_torch_nor_yoloslim(tmp_path):
    script = (
        "import sys; from importlib.util import find_spec\n"
        "print(sys.version[:4], find_spec('torch'), find_spec('yoloslim'))"
    )
    assert run_python38("-c", script, cwd=tmp_path).stdout.split() == ["3.8.", "None", "None"]


@pytest.mark.parametrize("target", ON_CPU)
@pytest.mark.e2e
def test_the_kit_runs_on_python_38(make_bundle, dataset, config, background, tmp_path, target):
    bundle, sample = make_bundle(target), dataset.test[1]
    run_python38(bundle / "detect.py", "predict", sample.image, cwd=tmp_path)
    [result] = json.loads((tmp_path / "predictions/detections.json").read_text())
    expected = Detector(bundle)(sample.read())
    assert len(expected) and len(result["boxes"]) == len(expected)
    actual = sorted(box["xyxy"] for box in result["boxes"])
    np.testing.assert_allclose(actual, sorted(expected[:, :4].tolist()), atol=0.5)

    directories = ["--labelled", sample.image.parent, "--background", background]
    fast_options = ["--seconds", "0.4", "--limit", "first_frame_ms=0.001"]
    run_python38(
        bundle / "detect.py", "check", *directories, *fast_options, cwd=tmp_path, codes=[3]
    )
    device_config = replace(config, device=replace(config.device, records=tmp_path))
    [record] = identify_records(device_config)
    scored = evaluate_map(Detector(bundle, SCORING_CONF, SCORING_IOU), dataset.test)
    assert record.accuracy.map50_95 == pytest.approx(scored.map50_95, abs=0.01)
    assert record.small.objects == measure_small_recall(Detector(bundle), dataset.test).objects
    assert (record.alarms.raised, record.alarms.images) == (1, 4)
    statuses = ["not enough evidence", "fail", "pass", "fail", "not enough evidence"]
    assert [gate.status for gate in record.gates] == statuses
    assert record.timing.total.p99 >= record.timing.total.p50 > record.timing.network.p50 > 0
    assert 20 < record.start.peak_mb < 400 and len(record.soak.readings) == 2


@pytest.mark.e2e
def test_a_tensorrt_bundle_imports_on_python_38(make_bundle, dataset, tmp_path):
    script = make_bundle("tensorrt") / "detect.py"
    assert (
        "No module named 'tensorrt'"
        in run_python38(script, "build", cwd=tmp_path, codes=[1]).stderr
    )
    assert "Frames: 1" in run_python38(script, "predict", dataset.val[1].image, cwd=tmp_path).stdout


@pytest.mark.parametrize("target", ON_CPU)
def test_detect_py_needs_no_other_code(make_bundle, dataset, tmp_path, target):
    shutil.copy(make_bundle(target) / "detect.py", tmp_path)
    script = (
        "import sys; sys.modules.update(yoloslim=None, torch=None)\n"
        "import cv2, detect\n"
        "print(detect.Detector(sys.argv[1])(cv2.imread(sys.argv[2])).tolist())"
    )
    command = [sys.executable, "-c", script, make_bundle(target), dataset.val[1].image]
    stdout = subprocess.check_output(command, cwd=tmp_path)
    expected = Detector(make_bundle(target))(dataset.val[1].read())
    assert len(expected)
    np.testing.assert_allclose(json.loads(stdout), expected, atol=1e-3)


@pytest.mark.parametrize(
    ("target", "name"),
    [
        ("openvino", "model.bin"),
        ("onnxruntime", "model.onnx"),
        ("ncnn", "model.param"),
        ("tensorrt", "model.onnx"),
        ("ncnn", "manifest.json"),
    ],
)
def test_a_damaged_file_is_refused_by_name(make_bundle, tmp_path, target, name):
    bundle = shutil.copytree(make_bundle(target), tmp_path / "ship")
    with (bundle / name).open("r+b") as file:
        file.write(b"damage")
    with pytest.raises(ValueError, match=f"{name} is damaged"):
        Detector(bundle)
    with pytest.raises(SystemExit, match=f"{name} is damaged"):
        run_kit(bundle, ["predict", "0"])


def test_two_runs_make_the_heat_gate_and_no_record_is_lost(
    make_bundle, background, tmp_path, monkeypatch
):
    def check(target, *argv):
        fast_options = [
            "--seconds",
            "0.2",
            "--limit",
            "heat_seconds=0.2",
            "--limit",
            "heat_loss=0.99",
        ]
        return run_kit(make_bundle(target), ["check", "--images", "clean", *fast_options, *argv])

    monkeypatch.chdir(tmp_path)
    check("onnxruntime", "--ambient", "21")
    check("onnxruntime", "--ambient", "50", "--compare", "record.json")
    cool, hot = (json.loads((tmp_path / n).read_text()) for n in ("record.json", "record-2.json"))
    assert [r["gates"][-1]["status"] for r in (cool, hot)] == ["not enough evidence", "pass"]
    for target, argv, message in [
        ("ncnn", ["--compare", "record.json"], "another model"),
        ("ncnn", ["--compare", "clean/0.png"], "not a record"),
        ("ncnn", ["--out", "record.json"], "exists"),
        ("ncnn", ["--limit", "heat=1"], "heat is not one of"),
        ("ncnn", ["--labelled", "clean"], "no labels"),
    ]:
        with pytest.raises(SystemExit, match=message):
            check(target, *argv)
    assert json.loads((tmp_path / "record.json").read_text()) == cool


def test_a_killed_check_keeps_its_readings(make_bundle, background, tmp_path):
    (tmp_path / "detect.py").write_text("raise SystemExit('another program')")
    argv = ["check", "--images", background, "--limit", "sample_seconds=0.1"]
    command = [sys.executable, "-B", make_bundle("onnxruntime") / "detect.py", *argv]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as check:
        next(line for line in check.stdout if "FPS" in line)
        check.terminate()
        check.communicate()
    record = json.loads((tmp_path / "record.json").read_text())
    assert record["soak"]["readings"] and record["gates"][0]["status"] == "not enough evidence"


def test_an_invalid_record_is_refused_by_name(config, tmp_path):
    (tmp_path / "table.json").write_text("{}")
    with pytest.raises(UserError, match=r"table\.json is not a record"):
        identify_records(replace(config, device=replace(config.device, records=tmp_path)))


@pytest.mark.e2e
def test_a_probe_kit_makes_a_table_that_the_pipeline_takes(config, tmp_path, monkeypatch):
    argv = ["yoloslim", "probe", "target=onnxruntime", "device.probes=20", f"workdir={tmp_path}"]
    monkeypatch.setattr(sys, "argv", argv)
    with pytest.raises(SystemExit, match="0"):
        cli.main()
    run_python38(tmp_path / "probe-onnxruntime/probe.py", "--threads", "1", cwd=tmp_path)
    table = read_table(tmp_path / "latency-table.json")
    assert (len(table.probes), table.machine.cores) == (24, 1)
    device_config = replace(
        config,
        target=replace(config.target, name="onnxruntime"),
        device=replace(config.device, table=tmp_path / "latency-table.json"),
    )
    assert identify_table(device_config) == table


@pytest.mark.e2e
def test_the_cpp_example_gives_the_boxes_of_detect_py(make_landscape_bundle, dataset, tmp_path):
    bundle, build = make_landscape_bundle("ncnn"), tmp_path / "build"
    ncnn = f"-DCMAKE_PREFIX_PATH={tool('ncnn')}"
    subprocess.run(["cmake", "-S", bundle, "-B", build, ncnn], check=True)
    subprocess.run(["cmake", "--build", build], check=True)
    detector, boxes = Detector(bundle), 0
    for sample, size in zip(
        dataset.val[1:], [(160, 160), (200, 120), (500, 401), (131, 149)], strict=False
    ):
        frame = cv2.resize(sample.read(), size)
        cv2.imwrite(str(tmp_path / "frame.png"), frame)
        stdout = subprocess.check_output([build / "detect", bundle, tmp_path / "frame.png"])
        actual, expected = np.array(stdout.split(), float).reshape(-1, 6), detector(frame)
        assert actual.shape == expected.shape
        np.testing.assert_allclose(sorted(actual.tolist()), sorted(expected.tolist()), atol=0.3)
        np.testing.assert_allclose(actual[:, 4], expected[:, 4], atol=0.03)
        boxes += len(actual)
    assert boxes > 3
