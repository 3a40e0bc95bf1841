"""Pass a command line to Hydra."""

import argparse
import sys
from collections.abc import Callable, Sequence

import hydra
from omegaconf import DictConfig

from yoloslim.pipeline.installation import CONF


def launch_hydra(argv: Sequence[str], job: Callable[[DictConfig], None]) -> None:
    @hydra.main(config_path=str(CONF), config_name="config", version_base="1.3")
    def main(composed: DictConfig) -> None:
        job(composed)

    # Hydra 1.3 gives argparse a help text that is no string, which this check refuses.
    argparse.ArgumentParser._check_help = lambda *_: None  # type: ignore[attr-defined]
    sys.argv = ["yoloslim run", *argv]
    main()


def show_help(overrides: Sequence[str]) -> None:
    launch_hydra(["--help", *overrides], print)
