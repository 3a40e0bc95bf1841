"""`yoloslim check`, and the checks on the model."""

import os
import shutil
import socket
import sys
from dataclasses import replace
from pathlib import Path

import cv2
import datasets
import pytest
import torch
from commands import ROOT, call
from datasets import put, write
from mlflow import MlflowClient

from yoloslim.cli import main as cli
from yoloslim.pipeline.overrides import parse_setting
from yoloslim.pipeline.params import compose_config
from yoloslim.runtime.errors import UserError
from yoloslim.ultra.baseline import open_model

MODEL = ROOT / "tests/stored/format1/model.pt"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    def check(*settings):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["yoloslim", "check", *map(str, settings)])
        with pytest.raises(SystemExit) as exit_info:
            cli.main()
        return exit_info.value.code, capsys.readouterr().out

    return check


def find_check_output(directory, name):
    return next(directory.glob(f"yoloslim-work/checks/*/{name}"))


def test_good_data_gets_counts_sizes_and_a_sheet(check, tmp_path, demo_yaml, dataset):
    code, message = check(f"data={demo_yaml}", f"model={MODEL}")
    rust = [
        sum(b.label == 2 for s in split for b in s.boxes) for split in (dataset.train, dataset.test)
    ]
    [row] = [line for line in message.splitlines() if "2: rust" in line]
    assert row.replace("│", "").split()[2::2] == [str(count) for count in rust]
    assert code == 0 and "at the model's input, 160x160" in message and "used as it is" in message
    sheet = cv2.imread(find_check_output(tmp_path, "samples.jpg")).astype(int)
    assert (sheet[..., 0] - sheet[..., 2] > 90).sum() > 500  # a class's blue, which no plate has


def test_every_problem_is_reported_at_once(check, tmp_path):
    root = write(datasets.ultralytics, tmp_path / "data")
    put(root / "labels/train/é.txt", "0 5 5 9 9\n" * 30 + "9 .5 .5 .1 .1")
    put(root / "images/val/broken.jpg", "junk")
    shutil.copyfile(root / "images/val/b.png", root / "images/train/copy.png")
    code, message = check("data=data", f"model={MODEL}", "gates.background=gone")
    problems = find_check_output(tmp_path, "problems.txt").read_text()
    assert code == 1 and "Problems: 34" in message and "and 14 more" in message
    for cause in (
        "line 30: coordinates",
        "line 31: the class",
        "broken.jpg",
        "has classes",
        "gone",
    ):
        assert cause in problems
    assert "b.png in val is" in find_check_output(tmp_path, "shared-images.txt").read_text()


def test_a_trained_model_needs_images_that_it_has_not_seen(check, tmp_path, demo_yaml):
    put(tmp_path / "d.yaml", f"train: {demo_yaml.parent}/images/val\nnames: [rust, PIT, scratch]")
    code, message = check("data=d.yaml", f"model={MODEL}")
    assert code == 1 and "labelled images that it has not seen" in message
    for settings in ([f"model={MODEL}", "baseline.train=true"], ["model=yolo11n.yaml"]):
        code, message = check("data=d.yaml", *settings)
        assert code == 0 and "takes one from train" in message and "trained first" in message


class Payload:
    def __init__(self, directory):
        self.directory = directory

    def __reduce__(self):
        return os.mkdir, (str(self.directory),)


@pytest.mark.parametrize("is_zip", [True, False])
def test_opening_a_checkpoint_runs_none_of_its_code(tmp_path, config, is_zip):
    checkpoint = torch.load(MODEL, weights_only=False) | {"extra": Payload(tmp_path / "ran")}
    torch.save(checkpoint, tmp_path / "best.pt", _use_new_zipfile_serialization=is_zip)
    with pytest.raises(UserError, match="holds posix.mkdir" if is_zip else "not an Ultralytics"):
        open_model(str(tmp_path / "best.pt"), None, config.baseline)
    assert not (tmp_path / "ran").exists()


def test_a_model_yaml_runs_none_of_its_code(tmp_path, config):
    code = f"activation: __import__('os').mkdir('{tmp_path}/ran')\n"
    put(tmp_path / "net.yaml", code + (ROOT / "src/yoloslim/ultra/demo.yaml").read_text())
    with pytest.raises(UserError, match="unsupported activation"):
        open_model(str(tmp_path / "net.yaml"), ["a"], replace(config.baseline, imgsz=None))
    assert not (tmp_path / "ran").exists()


def test_a_layer_of_the_users_own_is_named_and_loads_once_trusted(tmp_path, demo_yaml):
    script = (
        "import torch\nclass Gate(torch.nn.SiLU): pass\nif __name__ == '__main__':\n"
        f"    saved = torch.load('{MODEL}', weights_only=False)\n"
        "    saved['model'].model[0].act = Gate()\n    torch.save(saved, 'best.pt')"
    )
    library = os.pathsep.join([str(ROOT / "src"), "."])
    call(tmp_path, sys.executable, put(tmp_path / "mine.py", script), library=library)
    argv = ["yoloslim", "check", f"data={demo_yaml}", "model=best.pt"]
    assert "holds __main__.Gate" in call(tmp_path, *argv, library=library, codes=[1]).stdout
    assert "No problems" in call(tmp_path, *argv, "trusted=[mine.Gate]", library=library).stdout


