"""Choose the architecture edits and widths, prune the model, and reconstruct its layers."""

from dataclasses import replace

import pandas as pd
import torch

from yoloslim.common.csv_files import write_csv
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.pruner import ArchitectureEdits, Pruner
from yoloslim.pruning.reconstruction import FULL_SAMPLING
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.search.edit_search import EditSearch
from yoloslim.search.pruning_request import build_pruning_request
from yoloslim.stages.candidate_generation import write_candidates
from yoloslim.stages.context import StageContext, copy_stage_model
from yoloslim.stages.training_session import TrainingSession, load_stage_model
from yoloslim.ultra.blocks import list_unknown_modules
from yoloslim.ultra.layers import describe_layers


def run_prune(context: StageContext) -> StageResult:
    config, data = context.config, context.dataset
    session = TrainingSession(context, load_stage_model("sensitivity"))
    latency = LatencyModel.from_file(layout.LATENCY_TABLE)
    parent = session.network
    fraction = config.prune.latency or config.search.moves_at
    request = build_pruning_request(replace(config.prune, latency=fraction), parent, latency)
    is_set = config.prune.latency or config.prune.is_explicit
    if parent.pruned and not is_set and request.edits == ArchitectureEdits.unchanged(parent):
        return copy_stage_model(
            context, "sensitivity", "the model is already pruned; set prune.macs to prune it again"
        )

    scores = torch.load(layout.SCORES)
    pruner = Pruner(parent, scores, session.get_batch_builder, config.target.align, request.exempt)
    search = EditSearch(pruner, request.budgets, data.known, session.score_trial)
    edits = search.run(request.edits, request.searched)
    session.network = pruner.prune_network(edits, request.allocation, FULL_SAMPLING)
    if search.trials:
        write_csv(pd.DataFrame(search.trials), layout.EDIT_TRIALS, digits=4)

    before, after = (describe_layers(network).values() for network in (parent, session.network))
    before_ms, after_ms = latency.network_ms(before), latency.network_ms(after)
    notes = [str(edits)]
    if latency.is_timed:
        notes.append(f"Predicted network time: {after_ms:.2f} ms, from {before_ms:.2f}.")
    if excess := max((budget.excess(after) for budget in request.budgets), default=0):
        notes.append(f"Nothing more can be removed, and it is {excess:.0%} over the budget.")
    if unknown := list_unknown_modules(parent):
        names = ", ".join(f"{name} ({type(module).__name__})" for name, module in unknown.items())
        notes.append(f"Unknown modules left unpruned: {names}.")
    if config.searches:
        notes.append(write_candidates(session, pruner, search, latency))
    return session.finish(notes)
