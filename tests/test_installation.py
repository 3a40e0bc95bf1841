"""What pip installs for a user is what the tests run on, or says how to fix it."""

import sys
import tomllib
from importlib.metadata import version

import pytest
from commands import ROOT, call
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
LIBGL_ERROR = "libGL.so.1: cannot open shared object file: No such file or directory"


def test_pip_can_resolve_only_the_tested_ultralytics():
    requirements = {r.name: r.specifier for r in map(Requirement, PROJECT["dependencies"])}
    assert requirements["ultralytics"] == f"=={version('ultralytics')}"


def test_pip_accepts_only_the_tested_python():
    minor, accepted = sys.version_info.minor, SpecifierSet(PROJECT["requires-python"])
    assert list(accepted.filter(f"3.{minor + step}.0" for step in (-1, 0, 1))) == [f"3.{minor}.0"]


@pytest.mark.parametrize("arguments", [["run"], ["check"], ["predict", "photos"]])
def test_a_missing_libgl_gives_the_command_that_fixes_it(tmp_path, arguments):
    (tmp_path / "cv2.py").write_text(f"raise ImportError({LIBGL_ERROR!r})")
    stderr = call(tmp_path, "yoloslim", *arguments, library=tmp_path, codes=[1]).stderr
    assert LIBGL_ERROR in stderr and "Traceback" not in stderr
    assert "pip install --force-reinstall --no-deps opencv-python-headless" in stderr
    assert not (tmp_path / "yoloslim-work").exists()
