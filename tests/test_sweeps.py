"""Sweeps, replay, and the pages and servers that show them."""

import itertools
import json
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pandas as pd
import psutil
import pytest
from commands import EIGHT, ROOT, call, copy_demo_data, fresh, mlflow_runs, summary_in
from mlflow import MlflowClient
from playwright.sync_api import expect, sync_playwright

from yoloslim.cli import main as cli
from yoloslim.pipeline import sweep
from yoloslim.pipeline.resource_coordinator import ResourceCoordinator

NAMES = ["<script>alert(1)</script>", "=1+1", "rust"]
RATIOS = "prune.ratio=0.2,0.45,0.7"


def yoloslim(directory, *argv, codes=(0,)):
    return call(directory, "yoloslim", *argv, library=ROOT / "src", codes=codes)


def points_in(directory):
    newest = max((directory / "yoloslim-work/sweeps").iterdir())
    table = pd.read_csv(newest / "points.csv")
    runs = [directory / "yoloslim-work/runs" / run for run in table["run_id"].dropna()]
    return newest, table, [summary_in(run) for run in runs]


@pytest.fixture(scope="module")
def settings(demo):
    quick = ["effort=0.01", "sensitivity.rates=[]", "sensitivity.images=16", "qat.tolerance=50"]
    quick += ["qat.sensitivity_images=0", "gates.seconds=0", "benchmark.rounds=1"]
    model, table = demo / "models/baseline-train/model.pt", demo / "reports/latency-table.json"
    return [f"model={model}", "data=data", "baseline.train=true", f"device.table={table}", *quick]


@pytest.fixture(scope="module")
def swept(demo, settings, tmp_path_factory):
    """Three ratios and one that is out of range, on two workers."""
    directory = tmp_path_factory.mktemp("sweep")
    copy_demo_data(demo, directory / "data")
    spec = {split: f"images/{split}" for split in ("train", "val", "test")} | {"names": NAMES}
    (directory / "data/data.yaml").write_text(json.dumps(spec))
    launcher = ["hydra/launcher=joblib", "hydra.launcher.n_jobs=2"]
    yoloslim(directory, "run", "-m", *settings, f"{RATIOS},1.5", *launcher, codes=[1])
    (directory / "latest-after-sweep").symlink_to((directory / "yoloslim-work/latest").resolve())
    return directory, *points_in(directory)


def test_points_share_their_stages_and_outlive_a_failed_one(swept):
    directory, _, table, summaries = swept
    assert table["verdict"].iloc[3] == "failed" and "prune.ratio=1.5" in table["error"].iloc[3]
    for stage in EIGHT:
        assert sum(stage in fresh(summary) for summary in summaries) == (
            1 if stage in EIGHT[:2] else 3
        )
    assert table["macs"][0] > table["macs"][1] > table["macs"][2]
    for row, summary in enumerate(summaries):
        _, parent, children = mlflow_runs(directory / "yoloslim-work", summary["run_id"])
        for metric in ("map50_95", "fps"):
            assert parent.data.metrics[metric] == pytest.approx(table[metric][row])
        assert set(EIGHT) <= set(children)


def test_latest_is_the_best_point(swept):
    directory, sweep_directory, _, summaries = swept
    latest = summary_in(directory / "latest-after-sweep")
    assert len(latest["misses"]) == min(len(summary["misses"]) for summary in summaries)
    assert f"replay {latest['run_id']}" in (sweep_directory / "report.html").read_text()


def test_no_stage_ran_beside_a_timing(swept):
    directory, _, _, summaries = swept
    spans = []
    for summary in summaries:
        for name in fresh(summary):
            record = f"yoloslim-work/runs/{summary['run_id']}/reports/stages/{name}.json"
            ended = (directory / record).stat().st_mtime
            spans.append((name, ended - summary["stages"][name]["seconds"], ended))
    overlapping = {
        name
        for item, other in itertools.combinations(spans, 2)
        if item[1] < other[2] and other[1] < item[2]
        for name in (item[0], other[0])
    }
    assert overlapping and not overlapping & {"edge-benchmark", "ship"}


def test_run_again_it_trains_nothing(swept, settings):
    directory, first, table, _ = swept
    yoloslim(directory, "run", "-m", *settings, RATIOS)
    newest, again, summaries = points_in(directory)
    assert newest != first and not any(map(fresh, summaries))
    assert list(again["fps"]) == list(table["fps"][:3])


