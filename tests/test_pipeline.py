"""The whole product, as users run it: the demo in a checkout, then their own model from a wheel."""

import io
import json
import re
import shutil
import sys
import zipfile

import cv2
import numpy as np
import onnx
import pandas as pd
import pytest
from commands import EIGHT, ROOT, call, fresh, mlflow_runs, run_recipe, summary_in

from yoloslim.common.files import sha256
from yoloslim.data.dataset import compute_object_sides
from yoloslim.latency.table import read_table
from yoloslim.runtime.detect import Detector, read_manifest
from yoloslim.runtime.system import can_run
from yoloslim.ultra.ghost import GhostConv
from yoloslim.ultra.network import load_network


def test_the_demo_ships_an_accurate_smaller_model(demo):
    summary = summary_in(demo)
    baseline, ship, stages = summary["baseline"], summary["ship"], summary["stages"]
    assert ship["split"] == "test" and ship["map50"] >= 0.8 and summary["verdict"] == "met"
    assert [name for name in stages if name in EIGHT] == EIGHT
    assert not any(stage["skipped"] or stage["cached"] for stage in stages.values())
    macs = [
        stages[name]["macs"] for name in ("baseline-train", "prune", "distill", "ghostify-train")
    ]
    assert baseline["macs"] == macs[0] > macs[1] == macs[2] > macs[3] == ship["macs"]
    assert stages["distill"]["map50_95"] > stages["prune"]["map50_95"]
    assert f"{ship['latency_ms']:.2f}" in (demo / "output.txt").read_text()
    assert (demo / "status.txt").read_text().split()[1:] == ["dvc.lock"]


def test_the_exported_graph_has_ghost_and_qdq_nodes_and_runs_in_int8(demo):
    nodes = onnx.load(demo / "models/export/int8.onnx").graph.node
    ghosts = [
        m for m in load_network(demo / "models/qat/model.pt").modules() if type(m) is GhostConv
    ]
    made_by = {output: node.op_type for node in nodes for output in node.output}
    convs = [node for node in nodes if node.op_type == "Conv"]
    depthwise = [n for n in convs if any(a.name == "group" and a.i > 1 for a in n.attribute)]
    assert len(depthwise) == len(ghosts) > 0
    assert {made_by[node.input[1]] for node in convs} == {"DequantizeLinear"}
    assert "QuantizeLinear" in made_by.values()
    summary = summary_in(demo)
    [int8] = [m for m in summary["measurements"] if m["name"] == "int8"]
    assert int8["int8_convolutions"] == len(convs)
    assert int8["val"]["map50_95"] == pytest.approx(summary["stages"]["qat"]["map50_95"], abs=0.01)


@pytest.mark.parametrize("zoom", [0.8, 4.0])
def test_the_bundle_finds_defects_in_frames_of_other_shapes(demo, dataset, zoom):
    detector = Detector(demo / "models/ship")
    hits = []
    for sample in dataset.test:
        frame = cv2.resize(sample.read()[:110], None, fx=zoom, fy=zoom)
        detections = detector(frame)
        for box in (box for box in sample.boxes if box.y2 < 105):
            near = np.abs(detections[:, :4] / zoom - box[:4]).max(1) < 4
            hits.append(box.label in detections[near, 5])
    assert len(hits) > 100 and np.mean(hits) > 0.85


def test_the_report_shows_sensitivity_edits_and_object_sizes(demo, dataset):
    regions, levels = (
        pd.read_csv(demo / f"reports/sensitivity/{n}.csv") for n in ("regions", "levels")
    )
    accuracy = regions.pivot(index="region", columns="rate", values="map50_95")
    assert accuracy.shape == (5, 4) and accuracy[0].mean() > accuracy[0.75].mean()
    assert levels["objects"].sum() > 60 and 5 < levels["median_px"].max() < 40
    sizes = json.loads((demo / "models/ship/manifest.json").read_text())["object_sizes"]
    assert (
        sizes["seen"][1] == round(compute_object_sides(dataset.known).max()) < sizes["supported"][1]
    )
    page = (demo / "reports/report.html").read_text()
    assert "channel pruning only" in page
    assert f"{sizes['supported'][1]} px" in page and "predicted" in page


