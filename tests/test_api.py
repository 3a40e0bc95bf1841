"""The Python API, apart from a whole run, which test_short_run.py has."""

import sys
from pathlib import Path

import numpy as np
import pytest
from commands import ROOT, call

import yoloslim
from yoloslim import api

LOAD_GHOST_CHECKPOINT = """
import os, sys
from ultralytics import YOLO
from ultralytics.nn import tasks

YOLO("yolo11n.yaml")  # the first model sets a variable of Ultralytics' own
before = dict(os.environ), tasks.SAFE_LOAD
model = YOLO(sys.argv[1])
assert any(type(module).__module__ == "yoloslim.ultra.ghost" for module in model.modules())
assert (dict(os.environ), tasks.SAFE_LOAD) == before
"""


def test_python_values_reach_the_settings_unchanged(monkeypatch):
    def raise_config(config, _request):
        raise LookupError(config)

    monkeypatch.setattr(api, "run_pipeline", raise_config)
    overrides = {
        "goal.max_drop": np.float32(0.5),
        "distill.schedule.lr": 1e-5,
        "goal.latency_ms": None,
        "qat.enabled": False,
        "prune.shape": (384, 640),
        "prepare.classes": ["null", "it's, [a] ${b}", "é"],
    }
    with pytest.raises(LookupError) as stop:
        yoloslim.compress(Path("a, b=c/best.pt"), "C:\\data\\", "ncnn", overrides)
    [config] = stop.value.args
    assert (config.model, config.data) == ("a, b=c/best.pt", "C:\\data\\")
    assert (config.recipe, config.target.align, config.qat.enabled) == ("auto", 8, False)
    assert (config.goal.max_drop, config.distill.schedule.lr) == (0.5, 1e-5)
    assert config.prune.shape == (384, 640)
    assert list(config.prepare.classes) == overrides["prepare.classes"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"overrides": {"goal.max_drp": 1}}, "Did you mean goal.max_drop"),
        ({"overrides": {"goal.max_drop": -1}}, "goal.max_drop=-1"),
        ({"overrides": {"goal": {"max_drop": 1}}}, "dotted key"),
        ({"target": "openvinno"}, "Did you mean openvino"),
        ({"model": "gone.pt", "data": "d.yaml"}, "there is no file"),
        ({"model": "a.pt", "overrides": {"model": "b.pt"}}, "both as an argument and in overrides"),
    ],
)
def test_bad_arguments_raise_before_any_work(tmp_path, arguments, message):
    with pytest.raises(yoloslim.UserError, match=message):
        yoloslim.compress(workdir=tmp_path / "work", **arguments)
    assert not (tmp_path / "work").exists()


def test_a_failed_stage_raises_with_its_cause(tmp_path):
    with pytest.raises(yoloslim.UserError, match=r"failed in check: data: .*gone\.yaml does not"):
        yoloslim.compress(ROOT / "tests/stored/format1/model.pt", "gone.yaml", workdir=tmp_path)
    assert yoloslim.list_runs(tmp_path).empty
    with pytest.raises(yoloslim.UserError, match="does not exist"):
        yoloslim.list_runs(tmp_path / "gone")


def test_loading_a_ghost_checkpoint_changes_no_global(tmp_path):
    command = sys.executable, "-c", LOAD_GHOST_CHECKPOINT, ROOT / "tests/stored/format1/model.pt"
    call(tmp_path, "env", "-u", "DVC_NO_ANALYTICS", *command, library=ROOT / "src")
