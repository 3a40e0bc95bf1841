"""Which parts of the recipes pay: one change at a time, at equal training steps.

The control is the run's baseline, pruned as `recipe=auto` prunes it, trained on the detection loss
alone and calibrated to INT8. `--seeds` repeats it, which gives the noise.
"""

import shutil
import time
from dataclasses import replace
from functools import partial
from typing import Any

import environment  # noqa: F401
import pandas as pd
from common import Setting, open_run

from yoloslim.common.files import read_json, write_json
from yoloslim.config import Config
from yoloslim.latency.model import LatencyModel
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import compose_config
from yoloslim.pruning.allocation import Budget, allocate_by_budget
from yoloslim.pruning.criteria import CRITERIA
from yoloslim.pruning.ghost import ghostify
from yoloslim.pruning.pruner import ArchitectureEdits
from yoloslim.pruning.reconstruction import FULL_SAMPLING
from yoloslim.quantization.graph import fake_quantize
from yoloslim.results import layout
from yoloslim.search.edit_search import EditSearch
from yoloslim.search.pruning_request import build_pruning_request
from yoloslim.stages.int8_calibration import calibrate_all_layers
from yoloslim.stages.training_session import TrainingSession
from yoloslim.tasks.distillation_terms import TERMS
from yoloslim.ultra.network import Network

STEPS = 350
QAT_STEPS = 70
"""Of `STEPS`, in the arm that has them."""
CONTROL = [
    "recipe=auto",
    *(f"teaching.{term}=0" for term in TERMS),
    *(f"distill.schedule.{key}" for key in (f"steps={STEPS}", "epochs=0", "validations=1")),
    "qat.schedule.steps=0",
]
ARMS = {
    "control": [],
    "score KL": ["teaching.scores=2"],
    "box KL": ["teaching.boxes=4"],
    "box L1": ["teaching.box_l1=0.3"],
    "FSP": ["teaching.fsp_backbone=0.3", "teaching.fsp_neck=0.4"],
    "channel-wise": ["teaching.channel_wise=1"],
    "feature L2": ["teaching.features=2"],
    "branches": ["distill.branches=true"],
    "magnitude": ["sensitivity.criterion=magnitude"],
    "random": ["sensitivity.criterion=random"],
    "Ghost": ["ghost.enabled=true"],
    "QAT": [
        f"distill.schedule.steps={STEPS - QAT_STEPS}",
        f"qat.schedule.steps={QAT_STEPS}",
        "qat.schedule.batch=8",
    ],
}


def operate(setting: Setting, config: Config) -> Network:
    """Every arm has the control's architecture edits and, but for Ghost's, its widths."""
    pruner = setting.pruner
    request = build_pruning_request(
        replace(config.prune, latency=config.prune.latency or config.search.moves_at),
        pruner.parent,
        LatencyModel.from_file(layout.LATENCY_TABLE),
    )
    saved = setting.out / "plan.json"
    if not saved.exists():
        search = EditSearch(
            pruner, request.budgets, setting.data.known, setting.session.score_trial
        )
        write_json(saved, search.run(request.edits, request.searched))
    edits, widths = read_json(saved, ArchitectureEdits), []

    def record_widths(*call: Any) -> list[int]:
        widths.extend(request.allocation(*call))
        return widths

    control, _ = pruner.cut(edits, record_widths)
    if config.ghost.enabled:
        return with_ghosts(setting, config, edits, control, request.budgets[0])
    if config.sensitivity.criterion != setting.context.config.sensitivity.criterion:
        batches = setting.session.batches(config.sensitivity.images, "scoring channels")
        score = CRITERIA[config.sensitivity.criterion]
        pruner = replace(pruner, scores=score(pruner.parent, batches, setting.session.device))
    return pruner.prune_network(edits, lambda _units, _layers: widths, FULL_SAMPLING)


def with_ghosts(
    setting: Setting, config: Config, edits: ArchitectureEdits, control: Network, budget: Budget
) -> Network:
    """As wide as it can be, and still measure no slower than the control."""
    pruner, batch_builder = setting.pruner, setting.session.get_batch_builder(control)

    def build_for_timing(budget: Budget) -> Network:
        network, _ = pruner.cut(edits, allocate_by_budget([budget]))
        ghostify(network, replace(config.ghost, init="identity"), pruner.align, batch_builder)
        return network

    budget = setting.no_slower(
        control, build_for_timing, replace(budget, limit=1.25 * budget.limit)
    )
    network = pruner.prune_network(edits, allocate_by_budget([budget]), FULL_SAMPLING)
    ghostify(network, config.ghost, pruner.align, batch_builder)
    return network


def train_and_score(setting: Setting, arm: str, seed: int) -> dict[str, Any]:
    config = compose_config(CONF, [*CONTROL, *ARMS[arm], f"seed={seed}"])
    config = replace(config, workdir=setting.out / f"{arm} {seed}")
    shutil.rmtree(config.workdir, ignore_errors=True)  # it would resume whatever trained there
    network = operate(setting, config)
    session = TrainingSession(
        replace(setting.context, config=config, resume_directory=config.workdir), network
    )
    started = time.monotonic()
    session.train(
        session.build_objective(), config.distill.schedule, False, config.distill.branches
    )
    in_float = {"untrained val": session.curve[0], "float val": session.map50_95}
    network.scales = calibrate_all_layers(session)
    if config.qat.schedule.steps:
        session = TrainingSession(
            replace(session.context, resume_directory=config.workdir / "qat"), network
        )
        quantised = fake_quantize(network, network.scales)
        session.train(
            session.build_objective(quantised=quantised), config.qat.schedule, keep_best=False
        )
    seconds = time.monotonic() - started
    scores = setting.export_and_score(network, config.workdir / "int8")
    return {**scores, **in_float, "seconds": seconds}


def main() -> None:
    setting = open_run(__doc__, seeds=3)
    runs = [(arm, seed) for arm in ARMS for seed in range(setting.seeds if arm == "control" else 1)]
    table = pd.DataFrame(
        {"arm": arm, **setting.row(f"{arm} {seed}", partial(train_and_score, setting, arm, seed))}
        for arm, seed in runs
    )
    table["ms"] = setting.times([setting.out / f"{arm} {seed}" / "int8" for arm, seed in runs])
    control = table["val"][table["arm"] == "control"]
    table["val change"] = table["val"] - control.mean()
    print(table.round(3).to_string(index=False))
    print(f"The control's val has a standard deviation of {control.std():.4f}.")


if __name__ == "__main__":
    main()