def test_mlflow_has_the_run_its_stages_and_its_bundle(demo):
    summary = summary_in(demo)
    client, parent, children = mlflow_runs(demo / "yoloslim-work", summary["run_id"])
    assert parent.data.metrics["map50_95"] == summary["ship"]["map50_95"]
    assert parent.data.params["recipe"] == "demo"
    assert set(children) == set(summary["stages"])
    prune = children["prune"]
    assert prune.data.metrics["macs"] == summary["stages"]["prune"]["macs"]
    assert "prune.ratio" in prune.data.params
    assert "prune/model.pt" in [a.path for a in client.list_artifacts(prune.info.run_id, "prune")]
    assert "ship/model.xml" in [a.path for a in client.list_artifacts(parent.info.run_id, "ship")]


def test_a_second_repro_only_checks_and_tracks(demo, checkout):
    call(checkout, "git", "checkout", "params.yaml")
    printed = call(checkout, "dvc", "repro").stdout
    assert re.findall("Running stage '(.*)'", printed) == ["check", "track"]
    summary = summary_in(checkout)
    assert summary["run_id"] != summary_in(demo)["run_id"] and not fresh(summary)
    _, _, children = mlflow_runs(checkout / "yoloslim-work", summary["run_id"])
    assert {children[name].data.tags["cached"] for name in EIGHT} == {"True"}
    assert "speedup" in call(checkout, "dvc", "metrics", "show").stdout
    call(checkout, "dvc", "plots", "show")
    plots = (checkout / "dvc_plots/index.html").read_text()
    assert "stock int8" in plots and "total_steps" in plots and "front.png" in plots
    assert "ghostify-train" in call(checkout, "dvc", "dag", "--mermaid").stdout


def test_a_pruning_setting_reruns_prune_and_what_follows(demo, checkout):
    untrained = [f"{stage}.schedule.steps=0" for stage in ("distill", "ghost", "qat")]
    settings = [word for setting in ["prune.ratio=0.6", *untrained] for word in ("-S", setting)]
    call(checkout, "dvc", "exp", "run", "--queue", "--name", "narrow", *settings)
    call(checkout, "dvc", "exp", "run", "--run-all")
    table = call(checkout, "dvc", "exp", "show", "--csv").stdout
    shown = pd.read_csv(io.StringIO(table), na_values="!")  # the commit has no metrics
    call(checkout, "dvc", "exp", "apply", "narrow")
    summary = summary_in(checkout)
    assert shown.set_index("Experiment")["macs"]["narrow"] == summary["ship"]["macs"]
    assert mlflow_runs(checkout / "yoloslim-work", summary["run_id"])[1].info.status == "FINISHED"
    assert fresh(summary) == {*EIGHT[2:], "ship"}
    assert summary["ship"]["macs"] < summary_in(demo)["ship"]["macs"]


def test_the_industrial_recipe_meets_its_budgets_and_checks_small_objects(demo, tmp_path):
    teacher = f"teaching.teacher={demo}/models/baseline-train/model.pt"
    latest = run_recipe(
        demo,
        tmp_path,
        "recipe=industrial",
        "effort=0.01",
        "qat.tolerance=50",
        teacher,
        "distill.branches=true",
    )
    summary = summary_in(latest)
    ship, baseline = summary["ship"], summary["baseline"]
    assert ship["params"] <= 0.62 * baseline["params"] and ship["macs"] <= 0.58 * baseline["macs"]
    assert not summary["stages"]["qat"]["curve"] and len(summary["stages"]["distill"]["curve"]) > 1
    assert 0.8 < baseline["small_recall"] <= 1
    for file in summary["measurements"]:
        assert 30 < file["small"]["found"] <= file["small"]["objects"]
    assert len(pd.read_csv(latest / "models/qat/layers.csv")) > 20


