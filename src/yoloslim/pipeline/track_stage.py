"""Write the summary and the report, log the run to MLflow, and print the closing table."""

import shutil
from pathlib import Path

from mlflow.exceptions import MlflowException

from yoloslim.common.environment import get_tracking_uri
from yoloslim.common.files import read_json, write_json
from yoloslim.pipeline.dag import locate_resume_directory, read_records
from yoloslim.pipeline.params import load_stage_config
from yoloslim.pipeline.provenance import build_provenance
from yoloslim.pipeline.retiming import mark_disturbed
from yoloslim.pipeline.store import DATABASE
from yoloslim.pipeline.tracking import log_run
from yoloslim.reporting.plots import write_plots
from yoloslim.reporting.redaction import remove_credentials
from yoloslim.reporting.report import print_summary, write_report
from yoloslim.reporting.tables import write_tables
from yoloslim.results import layout
from yoloslim.results.records import Run, ShipResult, Summary, read_trial_results
from yoloslim.runtime.errors import UserError


def run_track() -> None:
    config = load_stage_config()
    run, result = read_json(layout.RUN, Run), read_json(layout.RESULT, ShipResult)
    summary = Summary(
        **vars(result),
        run_id=run.run_id,
        stages=read_records(run.run_id),
        candidates=read_trial_results(),
    )
    for name in summary.stages:
        shutil.rmtree(locate_resume_directory(name, config, run), ignore_errors=True)
    mark_disturbed(config.workdir, summary.stages)
    write_json(layout.SUMMARY, summary)
    record = build_provenance(config, summary)
    for file in (layout.PROVENANCE, layout.get_provenance_path(config.workdir, run.run_id)):
        write_json(file, record)
    write_tables(summary)
    write_plots(summary)
    write_report(summary, Path(), layout.REPORT)
    print_summary(summary)
    for label, path in (
        ("Bundle", layout.SHIP),
        ("Report", layout.REPORT),
        ("Summary", layout.SUMMARY),
    ):
        print(f"{label + ':':9}{layout.format_path(path)}")
    try:
        log_run(config, run, summary)
    except MlflowException as error:
        cause = remove_credentials(str(error))
        raise UserError(f"the files above are complete, but MLflow failed: {cause}") from None
    server = remove_credentials(get_tracking_uri())
    print(f"MLflow:  {server or layout.format_path(config.workdir / DATABASE)}")
