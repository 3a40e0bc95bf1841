"""A sweep's table, and the report of its best trial with all the others on it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from yoloslim.common.csv_files import write_csv
from yoloslim.common.files import read_json
from yoloslim.reporting.report import write_report
from yoloslim.results import layout
from yoloslim.results.records import Summary, SweepResult, SweepTrial


def report_sweep(trials: Sequence[SweepTrial], directory: Path) -> Path | None:
    """Return the run directory of the best trial, if any finished."""
    keys = dict.fromkeys(key for trial in trials for key in trial.settings)
    varied = [key for key in keys if len({trial.settings.get(key) for trial in trials}) > 1]
    results = [
        SweepResult(
            " ".join(f"{key}={trial.settings.get(key)}" for key in varied),
            read_json(trial.folder / layout.SUMMARY, Summary) if trial.folder else None,
            trial.error,
        )
        for trial in trials
    ]
    table = pd.DataFrame(
        {key: trial.settings.get(key) for key in varied} | _build_row(result)
        for trial, result in zip(trials, results, strict=True)
    ).convert_dtypes()
    write_csv(table, directory / "points.csv")
    brief = table.filter([*varied, "verdict", "val_map50_95", "map50_95", "fps", "macs"])
    print(brief.to_string(index=False, na_rep=""))
    print(f"Table:  {layout.format_path(directory / 'points.csv')}")

    finished = [
        (result.summary, p.folder)
        for p, result in zip(trials, results, strict=True)
        if result.summary and p.folder
    ]
    if not finished:
        return None
    best, run = min(finished, key=lambda pair: _get_sort_key(pair[0]))
    write_report(best, run, directory / "report.html", results)
    print(f"Report: {layout.format_path(directory / 'report.html')}")
    return run


def _build_row(trial: SweepResult) -> dict[str, Any]:
    if not (summary := trial.summary):
        return {"verdict": "failed", "error": trial.error}
    return {
        **summary.to_row(),
        **{f"map50_95 of {group.name}": group.map_after for group in summary.classes},
    }


def _get_sort_key(summary: Summary) -> tuple[int, float]:
    """The fastest that meets the goal, else an inconclusive one, else the closest on val."""
    if summary.misses:
        return 1 + len(summary.misses), -summary.shipped.val.map50_95
    return len(summary.inconclusive_reasons), summary.ship.latency_ms or summary.ship.macs or 0