@pytest.mark.parametrize(
    ("setting", "suggestion"),
    [
        ("prune.ratoi=0.5", "prune.ratio"),
        ("max_drop=2", "goal.max_drop"),
        ("modle=best.pt", "model"),
        ("target=openvinno", "openvino"),
        ("qat.calibrator=entropie", "entropy"),
        ("+goal.maxdrop=1", "goal.max_drop"),
    ],
)
def test_a_misspelt_setting_gets_the_nearest_one(check, setting, suggestion):
    assert f"Did you mean {suggestion}?" in check(setting)[0]


@pytest.mark.parametrize("name", ["a b,c=d", "données [検] (1)", "it's ${x} 50%", "C:\\data\\set"])
def test_unusual_paths_and_names_pass_through_hydra(name):
    settings = [f"{key}={name}" for key in ("data", "workdir", "device.records")]
    settings += ["prepare.merge=[été 1.zip, b=c]", "prepare.classes=no entrée"]
    config = compose_config(
        ROOT / "conf", [parse_setting(setting, sweep=False) for setting in settings]
    )
    assert (config.data, config.workdir, config.device.records) == (name, Path(name), Path(name))
    assert config.prepare.merge == (Path("été 1.zip"), Path("b=c"))
    assert config.prepare.classes == ("no entrée",)


@pytest.mark.parametrize("words", [["--help"], ["run", "--help"], ["check", "--help"]])
def test_help_imports_nothing_slow(tmp_path, words):
    process = call(tmp_path, "yoloslim", *words, library=ROOT / "src", PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
    assert "usage: yoloslim" in process.stdout and "argparse" in imported
    assert not imported & {"numpy", "pydantic", "torch", "cv2", "dvc", "mlflow"}


def test_a_val_that_is_part_of_train_is_refused_for_a_trained_model(check, tmp_path, demo_yaml):
    images = sorted((demo_yaml.parent / "images/val").iterdir())
    put(tmp_path / "train.txt", "\n".join(map(str, images[:25])))
    put(tmp_path / "val.txt", "\n".join(map(str, images[5:25])))
    put(tmp_path / "d.yaml", "train: train.txt\nval: val.txt\nnames: [scratch, pit, rust]")
    for deduplicate in ("false", "true"):
        code, output = check("data=d.yaml", f"model={MODEL}", f"prepare.deduplicate={deduplicate}")
        assert code == 1 and "only copies of train images" in output


@pytest.mark.parametrize("names", [["item"], ["scratch", "pit", "rust"]])
def test_a_single_cls_model_takes_its_own_data(check, tmp_path, demo_yaml, config, names):
    classes = ["scratch", "pit", "rust"][: len(names)]
    detector = open_model(str(MODEL), classes, config.baseline).network.detector
    detector.names = dict(enumerate(names))
    torch.save(
        {"model": detector, "train_args": {"single_cls": True, "imgsz": 160}}, tmp_path / "best.pt"
    )
    code, output = check(f"data={demo_yaml}", "model=best.pt")
    assert code == 0 and "0: item" in output and "1: pit" not in output and "used as it" in output
    network = open_model(str(tmp_path / "best.pt"), ["item"], config.baseline).network
    assert torch.equal(network.head.cv3[0][-1].weight, detector.model[-1].cv3[0][-1].weight[:1])
    assert "1: pit" in check(f"data={demo_yaml}", "model=best.pt", "baseline.train=true")[1]


def test_an_unreachable_mlflow_server_is_found_and_its_password_is_not_shown(check, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://me:hunter2@{address}")
        code, output = check("data=gone")
    assert code == 1 and f"MLFLOW_TRACKING_URI=http://{address} cannot be used" in output
    assert "hunter2" not in output


def test_a_missing_artifact_client_is_found(check, tmp_path, monkeypatch):
    uri = f"sqlite:///{tmp_path}/store.db"
    MlflowClient(uri).create_experiment("yoloslim", "s3://bucket/runs")
    for name in ("boto3", "botocore"):
        put(tmp_path / f"modules/{name}.py", "raise ModuleNotFoundError('No module named boto3')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "modules"))
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    assert "cannot be used: No module named boto3" in check("data=gone")[1]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("prune.strides=[4]", "the model's levels are"),
        ("prune.exempt=[model.99]", "prune.exempt: no layer"),
        ("prune.remove=[model.0]", "prune.remove"),
        ("qat.float_layers=[modle.0]", "qat.float_layers: no layer"),
        ("hardware.device=cuda:63", "no GPU cuda:63"),
    ],
)
def test_a_setting_that_would_stop_a_late_stage_is_found(check, demo_yaml, setting, message):
    code, output = check(f"data={demo_yaml}", f"model={MODEL}", setting)
    assert code == 1 and message in output
