"""The reports' plots."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from yoloslim.common.files import read_json
from yoloslim.results import layout
from yoloslim.results.records import Summary, SweepResult

STYLES = {
    "baseline": ("the baseline, in float", "s", "0.3", "0.3"),
    "stock": ("stock exports", "^", "C1", "C1"),
    "candidate": ("compressed files", "o", "C0", "C0"),
    "predicted": ("the search's trials, at the network's predicted time", "o", "none", "C0"),
}


class PlotPoint(NamedTuple):
    label: str
    kind: str
    ms: float | None
    map50_95: float


def write_plots(summary: Summary) -> None:
    layout.PLOTS.mkdir(parents=True, exist_ok=True)
    (layout.PLOTS / "front.png").write_bytes(plot_front(list_plot_points(summary, ())))
    (layout.PLOTS / "widths.png").write_bytes(
        plot_widths(*map(_read_widths, ("baseline-train", "qat")))
    )


def _read_widths(stage: str) -> pd.DataFrame:
    return pd.DataFrame(
        read_json(layout.get_widths_path(stage), list), columns=["layer", "region", "width"]
    )


def list_plot_points(summary: Summary, sweep: Sequence[SweepResult]) -> list[PlotPoint]:
    """A sweep's trials replace the run's own files and candidates."""
    points = [
        PlotPoint(file.name, file.role, file.latency_ms, file.val.map50_95)
        for file in summary.measurements
        if not (sweep and file.role == "candidate")
    ]
    points += [
        PlotPoint(
            str(number),
            "candidate",
            trial.summary.ship.latency_ms,
            trial.summary.shipped.val.map50_95,
        )
        for number, trial in enumerate(sweep, 1)
        if trial.summary
    ]
    for trial_result in () if sweep else summary.candidates:
        points.append(
            PlotPoint("", "predicted", trial_result.rung.predicted_ms, trial_result.map50_95)
        )
    return [point for point in points if point.ms]


def find_pareto_front(points: Sequence[PlotPoint]) -> list[PlotPoint]:
    """Of the timed files, those that no other beats in both speed and accuracy, fastest first."""
    front: list[PlotPoint] = []
    for point in sorted(points, key=lambda point: (point.ms, -point.map50_95)):
        if point.kind != "predicted" and (not front or point.map50_95 > front[-1].map50_95):
            front.append(point)
    return front


def plot_front(points: Sequence[PlotPoint]) -> bytes:
    figure = Figure(figsize=(10, 4.5), layout="constrained")
    axes, table = figure.subplots(), pd.DataFrame(points, columns=list(PlotPoint._fields))
    for kind, rows in table.groupby("kind", sort=False):
        label, shape, fill, edge = STYLES[str(kind)]
        axes.scatter(
            rows["ms"], rows["map50_95"], 50, fill, marker=shape, edgecolors=edge, label=label
        )
    for point in points:
        offset = (5, -12 if point.kind == "stock" else 5)  # they are often near the baseline
        axes.annotate(
            point.label, (point.ms or 0, point.map50_95), offset, textcoords="offset points"
        )
    if front := find_pareto_front(points):
        ms, accuracy = [point.ms or 0 for point in front], [point.map50_95 for point in front]
        axes.step(ms, accuracy, "C2--", where="post", zorder=0, label="Pareto front")
        axes.legend()
    axes.margins(0.12)
    axes.set(xlabel="ms from frame to boxes", ylabel="val mAP50-95", xlim=(0, None))
    return _render_png(figure)


def plot_widths(before: pd.DataFrame, after: pd.DataFrame) -> bytes:
    figure = Figure(figsize=(10, 4.5), layout="constrained")
    colours, rows = (
        _assign_colours(pd.concat([before, after])),
        figure.subplots(2, sharex=True, sharey=True),
    )
    for axes, layers, title in zip(rows, (before, after), ("Baseline", "Shipped"), strict=True):
        axes.bar(layers.index, layers["width"], color=layers["region"].map(colours))
        axes.set(title=f"{title}: {len(layers)} convolutions", ylabel="channels")
    rows[1].set(xlabel="layer, in the order that they run")
    legend = [Patch(color=colour, label=region) for region, colour in colours.items()]
    figure.legend(handles=legend, loc="outside right center")
    return _render_png(figure)


def plot_sensitivity(
    layers: pd.DataFrame, regions: pd.DataFrame, objects: pd.DataFrame, path: Path
) -> None:
    figure = Figure(figsize=(12, 7), layout="constrained")
    (accuracy, time), (sizes, idle) = figure.subplots(2, 2, width_ratios=[2, 3])
    colours = _assign_colours(layers)

    for region, rows in regions.groupby("region", sort=False):
        accuracy.plot(rows["rate"], rows["map50_95"], "o-", color=colours[region], label=region)
    accuracy.set(
        title="One region pruned and reconstructed", xlabel="pruning ratio", ylabel="mAP50-95"
    )
    accuracy.legend()

    is_timed = layers["predicted_ms"].notna().all()
    for axes, column, title in (
        (time, "predicted_ms", "Predicted time, ms") if is_timed else (time, "macs", "MACs"),
        (idle, "idle_share", "Fraction of idle channels"),
    ):
        axes.bar(layers.index, layers[column], color=layers["region"].map(colours))
        axes.set(title=title, xlabel="layer, in the order that they run")

    levels = {
        f"stride {s}" if s else "missed": rows["size_px"] for s, rows in objects.groupby("stride")
    }
    if levels:
        sizes.hist(list(levels.values()), bins=25, stacked=True, label=list(levels))
        sizes.legend()
    sizes.set(title="The level that finds each object", xlabel="longer side, px", ylabel="objects")
    figure.savefig(path, dpi=90)


def _assign_colours(layers: pd.DataFrame) -> dict[str, str]:
    return {region: f"C{index}" for index, region in enumerate(layers["region"].unique())}


def _render_png(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=90)
    return file.getvalue()
