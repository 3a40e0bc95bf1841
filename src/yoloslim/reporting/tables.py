"""The reports' CSV files."""

import pandas as pd

from yoloslim.common.csv_files import write_csv
from yoloslim.results import layout
from yoloslim.results.records import Summary


def write_tables(summary: Summary) -> None:
    """For `dvc plots show`, MLflow and spreadsheets."""
    files = [
        {"file": file.name, "latency_ms": file.latency_ms, "map50_95": file.val.map50_95}
        for file in summary.measurements
    ]
    curves = [
        (name, *point) for name, stage in summary.stages.items() for point in stage.curve.items()
    ]
    training = pd.DataFrame(curves, columns=["stage", "step", "map50_95"])
    lengths = training.groupby("stage", sort=False)["step"].max()
    training["total_steps"] = training["step"] + training["stage"].map(lengths.cumsum() - lengths)
    classes = [
        {
            "class": group.name,
            "objects": group.before.objects,
            "baseline_found": group.before.found,
            "found": group.after.found,
            "baseline_map50_95": group.map_before,
            "map50_95": group.map_after,
        }
        for group in summary.classes
    ]
    for name, table in (("files", files), ("training", training), ("classes", classes)):
        write_csv(pd.DataFrame(table), layout.PLOTS / f"{name}.csv")
