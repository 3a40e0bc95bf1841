"""Predicted against measured time, on ten models that the run's latency table has not seen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import environment  # noqa: F401
import pandas as pd
import torch
from common import Setting, open_run

from yoloslim.latency.measure import build_probe_networks, load_for_timing
from yoloslim.latency.model import LatencyModel
from yoloslim.latency.table import LatencyTable, read_table
from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.criteria import CRITERIA
from yoloslim.pruning.ghost import ghostify
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.results import layout
from yoloslim.runtime.metrics.probes import ROUNDS
from yoloslim.runtime.metrics.timing import time_runners
from yoloslim.stages.training_session import load_stage_model
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network

PRUNED = [
    ("yolov8n", 0.0, ArchitectureEdits((640, 640), (8, 16, 32))),
    ("yolov8s", 0.4, ArchitectureEdits((384, 640), (8, 16, 32), relu=True)),
    ("yolo11n", 0.5, ArchitectureEdits((640, 640), (8,), relu=True)),
    ("yolo11s", 0.25, ArchitectureEdits((512, 512), (8, 16))),
    ("yolo11m", 0.6, ArchitectureEdits((480, 480), (8, 16, 32), relu=True)),
    ("yolo26n", 0.0, ArchitectureEdits((640, 640), (8, 16, 32))),
    ("yolo26n", 0.3, ArchitectureEdits((320, 320), (16, 32), relu=True)),
]


def unseen(setting: Setting) -> Iterator[tuple[str, Network]]:
    yield "the run's baseline", load_stage_model("baseline-train")
    yield "the run's pruned model", load_stage_model("prune")
    ghost = load_stage_model("prune")
    ghostify(
        ghost,
        setting.context.config.ghost,
        setting.pruner.align,
        setting.session.get_batch_builder(ghost),
    )
    yield "the same with Ghost layers", ghost
    settings = replace(setting.context.config.baseline, imgsz=640)
    for name, ratio, edits in PRUNED:
        parent = open_model(f"{name}.yaml", setting.data.classes, settings).network
        scores = CRITERIA["random"](parent, [], torch.device("cpu"))
        pruner = Pruner(parent, scores, setting.session.get_batch_builder, setting.pruner.align)
        yield f"{name}, ratio {ratio}. {edits}", pruner.cut(edits, allocate_by_ratio(ratio))[0]


def measure(setting: Setting) -> dict[str, Any]:
    """The table's probes are timed again, interleaved with the models, as CPU speed drifts."""
    stored, target = read_table(layout.LATENCY_TABLE), setting.context.config.target
    if stored is None:
        raise SystemExit("this run has no latency table")
    models = dict(unseen(setting))
    probes = {
        str(index): probe for index, probe in enumerate(build_probe_networks(len(stored.probes)))
    }
    int8 = stored.precision == "int8"
    runners = {name: load_for_timing(n, target, int8) for name, n in (models | probes).items()}
    times = time_runners(runners, range(ROUNDS))
    fresh = replace(
        stored, probes=[replace(p, ms=times[str(i)]) for i, p in enumerate(stored.probes)]
    )

    def predict(table: LatencyTable) -> dict[str, float]:
        latency = LatencyModel.fit(table)
        return {k: latency.network_ms(describe_layers(n).values()) for k, n in models.items()}

    return {
        "measured_ms": {name: times[name] for name in models},
        "predicted_ms": predict(fresh),
        "by_stored_table_ms": predict(stored),
    }


def main() -> None:
    setting = open_run(__doc__)
    table = pd.DataFrame(setting.row("latency", lambda: measure(setting)))
    table["error_%"] = 100 * (table["predicted_ms"] / table["measured_ms"] - 1)
    table["stored_error_%"] = 100 * (table["by_stored_table_ms"] / table["measured_ms"] - 1)
    print(table.round(2).to_string())


if __name__ == "__main__":
    main()