def test_submitit_runs_the_points_and_a_crash_keeps_its_cause(swept, settings):
    argv = ["prune.ratio=0.2", "prune.exempt=[nothing],[]", "hydra/launcher=submitit_local"]
    yoloslim(swept[0], "run", "-m", *settings, *argv, codes=[1])
    _, table, [summary] = points_in(swept[0])
    assert "prune: prune.exempt: no layer is named" in table["error"][0] and not fresh(summary)


def test_a_point_whose_data_is_missing_keeps_that_cause(settings, tmp_path):
    yoloslim(tmp_path, "run", "-m", *settings, "seed=1", codes=[1])
    [table] = tmp_path.glob("yoloslim-work/sweeps/*/points.csv")
    assert "check: data: " in pd.read_csv(table)["error"][0]


def test_a_replay_gives_the_same_weights_or_names_what_changed(swept, all_cores):
    directory, _, _, summaries = swept
    recorded = summaries[1]
    printed = yoloslim(directory, "replay", recorded["run_id"], "--no-cache").stdout
    replayed = summary_in(directory / "yoloslim-work/latest")
    assert fresh(replayed) == set(replayed["stages"])
    assert not re.search("DIFFERENT  (?!machine)", printed)  # the machine may have more cores now
    for stage in ("baseline-train", "distill"):
        again, first = replayed["stages"][stage], recorded["stages"][stage]
        assert (again["weights"], again["curve"]) == (first["weights"], first["curve"])
        assert len(set(first["curve"].values())) > 2
    assert len({summary["stages"]["distill"]["weights"] for summary in summaries}) == 3
    assert replayed["ship"]["map50_95"] == recorded["ship"]["map50_95"]

    record = json.loads((directory / "yoloslim-work/latest/reports/provenance.json").read_text())
    record["results"]["weights after qat"], record["versions"]["torch"] = "other", "1.0"
    del record["settings"]["search"]
    (directory / "old.json").write_text(json.dumps(record))
    printed = yoloslim(directory, "replay", "old.json", codes=[3]).stdout
    assert "DIFFERENT  torch: 1.0" in printed and "DIFFERENT  weights after qat" in printed

    label = directory / "data/labels/train/001.txt"
    original_text = label.read_text()
    label.write_text("0 0.5 0.5 0.1 0.1")
    refusal = yoloslim(directory, "replay", recorded["run_id"], codes=[1]).stderr
    label.write_text(original_text)
    assert f"changed: {label}" in refusal


def test_class_names_stay_text_in_the_tables(swept):
    directory, _, table, summaries = swept
    classes = (
        directory / "yoloslim-work/runs" / summaries[0]["run_id"] / "reports/plots/classes.csv"
    )
    assert list(pd.read_csv(classes)["class"]) == [NAMES[0], "'=1+1", "rust"]
    assert "map50_95 of =1+1" in table


@contextmanager
def serving(directory, *command):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{(port := free.getsockname()[1])}"
    program = Path(sys.executable).with_name(command[0])
    server = psutil.Popen([program, *command[1:], "--port", str(port)], cwd=directory)
    try:
        while server.poll() is None:
            with suppress(OSError), urllib.request.urlopen(f"{url}/health"):
                break
            time.sleep(0.3)
        yield url
    finally:
        for process in [*server.children(recursive=True), server]:
            with suppress(psutil.NoSuchProcess):
                process.kill()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_a_browser_finds_the_points_in_the_report_and_in_mlflow(swept, tmp_path):
    directory, newest, table, summaries = swept
    with sync_playwright() as playwright, serving(directory, "yoloslim", "ui") as url:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, fetched = browser.new_page(viewport={"width": 1400, "height": 900}), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto((newest / "report.html").as_uri())
        page.screenshot(path=tmp_path / "report.png", full_page=True)
        assert [url for url in fetched if not url.startswith("data:")] == [page.url]
        assert page.locator("script").count() == 0
        assert page.locator("#groups td:first-child").all_inner_texts()[:3] == NAMES
        assert page.evaluate("[...document.images].every(image => image.naturalWidth)")
        for ratio, fps in zip(table["prune.ratio"][:3], table["fps"], strict=False):
            expect(page.locator("#sweep tr", has_text=f"={ratio}")).to_contain_text(f"{fps:.0f}")

        page.route(lambda address: not address.startswith(url), lambda route: route.abort())
        page.goto(f"{url}/#/experiments/1/runs?searchFilter=tags.sweep='{newest.name}'")
        for summary in summaries:
            expect(page.get_by_text(summary["run_id"]).first).to_be_visible(timeout=60_000)
        page.screenshot(path=tmp_path / "mlflow.png")


