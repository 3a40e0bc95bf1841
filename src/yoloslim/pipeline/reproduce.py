"""`dvc repro` in the current directory, a stage at a time, so that runs can share a workdir."""

import logging
import os
import sys

from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.stage.cache import RunCacheNotFoundError

from yoloslim.common.environment import configure_process
from yoloslim.common.files import read_json
from yoloslim.common.parent_watchdog import exit_with_parent
from yoloslim.pipeline.dag import read_dag
from yoloslim.pipeline.failure import describe_full_disk, format_error
from yoloslim.pipeline.params import read_params
from yoloslim.pipeline.resource_coordinator import ResourceCoordinator
from yoloslim.pipeline.retiming import TIMED_STAGES
from yoloslim.results import layout
from yoloslim.results.records import THREADS_VARIABLE, RunRequest
from yoloslim.runtime.system import count_usable_cores


def reproduce_stages(repo: Repo, coordinator: ResourceCoordinator) -> None:
    config, request = read_params(), read_json(layout.RUN_REQUEST, RunRequest)
    for name, node in read_dag().items():
        # A run that needs the same work waits here, and then finds it in the cache.
        with coordinator.lock_stage(name, fingerprint := node.fingerprint(config)):
            is_exclusive = name in TIMED_STAGES and not (
                request.use_cache and _is_cached(repo, name)
            )
            with coordinator.lock_machine(is_exclusive):
                threads_file = (
                    layout.get_resume_directory(config.workdir, name, fingerprint) / layout.THREADS
                )
                resumed_threads = (
                    min(int(threads_file.read_text()), count_usable_cores())
                    if threads_file.exists()
                    else None
                )
                threads = request.threads.get(name) or config.hardware.threads or resumed_threads
                os.environ[THREADS_VARIABLE] = str(threads or coordinator.count_threads())
                repo.reproduce(name, single_item=True, force=not request.use_cache)


def _is_cached(repo: Repo, name: str) -> bool:
    stage = repo.stage.get_target(name)
    with repo.lock:
        stage.save_deps()
        try:
            repo.stage_cache.restore(stage, dry=True)
        except RunCacheNotFoundError:
            return False
    return True


def main() -> None:
    configure_process()
    exit_with_parent()
    logging.getLogger("dvc").setLevel(logging.ERROR)
    try:
        with ResourceCoordinator(read_params().workdir) as coordinator, Repo() as repo:
            reproduce_stages(repo, coordinator)
    except DvcException as error:
        message = f"{error}: {error.__cause__}" if error.__cause__ else str(error)
        sys.exit(describe_full_disk(error) or message)
    except Exception as error:
        sys.exit(format_error(error))
    except KeyboardInterrupt:
        sys.exit(1)


if __name__ == "__main__":
    main()
