"""Check the settings, identify the inputs and the machine, and start a run."""

import time

from yoloslim.common.affinity import require_threads
from yoloslim.common.files import read_json, write_json
from yoloslim.common.versions import TRAINING_LIBRARIES, get_versions
from yoloslim.pipeline.inputs import (
    SIZE_KEYS,
    TRIAL_KEYS,
    identify_background,
    identify_data,
    identify_model,
    identify_records,
    identify_search,
    identify_table,
    identify_teacher,
)
from yoloslim.pipeline.params import load_stage_config, read_params, require_current_params
from yoloslim.pipeline.retiming import update_timing_keys
from yoloslim.pipeline.tracking_server import require_tracking_server
from yoloslim.results import layout
from yoloslim.results.records import Run, RunRequest, create_run_id
from yoloslim.runtime.system import describe_machine
from yoloslim.targets.availability import require_extra
from yoloslim.ultra.single_class import should_merge_classes


def run_check() -> None:
    request = (
        read_json(layout.RUN_REQUEST, RunRequest)
        if layout.RUN_REQUEST.exists()
        else RunRequest(create_run_id())
    )
    run = Run(request.run_id, time.time(), request.sweep, request.replays)
    require_current_params(read_params())
    config = load_stage_config()
    require_extra(config.target)
    require_threads(config.target)
    require_tracking_server()
    write_json(layout.MODEL_IDENTITY, identify_model(config))
    write_json(layout.DATASET_INDEX, dataset_indexes := identify_data(config), indent=None)
    write_json(layout.MERGE_CLASSES, merge_classes := should_merge_classes(config))
    write_json(layout.TEACHER_IDENTITY, identify_teacher(config, dataset_indexes, merge_classes))
    write_json(layout.GIVEN_TABLE, identify_table(config))
    write_json(layout.BACKGROUND, identify_background(config))
    write_json(layout.DEVICE_RECORDS, identify_records(config))
    write_json(
        layout.CANDIDATES_KEY, identify_search(config, SIZE_KEYS if config.goal.size_mb else ())
    )
    write_json(layout.SEARCH_KEY, identify_search(config, TRIAL_KEYS))
    write_json(layout.PINNED, [request.ship])
    write_json(layout.MACHINE, describe_machine(config.target.runtime_name, config.target.threads))
    write_json(layout.VERSIONS, get_versions())
    write_json(layout.TRAINING_VERSIONS, get_versions(TRAINING_LIBRARIES))
    for stage, key in update_timing_keys(config.workdir).items():
        write_json(layout.get_timing_key_path(stage), [key])
    write_json(layout.RUN, run)