def test_the_mobile_recipe_ships_ghosts_with_chosen_classes_and_thresholds(demo, tmp_path):
    settings = ["effort=0.004", "prune.shape=null", "prepare.classes=[rust]", "thresholds.iou=0.5"]
    latest = run_recipe(demo, tmp_path, "recipe=mobile", *settings, "hardware.processes=2")
    summary, detector = summary_in(latest), Detector(latest / "models/ship")
    assert summary["ship"]["params"] < 0.45 * summary["baseline"]["params"]
    assert (detector.classes, detector.iou) == (["rust"], 0.5) and 0.15 <= detector.conf <= 0.5
    assert len(summary["stages"]["ghostify-train"]["curve"]) > 1
    manifest = json.loads((latest / "models/export/float/manifest.json").read_text())
    assert manifest["precision"] == "fp16"


def test_ncnn_ships_and_takes_a_record_from_the_device(demo, tmp_path):
    clean = tmp_path / "clean, v=1"
    clean.mkdir()
    for grey in range(100, 103):
        cv2.imwrite(str(clean / f"{grey}.png"), np.full((160, 160, 3), grey, np.uint8))
    settings = ["target=ncnn", "device.probes=20", "distill.enabled=false", "goal.max_drop=5"]
    settings += ["qat.tolerance=50", f"gates.background={clean.name}"]
    latest = run_recipe(demo, tmp_path, *settings, model="distill", table=False)
    summary = summary_in(latest)
    files = {file["name"]: file for file in summary["measurements"]}
    assert set(files) == {"baseline float", "stock float", "stock fp16", "float", "int8"}
    assert files["int8"]["int8_convolutions"] == files["int8"]["convolutions"] > 10
    for file in files.values():
        assert file["val"]["map50"] > 0.8 and file["start"]["load_ms"] > 0
        assert file["timing"]["total"]["p99"] > file["timing"]["network"]["p50"] > 0
    assert files["int8"]["start"]["peak_mb"] < files["stock float"]["start"]["peak_mb"]
    assert "0 of 3 defect-free" in summary["gates"][3]["detail"]
    assert "24,963 different images" in (latest / "reports/report.html").read_text()

    check = [latest / "models/ship/detect.py", "check", "--images", clean, "--seconds", "0.4"]
    call(tmp_path, sys.executable, *check, "--out", "board.json", codes=[0, 3])
    record = json.loads((tmp_path / "board.json").read_text())
    record["machine"]["cpu"], record["start"]["first_frame_ms"] = "<b>Board", 36
    (tmp_path / "board.json").write_text(json.dumps(record))
    settings += ["device.records=board.json", "goal.gates=[first_frame]"]
    run_recipe(demo, tmp_path, *settings, model="distill", table=False)
    summary = summary_in(latest)
    assert fresh(summary) == {"ship"} and summary["verdict"] == "not_met"
    assert "first_frame: fail. 36.0 ms" in summary["misses"][-1]
    assert "On &lt;b&gt;Board" in (latest / "reports/report.html").read_text()
    _, parent, children = mlflow_runs(tmp_path / "yoloslim-work", summary["run_id"])
    assert children["device: <b>Board"].data.metrics["fps"] == record["timing"]["fps"]
    assert parent.data.tags["gate.first_frame"] == "fail"


