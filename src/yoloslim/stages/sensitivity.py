"""Score every channel, and report where the model's time and accuracy lie."""

from dataclasses import replace
from functools import partial

from yoloslim.common.csv_files import write_csv
from yoloslim.common.torch_files import save_torch_file
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.criteria import CRITERIA
from yoloslim.pruning.pruner import Pruner
from yoloslim.reporting.plots import plot_sensitivity
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.runtime.metrics.accuracy import DEFAULT_CONF
from yoloslim.search.sensitivity import (
    build_layer_table,
    build_level_table,
    build_object_table,
    build_region_table,
)
from yoloslim.stages.context import StageContext, copy_stage_model
from yoloslim.stages.training_session import TrainingSession, load_stage_model
from yoloslim.training.objectives import SparsityObjective


def run_sensitivity(context: StageContext) -> StageResult:
    config = context.config
    session, latency = (
        TrainingSession(context, load_stage_model("baseline-train")),
        LatencyModel.from_file(layout.LATENCY_TABLE),
    )
    network, sparsity = session.network, config.sensitivity.sparsity
    if sparsity.weight:
        session.train(
            SparsityObjective(network, sparsity.weight), sparsity.schedule, keep_best=False
        )
    result = session.finish() if sparsity.weight else copy_stage_model(context, "baseline-train")

    batches = session.batches(config.sensitivity.images, "scoring channels")
    scores = CRITERIA[config.sensitivity.criterion](network, batches, session.device)
    save_torch_file(scores, layout.SCORES)

    pruner = Pruner(network, scores, session.get_batch_builder, config.target.align)
    layers = build_layer_table(network, scores, latency)
    rough_score = partial(session.score_trial, every=2)  # it is only reported
    regions = build_region_table(pruner, config.sensitivity.rates, latency, rough_score)
    objects = build_object_table(network, session.trial_samples, DEFAULT_CONF)
    if not latency.is_timed:
        layers["predicted_ms"] = regions["predicted_ms"] = float("nan")
    tables = {
        "layers": layers,
        "regions": regions,
        "levels": build_level_table(objects, network.strides),
    }
    for name, table in tables.items():
        write_csv(table, layout.SENSITIVITY / f"{name}.csv", digits=4)
    plot_sensitivity(layers, regions, objects, layout.SENSITIVITY_PLOT)
    idle = (layers["idle_share"] * layers["channels"]).sum() / layers["channels"].sum()
    return replace(result, notes=[f"Idle channels: {idle:.0%}."])
