"""The `yoloslim` command. It imports only what the subcommand needs, so that help is fast."""

import argparse
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from yoloslim.cli.opencv import require_opencv
from yoloslim.common.environment import configure_process
from yoloslim.results import layout
from yoloslim.runtime.commands.options import add_predict_options
from yoloslim.runtime.errors import exit_on_user_error, expand_user

INTERRUPTED = 130
LATEST_BUNDLE = Path("yoloslim-work/latest") / layout.SHIP


def main() -> NoReturn:
    configure_process()
    parser = _build_parser()
    argv = sys.argv[1:]
    if argv[:1] == ["predict"]:
        arguments = parser.parse_args([_convert_to_option(argument) for argument in argv])
        with exit_on_user_error(ValueError, ImportError):
            require_opencv()
            from yoloslim.runtime.commands.main import run_predict

            sys.exit(run_predict(expand_user(arguments.bundle), arguments))
    # Settings and options may come in any order, which argparse's positionals do not allow.
    arguments, settings = parser.parse_known_args(argv)
    if arguments.command == "run" and arguments.help and not settings:
        from yoloslim.pipeline.hydra_launcher import show_help

        with exit_on_user_error():
            show_help([])
        sys.exit(0)
    try:
        with exit_on_user_error():
            require_opencv()
            from yoloslim.cli.commands import dispatch_command

            code = dispatch_command(arguments, settings)
    except KeyboardInterrupt:
        code = INTERRUPTED
    sys.exit(code)


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="yoloslim",
        description="Make an Ultralytics YOLO detector fast, within an accuracy budget.",
        epilog="example: yoloslim run model=best.pt data=data.yaml target=openvino goal.max_drop=1",
    )
    parser.add_argument("--version", action="version", version=version("yoloslim"))
    commands = parser.add_subparsers(dest="command", required=True)
    run = commands.add_parser("run", help="run the pipeline; --help lists the keys", add_help=False)
    run.add_argument("-h", "--help", action="store_true")
    run.add_argument("-m", "--multirun", action="store_true")
    commands.add_parser(
        "check",
        help="report every problem in the data and the model, and draw sample images",
        usage="yoloslim check data=PATH [model=FILE] [KEY=VALUE ...]",
    )
    commands.add_parser(
        "params",
        help="in a checkout, rewrite params.yaml from conf/",
        usage="yoloslim params [KEY=VALUE ...]",
    )
    commands.add_parser(
        "probe",
        help="write a kit that times layers on the device",
        usage="yoloslim probe model=FILE target=NAME [KEY=VALUE ...]",
    )
    predict = commands.add_parser("predict", help="run a bundle, and save drawn boxes and JSON")
    add_predict_options(predict)
    predict.add_argument("--bundle", type=Path, default=LATEST_BUNDLE, help="default: %(default)s")
    replay = commands.add_parser(
        "replay",
        help="rebuild a run, and say what matched",
        usage="yoloslim replay RUN_ID [--no-cache] [workdir=DIRECTORY]",
    )
    replay.add_argument("run", help="a run's id, or the path of its provenance.json")
    replay.add_argument("--no-cache", action="store_true", help="run every stage again")
    ui = commands.add_parser(
        "ui",
        help="open MLflow's UI on the runs",
        usage="yoloslim ui [--port PORT] [workdir=DIRECTORY]",
    )
    ui.add_argument("--port", type=int, default=5000)
    return parser


def _convert_to_option(argument: str) -> str:
    """`predict` also takes its options as KEY=VALUE, like the other commands."""
    key, equals, value = argument.partition("=")
    if not equals or Path(argument).exists() or not key.isalpha():
        return argument
    return value if key == "source" else f"--{argument}"
