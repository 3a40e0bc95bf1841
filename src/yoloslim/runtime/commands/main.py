"""The commands of `python detect.py`."""

from __future__ import annotations

import argparse
import json
import shutil
import signal
import sys
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Iterable, Iterator, Sequence

from yoloslim.runtime.acceptance.device_record import DeviceRecord, compute_fingerprint
from yoloslim.runtime.acceptance.gates import Limits, Soak
from yoloslim.runtime.acceptance.measurement import MeasurementRequest, measure_bundle, measure_map
from yoloslim.runtime.acceptance.soak import Reading
from yoloslim.runtime.commands.options import add_predict_options, parse_count
from yoloslim.runtime.commands.predict import predict
from yoloslim.runtime.commands.saving import create_json, find_unused_path
from yoloslim.runtime.detect import SQUARE, Detector, FrameDetector, read_manifest, verify_checksums
from yoloslim.runtime.errors import UserError, exit_on_user_error
from yoloslim.runtime.inputs.images import list_images
from yoloslim.runtime.inputs.labels import read_labelled
from yoloslim.runtime.system import describe_machine, require_runtime
from yoloslim.runtime.tensorrt.engine_cache import EngineCache

GATE_FAILED = 3
VERDICT_WARNINGS = {"not_met": "missed its goal", "inconclusive": "is not proved to keep its goal"}
LABELLED_HELP = "images with YOLO labels, whose classes are numbered as in manifest.json"


