"""Where the installed pipeline's own files are."""

from pathlib import Path

from yoloslim.results import layout

PACKAGE = Path(__file__).parents[1]
PROJECT = PACKAGE / "project" if (PACKAGE / "project").is_dir() else PACKAGE.parents[1]
"""Holds dvc.yaml, conf/ and stages/: inside a wheel's package, or the root of a checkout."""
CONF = PROJECT / layout.CONF
