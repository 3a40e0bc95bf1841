"""Latency-driven against uniform pruning, at equal measured time and equal training.

Every arm has the same scores, ReLU, layer reconstruction, distillation and INT8 calibration. The
uniform one sets the time, and the others' budgets are lowered until they measure no slower.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

import environment  # noqa: F401
import pandas as pd
from common import Setting, open_run

from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.allocation import Allocation, Budget, allocate_by_budget, allocate_by_ratio
from yoloslim.pruning.pruner import ArchitectureEdits
from yoloslim.pruning.reconstruction import FULL_SAMPLING
from yoloslim.results import layout
from yoloslim.search.edit_search import EditSearch
from yoloslim.stages.int8_calibration import calibrate_all_layers
from yoloslim.stages.training_session import TrainingSession
from yoloslim.ultra.layers import describe_layers

RATIO = 0.5
STEPS = 200
ARMS = {"uniform": None, "latency": [], "latency and moves": ["shape", "levels", "blocks"]}


def design(setting: Setting, edit_kinds: list[str] | None) -> tuple[ArchitectureEdits, Allocation]:
    pruner = setting.pruner
    edits = replace(ArchitectureEdits.unchanged(pruner.parent), relu=True)
    if edit_kinds is None:
        return edits, allocate_by_ratio(RATIO)
    uniform, _ = pruner.cut(edits, allocate_by_ratio(RATIO))
    cost = LatencyModel.from_file(layout.LATENCY_TABLE).layer_ms
    budget = Budget(cost, sum(map(cost, describe_layers(uniform).values())))
    edits = EditSearch(pruner, [budget], setting.data.known, setting.session.score_trial).run(
        edits, edit_kinds
    )
    budget = setting.no_slower(
        uniform, lambda b: pruner.cut(edits, allocate_by_budget([b]))[0], budget
    )
    return edits, allocate_by_budget([budget])


def train_and_score(
    setting: Setting,
    arm: str,
    seed: int,
    get_design: Callable[[], tuple[ArchitectureEdits, Allocation]],
) -> dict[str, Any]:
    config = replace(
        setting.context.config, seed=seed, effort=1.0, workdir=setting.out / f"{arm} {seed}"
    )
    edits, allocation = get_design()
    network = setting.pruner.prune_network(edits, allocation, FULL_SAMPLING)
    session = TrainingSession(
        replace(setting.context, config=config, resume_directory=config.workdir), network
    )
    schedule = replace(config.distill.schedule, steps=STEPS, epochs=0, validations=1)
    session.train(session.build_objective(), schedule, keep_best=False)
    network.scales = calibrate_all_layers(session)
    return {**setting.export_and_score(network, config.workdir / "int8"), "plan": str(edits)}


def main() -> None:
    setting = open_run(__doc__)
    rows = []
    for arm, edit_kinds in ARMS.items():
        get_design = cache(partial(design, setting, edit_kinds))
        for seed in range(setting.seeds):
            row = setting.row(
                f"{arm} {seed}", partial(train_and_score, setting, arm, seed, get_design)
            )
            rows.append({"arm": arm, "seed": seed, **row})
    directories = [setting.out / f"{row['arm']} {row['seed']}" / "int8" for row in rows]
    table = pd.DataFrame(rows).assign(ms=setting.times(directories))
    print(table.round(3).to_string(index=False))
    print(table.groupby("arm", sort=False)[["ms", "val", "test"]].agg(["mean", "std"]).round(3))


if __name__ == "__main__":
    main()
