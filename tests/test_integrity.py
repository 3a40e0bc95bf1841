"""Inputs that change during a run stop the stage, so that nothing wrong is cached."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from commands import ROOT

from yoloslim.common.files import write_json
from yoloslim.common.versions import get_versions
from yoloslim.pipeline import stage_runner
from yoloslim.results import layout
from yoloslim.results.records import Run, StageResult
from yoloslim.runtime.errors import UserError
from yoloslim.stages.context import StageContext


def test_an_edited_image_is_refused_and_a_restored_one_is_read(dataset, tmp_path):
    first, second = dataset.val[:2]
    sample = replace(first, image=shutil.copyfile(second.image, tmp_path / "a.jpg"))
    with pytest.raises(UserError, match="changed during the run"):
        sample.read()
    shutil.copyfile(first.image, sample.image)
    assert (sample.read() == first.read()).all()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda: write_json(layout.VERSIONS, get_versions() | {"torch": "1"}), "version of torch"),
        (lambda: Path("src/yoloslim/config.py").write_text(""), "config.py differs"),
        (lambda: write_json(layout.DATASET_INDEX, []), "a dependency of prepare changed"),
    ],
)
def test_a_change_during_a_stage_fails_it(config, tmp_path, monkeypatch, change, message):
    monkeypatch.chdir(tmp_path)
    shutil.copyfile(ROOT / layout.DAG, layout.DAG)
    shutil.copytree(ROOT / "src", "src", ignore=shutil.ignore_patterns("__pycache__"))
    write_json(layout.VERSIONS, get_versions())
    stage = StageContext("prepare", config, Run("id", 0), tmp_path / "resume")
    assert stage_runner._run_verified(stage, lambda _: StageResult()) == StageResult()
    with pytest.raises(UserError, match=message):
        stage_runner._run_verified(stage, lambda _: change())
