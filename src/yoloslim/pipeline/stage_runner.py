"""The process around a stage function, which each script in `stages/` starts."""

import logging
import shutil
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import NoReturn

from yoloslim.common.environment import configure_process
from yoloslim.common.files import read_json, write_bytes, write_json
from yoloslim.common.parent_watchdog import exit_immediately, exit_with_parent
from yoloslim.pipeline.dag import locate_resume_directory, read_dag
from yoloslim.pipeline.failure import describe_full_disk, format_error, write_failure_cause
from yoloslim.pipeline.integrity import require_same_software
from yoloslim.pipeline.params import load_stage_config
from yoloslim.results import layout
from yoloslim.results.records import Run, StageRecord, StageResult
from yoloslim.runtime.errors import UserError, exit_on_user_error
from yoloslim.runtime.metrics.cpu_load import DISTURBED
from yoloslim.runtime.system import count_usable_cores
from yoloslim.stages.context import StageContext

logger = logging.getLogger(__name__)

UNTRACKED_STAGES = ("check", "track")
"""They always run, and MLflow cannot be told of their failures."""


def run_stage(name: str) -> NoReturn:
    """Run the function of the stage `name` as this process's only work. A failure exits with 1."""
    started = time.perf_counter()
    configure_process()
    exit_with_parent()
    identifier = name.replace("-", "_")
    if name in UNTRACKED_STAGES:
        module = import_module(f"yoloslim.pipeline.{identifier}_stage")
        _run_untracked(name, getattr(module, f"run_{identifier}"))
    else:
        module = import_module(f"yoloslim.stages.{identifier}")
        _run_cached(name, getattr(module, f"run_{identifier}"), started)
    exit_immediately()


def _run_untracked(name: str, body: Callable[[], None]) -> None:
    with exit_on_user_error():
        try:
            body()
        except Exception as error:
            write_failure_cause(name, error)
            raise


def _run_cached(name: str, body: Callable[[StageContext], StageResult], started: float) -> None:
    """Also write the stage's record, or log its failure to MLflow."""
    with exit_on_user_error():
        config, run = load_stage_config(), read_json(layout.RUN, Run)
        context = StageContext(name, config, run, locate_resume_directory(name, config, run))
    logger.info("== %s", name)
    threads = context.config.hardware.threads or count_usable_cores()
    try:
        write_bytes(context.resume_directory / layout.THREADS, str(threads).encode())
        result = _run_verified(context, body)
        seconds = round(time.perf_counter() - started, 2)
        record = StageRecord(
            **vars(result), run_id=context.run.run_id, seconds=seconds, threads=threads
        )
        write_json(layout.get_record_path(name), record)
    except Exception as error:
        _report_failure(context, error)
    if result.skipped:
        logger.info(f"Skipped, because {result.skipped}.")
    elif result.macs and result.map50_95 is not None:
        logger.info(
            f"{result.params:,} parameters, {result.macs / 1e9:.3f} GMAC, "
            f"val mAP50-95 {result.map50_95:.3f}"
        )
    for note in result.notes:
        logger.info(note)
    if result.is_disturbed:
        logger.info(DISTURBED)


def _run_verified(
    context: StageContext, body: Callable[[StageContext], StageResult]
) -> StageResult:
    """DVC hashes the dependencies after a stage ends, so they must be the same as at its start."""
    node = read_dag()[context.name]
    require_same_software(node)
    fingerprint = node.fingerprint(context.config)
    result = body(context)
    require_same_software(node)
    if node.fingerprint(context.config) != fingerprint:
        shutil.rmtree(context.resume_directory, ignore_errors=True)
        raise UserError(f"a dependency of {context.name} changed while it ran. Run again")
    return result


def _report_failure(context: StageContext, error: Exception) -> NoReturn:
    message = format_error(error)
    print(message, file=sys.stderr, flush=True)
    if not describe_full_disk(error):
        write_failure_cause(context.name, error)
        # The stage that logs a run never starts after a failure. MLflow is slow to import.
        from yoloslim.pipeline.tracking import log_failure

        log_failure(context.config, context.run, context.name, message)
    sys.exit(1)