@pytest.mark.skipif(can_run("tensorrt"), reason="for machines with no GPU")
def test_tensorrt_with_no_gpu_ships_onnx_and_times_nothing(demo, tmp_path):
    settings = ["target=tensorrt", "prune.ratio=0.1", "effort=0.01", "goal.max_drop=50"]
    settings += [f"goal.max_{name}_drop=50" for name in ("small", "class", "precision", "zoom")]
    latest = run_recipe(demo, tmp_path, *settings, table=False)
    summary, manifest = summary_in(latest), read_manifest(latest / "models/ship")
    assert summary["verdict"] == "met" and summary["ship"]["map50"] > 0.8
    assert summary["speedup"] is summary["ship"]["latency_ms"] is None
    assert summary["baseline"]["latency_ms"] is None
    assert (manifest["precision"], list(manifest["sha256"])) == (
        "int8",
        ["model.onnx", "fp16.onnx"],
    )
    page = (latest / "reports/report.html").read_text()
    assert "speed not measured" in page and "pruning goes by MACs" in page
    assert "redicted" not in page.partition("<img")[0]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    directory = tmp_path_factory.mktemp("wheel")
    call(ROOT, sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(directory))
    with zipfile.ZipFile(next(directory.glob("*.whl"))) as archive:
        archive.extractall(directory / "site")
    return directory / "site"


def test_a_users_model_and_data_from_a_wheel(demo, wheel, tmp_path):
    user_directory = tmp_path / "mes données, v=2"
    shutil.copytree(demo / "data/prepared/demo", user_directory)
    shutil.copyfile(demo / "models/baseline-train/model.pt", user_directory / "best.pt")
    shutil.rmtree(user_directory / "images/test")
    (user_directory / "data.yaml").write_text(
        "train: images/train\nval: images/val\nnames: [scratch, pit, rust]"
    )
    before = {path: sha256(path) for path in user_directory.rglob("*") if path.is_file()}
    inputs = [
        f"model={user_directory.name}/best.pt",
        f"data={user_directory.name}/data.yaml",
        "effort=0.005",
    ]
    table = demo / "reports/latency-table.json"
    inputs += [f"device.table={table}", "sensitivity.rates=[]", "sensitivity.trial_images=16"]
    inputs += ["gates.seconds=0", "benchmark.rounds=1", "prune.latency=0.3"]

    def run(*settings, codes):
        return call(tmp_path, "yoloslim", "run", *inputs, *settings, library=wheel, codes=codes)

    assert "goal.size_mb" in run("goal.size_mb=0.001", codes=[3]).stdout
    latest = tmp_path / "yoloslim-work/latest"
    first, summary = latest.resolve(), summary_in(latest)
    assert (summary["verdict"], summary["ship"]["split"]) == ("not_met", "val")
    assert json.loads((latest / "models/ship/manifest.json").read_text())["verdict"] == "not_met"
    assert summary["stages"]["ghostify-train"]["skipped"] == "ghost.enabled is false"
    trained = summary_in(demo)["stages"]["baseline-train"]["map50_95"]
    assert summary["baseline"]["map50_95"] == pytest.approx(trained, abs=0.002)

    assert read_table(latest / "reports/latency-table.json") == read_table(table)

    run("goal.max_drop=100", codes=[0, 3])  # which one depends on a timing
    assert fresh(summary_in(latest)) == {"ship"}
    assert latest.resolve() != first and Detector(first / "models/ship").classes[2] == "rust"
    assert {path: sha256(path) for path in user_directory.rglob("*") if path.is_file()} == before

    pruned = summary["stages"]["distill"]
    inputs.remove("prune.latency=0.3")
    run(f"model={first}/models/distill/model.pt", "baseline.train=true", codes=[0, 3])
    again = summary_in(latest)
    assert "already pruned" in again["stages"]["prune"]["skipped"]
    assert len(again["stages"]["baseline-train"]["curve"]) > 1
    assert (again["ship"]["params"], again["ship"]["macs"]) == (pruned["params"], pruned["macs"])

    (user_directory / "labels/val/007.txt").write_text("0 40 40 9 9")
    assert "007.txt, line 1" in run(codes=[1]).stderr
    failed = max((tmp_path / "yoloslim-work/runs").iterdir()).name
    _, parent, children = mlflow_runs(tmp_path / "yoloslim-work", failed)
    assert parent.info.status == children["prepare"].info.status == "FAILED"
