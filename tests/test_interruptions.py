"""Runs that are killed, cut off, short of disk, or given an edited label."""

import os
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from commands import ROOT, call, fresh, summary_in

from yoloslim.common.files import sha256, write_atomically
from yoloslim.pipeline.dag import read_dag

ISOLATED = ["unshare", "--map-root-user", "--net", "--mount"]
CAN_ISOLATE = shutil.which("unshare") and not subprocess.run([*ISOLATED, "true"]).returncode
needs_namespaces = pytest.mark.skipif(not CAN_ISOLATE, reason="needs Linux namespaces")


@pytest.fixture(scope="module")
def given(demo, tmp_path_factory):
    """A model, and few enough images for a quick run."""
    directory = tmp_path_factory.mktemp("given")
    shutil.copytree(demo / "data/prepared/demo", directory / "data")
    for file in directory.glob("data/*/*/*"):
        if int(file.stem) >= 24:
            file.unlink()
    shutil.copyfile(demo / "models/baseline-train/model.pt", directory / "best.pt")
    shutil.copyfile(demo / "reports/latency-table.json", directory / "table.json")
    return directory


def command(given, workdir):
    """The search, and every stage that trains."""
    return [
        *("yoloslim", "run", f"model={given}/best.pt", f"data={given}/data", f"workdir={workdir}"),
        *(
            f"device.table={given}/table.json",
            "baseline.train=true",
            "effort=0.004",
            "qat.schedule.steps=1000",
        ),
        *("ghost.enabled=true", "qat.tolerance=null", "search.ladder=[0.4,0.6]", "search.trials=1"),
        *("search.attempts=1", "sensitivity.rates=[]", "sensitivity.trial_images=8"),
        *("sensitivity.images=16", "prune.remove=[]", "gates.seconds=0", "benchmark.rounds=1"),
        *("export.check_images=2", "hardware.save_seconds=0"),
    ]


def checksums(directory):
    return {path: sha256(path) for path in directory.rglob("*") if path.is_file()}


def results(run):
    weights = {name: stage["weights"] for name, stage in summary_in(run)["stages"].items()}
    return weights, sha256(run / "models/export/int8/model.bin")


@pytest.fixture(scope="module")
def undisturbed(given, tmp_path_factory):
    """With no network, read-only inputs and a separate home directory, where the system allows."""
    directory = tmp_path_factory.mktemp("undisturbed")
    settings = directory / "home/.config/Ultralytics/settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"mine": true}')
    before = checksums(given) | checksums(settings.parent)
    script = 'mount --bind "$0" "$0" && mount -o remount,ro,bind "$0" && exec "$@"'
    prefix = [*ISOLATED, "sh", "-c", script, given] if CAN_ISOLATE else []
    argv = [*prefix, *command(given, directory / "wörk, 50% v=1?")]
    call(directory, *argv, library=ROOT / "src", codes=[0, 3], HOME=str(directory / "home"))
    return (
        directory / "wörk, 50% v=1?/latest",
        before,
        checksums(given) | checksums(settings.parent),
    )


def test_a_run_leaves_its_inputs_and_ultralytics_settings_alone(undisturbed):
    run, before, after = undisturbed
    assert before == after
    assert (run.parent / "mlflow.db").exists() and not list(run.parent.glob("resume/*"))


def test_a_run_killed_in_every_stage_ends_with_the_same_model(given, undisturbed, tmp_path):
    argv = command(given, tmp_path)
    argv[0] = Path(sys.executable).with_name("yoloslim")
    environment, log = {**os.environ, "PYTHONPATH": str(ROOT / "src")}, tmp_path / "log"
    for number, stage in enumerate(read_dag(ROOT / "dvc.yaml")):
        with log.open("a") as file:
            run = psutil.Popen(argv, env=environment, stdout=file)
        while not is_at_work(run, stage, tmp_path):
            assert run.poll() is None, stage
            time.sleep(0.02)
        family = [run, *run.children(recursive=True)]
        for process in family if number % 2 else [run]:  # alone, it must take the others with it
            with suppress(psutil.NoSuchProcess):
                process.kill()
        run.wait()
        deadline = time.monotonic() + 30
        while any(map(is_alive, family)):
            assert time.monotonic() < deadline, stage
            time.sleep(0.1)
    call(tmp_path, *argv, library=ROOT / "src", codes=[0, 3])
    assert log.read_text().count("Resuming at step") >= 2
    assert results(tmp_path / "latest") == results(undisturbed[0])


def is_at_work(run, stage, workdir):
    """A stage that trains has saved its first step."""
    if stage in ("baseline-train", "distill", "ghostify-train", "qat"):
        return any(workdir.glob(f"resume/{stage}-*/job*.pt"))
    if stage not in ("check", "track"):
        return any(workdir.glob(f"resume/{stage}-*"))
    with suppress(psutil.Error):
        return any(f"stages/{stage}.py" in child.cmdline() for child in run.children(True))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_one_digit_in_a_label_reruns_what_depends_on_it(given, undisturbed):
    label, latest = given / "data/labels/train/003.txt", undisturbed[0]
    first, text = latest.resolve(), label.read_text()
    bundle = checksums(first / "models/ship")
    label.write_text(f"{(int(text[0]) + 1) % 3}{text[1:]}")
    try:
        call(given, *command(given, latest.parent), library=ROOT / "src", codes=[0, 3])
    finally:
        label.write_text(text)
    summary = summary_in(latest)
    assert set(summary["stages"]) - fresh(summary) == {"latency-table"}
    assert checksums(first / "models/ship") == bundle


@needs_namespaces
def test_a_full_disk_is_named_and_the_run_then_goes_on(given, tmp_path):
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as archive:
        for file in given.glob("data/**/*.*"):
            archive.write(file, file.relative_to(given))
    (disk := tmp_path / "disk").mkdir()
    # The disk has room for one checkpoint and not two. A bad setting then stops the run at `prune`.
    script = """
        mount -t tmpfs -o size=25m none "$0" && "$@"
        mount -o remount,size=500m "$0" && "$@" 'prune.exempt=[nothing]'
    """
    argv = [
        *ISOLATED,
        "sh",
        "-c",
        script,
        disk,
        *command(given, disk),
        f"data={tmp_path}/data.zip",
    ]
    completed = call(tmp_path, *argv, library=ROOT / "src", codes=[1])
    assert (
        completed.stderr.count("is full. Free some space") == 1
        and "Traceback" not in completed.stderr
    )
    assert completed.stdout.count("== prepare") == 1 and "Resuming at step 1 " in completed.stdout
    assert "no layer is named nothing" in completed.stderr


def test_a_write_that_fails_leaves_the_last_good_file(tmp_path):
    (file := tmp_path / "state").write_text("good")
    with pytest.raises(OSError, match="No space"), write_atomically(file) as partial:
        partial.write_text("half")
        Path("/dev/full").write_text("rest")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["good"]
