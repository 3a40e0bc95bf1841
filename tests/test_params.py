import re
import shlex
import sys
from pathlib import Path

import pytest
import yaml

from yoloslim.cli import main as cli
from yoloslim.pipeline.params import read_params, regenerate_params, require_current_params
from yoloslim.runtime.errors import UserError


@pytest.fixture(autouse=True)
def _in_a_checkout(copy_checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(copy_checkout(tmp_path))
    regenerate_params([])


@pytest.fixture
def command(monkeypatch):
    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["yoloslim", *arguments])
        try:
            cli.main()
        except SystemExit as stop:
            if stop.code:
                raise

    return command


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new, 1))


def checked():
    require_current_params(config := read_params())
    return config


def test_the_committed_params_are_conf_resolved():
    committed = Path(__file__).parents[1] / "params.yaml"
    assert committed.read_text() == Path("params.yaml").read_text(), "run `make params`"


def test_an_edit_to_params_takes_effect():
    edit("params.yaml", "effort: 1.0", "effort: 1e-1")
    assert checked().effort == 0.1


def test_an_edit_to_conf_stops_and_names_the_command(command):
    edit("conf/config.yaml", "seed: 0", "seed: 7")
    with pytest.raises(UserError, match="`make params`"):
        checked()
    command("params")
    assert checked().seed == 7


@pytest.mark.parametrize(
    ("old", "new"),
    [("model: demo", "model: /my models/a=1,b.pt"), ("recipe: demo", "recipe: auto")],
)
def test_an_edit_that_needs_another_recipe_names_a_command_that_keeps_it(command, old, new):
    command("params", "seed=3")
    edit("params.yaml", old, new)
    expected = read_params().model
    with pytest.raises(UserError) as stop:
        checked()
    command(*shlex.split(re.search("`yoloslim (.*)`", str(stop.value))[1]))
    config = checked()
    assert (config.model, config.recipe, config.seed, config.ghost.enabled) == (
        expected,
        "auto",
        3,
        False,
    )


def test_an_edit_to_the_target_brings_in_its_values(command):
    edit("params.yaml", "name: openvino", "name: tensorrt")
    with pytest.raises(UserError, match="`yoloslim params target=tensorrt`"):
        checked()
    command("params", "target=tensorrt")
    assert checked().export.fp16


def test_params_composed_by_dvc_are_watched_from_then_on():
    values = yaml.safe_load(Path("params.yaml").read_text())
    del values["source"]
    Path("params.yaml").write_text(yaml.safe_dump({**values, "seed": 5}))
    assert checked().seed == checked().seed == 5
    edit("conf/config.yaml", "max_drop: 1.0", "max_drop: 2.0")
    with pytest.raises(UserError, match="conf/ has changed"):
        checked()


def test_the_fix_after_an_experiment_keeps_its_model(command):
    command("params", "model=/a, b/best.pt", "data=/d.yaml")
    Path("params.yaml").write_text(Path("params.yaml").read_text().partition("source:")[0])
    checked()
    edit("conf/config.yaml", "seed: 0", "seed: 7")
    with pytest.raises(UserError) as stop:
        checked()
    command(*shlex.split(re.search("`yoloslim (.*)`", str(stop.value))[1]))
    assert (checked().model, checked().data, checked().seed) == ("/a, b/best.pt", "/d.yaml", 7)


@pytest.mark.parametrize("words", [["++model=best.pt"], ["model=best.pt", "grid=null"]])
def test_a_users_model_gets_auto_however_it_is_typed(command, words):
    command("params", *words)
    assert checked().recipe == "auto"


def test_a_users_model_gets_auto_unless_they_choose(command):
    edit("conf/config.yaml", "model: demo", "model: best.pt")
    command("params")
    assert checked().recipe == "auto"
    command("params", "recipe=demo")
    assert checked().recipe == "demo"


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["prune.ratoi=0.5"], "prune.ratoi"),
        (["+prune.ratoi=0.5"], "unknown key prune.ratoi"),
        (["prune.ratio=1.5"], "prune.ratio=1.5"),
        (["effort=nan"], "effort=nan"),
        (["goal.max_drop=much"], "goal.max_drop='much'"),
        (["target=abacus"], "abacus"),
        (["recipe=null"], "recipe"),
        (["model=gone.pt", "data=demo"], "gone.pt"),
        (["model=yolo11n.yaml", "data=gone.yaml"], "gone.yaml does not exist"),
        (["model=~nobody-here/best.pt", "data=demo"], "~nobody-here/best.pt"),
        (["data=conf"], "name your model"),
        (["model=yolo_best.pt"], "yolo_best.pt"),
        (["device.table=gone.json"], "gone.json"),
        (["teaching.teacher=gone.pt"], "teaching.teacher: there is no"),
        (["prepare.merge=[gone.yaml]"], "gone.yaml does not exist"),
        (["workdir="], "workdir= needs a path"),
        (["best.pt"], "KEY=VALUE"),
    ],
)
def test_a_bad_setting_stops_a_run_and_is_named(command, capfd, arguments, named):
    with pytest.raises(SystemExit) as stop:
        command("run", *arguments)
    message = f"{stop.value.code}{capfd.readouterr().err}"
    assert stop.value.code not in (0, 3)
    assert named in message and "Traceback" not in message
    assert not list(Path().glob("yoloslim-work/runs/*/models"))
