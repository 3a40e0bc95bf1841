"""Show a run's summary: as a table in the terminal, and as a page."""

import base64
import csv
import shlex
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import jinja2
from rich.console import Console
from rich.table import Table

from yoloslim.common.files import read_json, write_bytes
from yoloslim.reporting.plots import list_plot_points, plot_front
from yoloslim.reporting.redaction import shorten_paths
from yoloslim.results import layout
from yoloslim.results.records import ModelMetrics, Summary, SweepResult

CLOSEST = 3
UNTIMED = "not measured"
ROWS: dict[str, Callable[[ModelMetrics], str]] = {
    "small-object recall": lambda figures: (
        "too few to tell" if figures.small_recall is None else f"{figures.small_recall:.1%}"
    ),
    "mAP50": lambda figures: f"{figures.map50:.3f}",
    "mAP50-95": lambda figures: f"{figures.map50_95:.3f}",
    "ms per frame": lambda figures: f"{figures.latency_ms:.2f}" if figures.latency_ms else UNTIMED,
    "FPS": lambda figures: f"{figures.fps:.0f}" if figures.fps else UNTIMED,
    "parameters": lambda figures: f"{figures.params:,}",
    "MACs": lambda figures: f"{figures.macs:,}",
    "file size, MB": lambda figures: f"{figures.file_bytes / 1e6:.2f}",
}


def print_summary(summary: Summary) -> None:
    table = Table("")
    table.add_column("baseline", justify="right")
    table.add_column(f"shipped ({summary.ship.timed_file})", justify="right")
    for row in _list_comparison_rows(summary):
        table.add_row(*row)
    Console().print(table)
    print(_describe_method(summary), summary.object_sizes, *summary.gates, sep="\n")
    print(_format_headline(summary), *_list_remarks(summary), sep="\n")


def write_report(
    summary: Summary, run: Path, path: Path, sweep: Sequence[SweepResult] = ()
) -> None:
    """`run` is the directory of the run that `summary` is of."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("yoloslim.reporting", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters["base64"] = lambda content: base64.b64encode(content).decode()
    templates.filters["shorten_paths"] = shorten_paths
    workdir = read_json(run / layout.PROVENANCE, dict[str, Any])["settings"]["workdir"]
    front = (
        plot_front(list_plot_points(summary, sweep))
        if sweep
        else (run / layout.PLOTS / "front.png").read_bytes()
    )
    page = templates.get_template("report.html").render(
        summary=summary,
        sweep=sweep,
        headline=_format_headline(summary),
        remarks=_list_remarks(summary),
        comparison=_list_comparison_rows(summary),
        method=_describe_method(summary),
        files={file.model: file.name for file in summary.measurements},
        front=front,
        widths=(run / layout.PLOTS / "widths.png").read_bytes(),
        sensitivity=(run / layout.SENSITIVITY_PLOT).read_bytes(),
        lost=[
            (text, (run / layout.LOST / f"{n}.jpg").read_bytes())
            for n, text in enumerate(summary.lost)
        ],
        levels=_read_rows(run / layout.SENSITIVITY / "levels.csv"),
        trials=_read_rows(run / layout.EDIT_TRIALS) if (run / layout.EDIT_TRIALS).exists() else [],
        replay=shlex.join(["yoloslim", "replay", summary.run_id, f"workdir={Path(workdir).name}"]),
    )
    write_bytes(path, page.encode())


def _list_remarks(summary: Summary) -> list[str]:
    remarks = [
        *summary.notes,
        *summary.misses,
        *summary.inconclusive_reasons,
        *_describe_closest_trials(summary),
    ]
    if stages := [name for name, record in summary.stages.items() if record.is_disturbed]:
        remarks.append(
            f"Other processes kept the CPU busy during {', '.join(stages)}, so the times are "
            "unreliable. The next run on an idle machine measures them again."
        )
    return remarks


def _describe_closest_trials(summary: Summary) -> list[str]:
    """If the goal is missed, describe the unselected trials that came closest to it."""
    others = [trial for trial in summary.candidates if not trial.chosen and summary.misses]
    return [
        f"Also tried: prune.latency={trial.rung.share:g} changes val by {-trial.drop:+.2f} points "
        f"after {trial.steps} steps, with {trial.rung.params:,} parameters"
        + (
            f" and a predicted {trial.rung.predicted_ms:.2f} ms."
            if trial.rung.predicted_ms
            else "."
        )
        for trial in sorted(others, key=lambda trial: abs(trial.shortfall))[:CLOSEST]
    ]


def _read_rows(table: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(table.read_text(encoding="utf-8").splitlines()))


def _list_comparison_rows(summary: Summary) -> list[tuple[str, str, str]]:
    return [(name, show(summary.baseline), show(summary.ship)) for name, show in ROWS.items()]


def _format_headline(summary: Summary) -> str:
    low, high = summary.interval
    change = 100 * (summary.ship.map50_95 - summary.baseline.map50_95)
    speed = "no stock export to compare with" if summary.ship.latency_ms else "speed not measured"
    if summary.speedup:
        speed = f"{summary.speedup:.2f}x the speed of the fastest stock export"
    return (
        f"Goal {summary.verdict.replace('_', ' ')}: {speed}, "
        f"{change:+.2f} points of {summary.ship.split} mAP50-95"
        f" (95%: {low:+.2f} to {high:+.2f})."
    )


def _describe_method(summary: Summary) -> str:
    stock = f", and timed as its fastest stock export ({summary.baseline.timed_file})"
    times = f"\nTimes are from frame to boxes on {summary.machine}."
    return (
        f"Accuracy is on {summary.ship.split}, and the goal is judged on val. The baseline is "
        f"scored in float{stock if summary.speedup else ''}."
        f"{times if summary.ship.latency_ms else ''}"
    )