def main(bundle: Path, argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python detect.py")
    commands = parser.add_subparsers(dest="command", required=True)
    add_predict_options(commands.add_parser("predict", help="draw boxes, and save them as JSON"))
    _add_check_options(commands.add_parser("check", help="time, score and run the gates"))
    build = commands.add_parser("build", help="build the TensorRT engine, and choose its precision")
    build.add_argument("--labelled", type=Path, metavar="DIR", help=LABELLED_HELP)
    build.add_argument("--out", type=Path, metavar="FILE", help="also copy the engine here")
    arguments = parser.parse_args(argv)
    command = {"predict": run_predict, "check": _run_check, "build": _run_build}[arguments.command]
    with exit_on_user_error(ValueError, ImportError):
        return command(bundle, arguments)


def run_predict(bundle: Path, arguments: argparse.Namespace) -> int:
    detector = Detector(bundle, arguments.conf, arguments.iou, arguments.threads)
    if warning := VERDICT_WARNINGS.get(detector.manifest.get("verdict", "")):
        run_id = detector.manifest["run_id"]
        print(f"warning: this bundle {warning}. See the report of {run_id}.", file=sys.stderr)
    print(predict(detector, arguments.source, arguments.out, arguments.frames))
    return 0


def _add_check_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--images", type=Path, metavar="DIR", help="to time on; default: those given below")
    add("--labelled", type=Path, metavar="DIR", help=LABELLED_HELP)
    add("--background", type=Path, metavar="DIR", help="images with no objects")
    add(
        "--seconds",
        type=_parse_seconds,
        help="of the soak test; default: the gate's minimum",
    )
    add("--ambient", type=float, metavar="CELSIUS", help="the ambient air temperature")
    add("--compare", type=Path, metavar="RECORD", help="the other run for the heat gate")
    add("--limit", action="append", default=[], metavar="NAME=VALUE", help="see manifest.json")
    add("--threads", type=parse_count, help="default: all cores")
    add("--out", type=Path, metavar="FILE", help="default: ./record.json, numbered if that exists")


def _run_check(bundle: Path, arguments: argparse.Namespace) -> int:
    manifest = read_manifest(bundle)
    require_runtime(manifest["runtime"])
    limits = _parse_limits(manifest["gates"], arguments.limit)
    labelled = read_labelled(arguments.labelled, manifest["classes"]) if arguments.labelled else {}
    background = list_images(arguments.background) if arguments.background else []
    frames = list_images(arguments.images) if arguments.images else list(labelled) or background
    if not frames:
        raise UserError("name some images, with --images, --labelled or --background")
    machine = describe_machine(manifest["runtime"], arguments.threads)
    identity = json.loads(json.dumps([compute_fingerprint(manifest), asdict(machine)]))
    others = [_read_soak(arguments.compare, identity)] if arguments.compare else []
    seconds = limits.sustained_seconds if arguments.seconds is None else arguments.seconds
    request = MeasurementRequest(
        frames, labelled, background, seconds, arguments.threads, arguments.ambient
    )

    out = arguments.out or find_unused_path("record.json")
    _interrupt_on_signals()
    with create_json(out) as result:
        print(f"Checking on {machine}.\nThe soak takes {seconds:g} s; Ctrl-C cuts it short.")
        record = measure_bundle(bundle, request, limits, _print_readings)
        record = replace(record, gates=record.check_gates(limits, others))
        result.update(asdict(record))
    print(*_describe_record(record), *record.gates, f"Saved {out.absolute()}", sep="\n")
    return GATE_FAILED * any(gate.status == "fail" for gate in record.gates)


def _run_build(bundle: Path, arguments: argparse.Namespace) -> int:
    manifest = read_manifest(bundle)
    if manifest["runtime"] != "tensorrt":
        raise UserError(f"this bundle is for {manifest['runtime']}, which needs no build")
    require_runtime("tensorrt")
    labelled = arguments.labelled and read_labelled(arguments.labelled, manifest["classes"])

    def build_engine(directory: Path, model_manifest: dict[str, Any]) -> tuple[str, Path]:
        verify_checksums(directory, model_manifest)
        engines = EngineCache(directory, model_manifest)
        if labelled:
            engines.decide(
                lambda runner: measure_map(FrameDetector(runner, 0, 0), labelled).map50_95
            )
        precision = engines.chosen()
        engines.open(precision)
        return precision, engines.file(precision)

    precision, file = build_engine(bundle, manifest)
    if SQUARE in manifest:
        build_engine(bundle / SQUARE, {**manifest, **manifest[SQUARE]})
    print(precision, shutil.copyfile(file, arguments.out) if arguments.out else file)
    return 0


def _parse_limits(stored: dict[str, float], changes: Sequence[str]) -> Limits:
    overrides = {name: value for name, _, value in (change.partition("=") for change in changes)}
    if unknown := set(overrides) - set(stored):
        raise UserError(f"--limit: {unknown.pop()} is not one of {', '.join(stored)}")
    return Limits(**{name: float(overrides.get(name, value)) for name, value in stored.items()})


def _read_soak(path: Path, identity: list[object]) -> Soak:
    try:
        other = json.loads(path.read_bytes())
        soak = Soak(other["soak"]["ambient_c"], [Reading(**r) for r in other["soak"]["readings"]])
        if [other["model"], other["machine"]] != identity:
            raise UserError(f"{path} is of another model, machine or number of threads")
    except (KeyError, TypeError, ValueError):
        raise UserError(f"{path} is not a record from `detect.py check`") from None
    return soak


def _interrupt_on_signals() -> None:
    """Treat SIGTERM and SIGHUP as Ctrl-C, so that the readings are saved."""
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) == signal.SIG_DFL:  # nohup's SIG_IGN is preserved
            signal.signal(number, signal.default_int_handler)


def _print_readings(readings: Iterable[Reading]) -> Iterator[Reading]:
    with suppress(KeyboardInterrupt):
        for reading in readings:
            yield reading
            hottest = f", {max(reading.celsius.values()):.0f} C" if reading.celsius else ""
            print(f"{reading.seconds:5.0f} s: {reading.fps:.1f} FPS{hottest}", flush=True)


def _describe_record(record: DeviceRecord) -> Iterator[str]:
    if timing := record.timing:
        yield f"{record.precision}: {timing.fps:.1f} FPS. In ms, p50 / p95 / p99:"
        for part in ("total", "pre", "network", "post"):
            ms = getattr(timing, part)
            yield f"  {part:8}{ms.p50:.2f} / {ms.p95:.2f} / {ms.p99:.2f}"
    if record.start and record.start.peak_mb:
        yield f"Peak memory: {record.start.peak_mb:.0f} MB"
    if record.accuracy:
        yield f"mAP50 {record.accuracy.map50:.3f}, mAP50-95 {record.accuracy.map50_95:.3f}"


def _parse_seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdigit():
        raise argparse.ArgumentTypeError(f"expected seconds, such as 600, not {text!r}")
    return float(text)