def test_a_tracking_server_gets_the_run_and_its_files(swept, settings, tmp_path):
    store = ["--backend-store-uri", f"sqlite:///{tmp_path}/server.db", "--workers", "1"]
    with serving(tmp_path, "mlflow", "server", *store) as url:
        argv = ["yoloslim", "run", *settings, "prune.ratio=0.2"]
        uri = url.replace("://", "://me:hunter2@")
        completed = call(
            swept[0], *argv, library=ROOT / "src", codes=[0, 3], MLFLOW_TRACKING_URI=uri
        )
        assert url in completed.stdout and "hunter2" not in completed.stdout + completed.stderr
        client = MlflowClient(url)
        experiment = client.get_experiment_by_name("yoloslim").experiment_id
        [run] = client.search_runs([experiment], "metrics.fps > 0")
        files = {file.path for file in client.list_artifacts(run.info.run_id)}
    assert {"report.html", "ship", "plots", "provenance.json"} <= files
    assert list(tmp_path.glob("mlartifacts/**/ship/model.bin"))


class Store(SimpleHTTPRequestHandler):
    """DVC uploads to an HTTP remote with a chunked POST."""

    def do_POST(self):
        file = Path(self.translate_path(self.path))
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as content:
            while size := int(self.rfile.readline(), 16):
                content.write(self.rfile.read(size))
                self.rfile.readline()
        self.rfile.readline()
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


def test_a_remote_carries_the_bundle_to_another_clone(checkout, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Store, directory=tmp_path / "remote"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    call(tmp_path, "git", "clone", checkout, "clone")
    shutil.copy(checkout / "dvc.lock", tmp_path / "clone")
    url = f"http://127.0.0.1:{server.server_port}"
    for directory, verb in ((checkout, "push"), (tmp_path / "clone", "pull")):
        call(directory, "dvc", "remote", "add", "--local", "--default", "store", url)
        call(directory, "dvc", verb, "ship")
    server.shutdown()
    pushed_file, pulled_file = (
        directory / "models/ship/model.bin" for directory in (checkout, tmp_path / "clone")
    )
    assert pushed_file.read_bytes() == pulled_file.read_bytes()


@pytest.mark.parametrize("grid", ["industrial", "mobile"])
def test_a_grid_sweeps_its_recipe(grid, tmp_path, monkeypatch):
    configs = []
    monkeypatch.setattr(sweep, "run_pipeline", lambda config, _: configs.append(config))
    argv = ["yoloslim", "run", f"grid={grid}", "model=best.pt", f"workdir={tmp_path}"]
    monkeypatch.setattr(sys, "argv", argv)
    with pytest.raises(SystemExit, match="0"):
        cli.main()
    assert len(set(configs)) == 9 and {config.recipe for config in configs} == {grid}


def test_timings_wait_for_other_runs_and_the_cores_are_split(tmp_path, all_cores):
    script = (
        "import sys, pathlib\n"
        "from yoloslim.pipeline.resource_coordinator import ResourceCoordinator\n"
        "with ResourceCoordinator(pathlib.Path(sys.argv[1])) as own, own.lock_machine(False):\n"
        "    print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    timing = threading.Event()

    def take_timings(coordinator):
        with coordinator.lock_machine(is_exclusive=True):
            timing.set()

    with ResourceCoordinator(tmp_path) as coordinator:
        alone = coordinator.count_threads()
        with subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) as other:
            other.stdout.readline()
            assert coordinator.count_threads() == max(1, alone // 2)
            with coordinator.lock_machine(is_exclusive=False):
                pass
            threading.Thread(target=take_timings, args=[coordinator], daemon=True).start()
            assert not timing.wait(1)
            other.kill()
        assert timing.wait(30) and coordinator.count_threads() == alone
