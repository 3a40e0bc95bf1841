"""The search's first half: `prune` writes candidates for several latency budgets."""

from yoloslim.common.files import write_json
from yoloslim.latency.measure import measure_file_bytes
from yoloslim.latency.model import LatencyModel
from yoloslim.pruning.pruner import Pruner
from yoloslim.results import layout
from yoloslim.search.candidates import PruningGenerator, SizeGoal, generate_candidates
from yoloslim.search.edit_search import EditSearch
from yoloslim.stages.training_session import TrainingSession
from yoloslim.ultra.layers import describe_layers


def write_candidates(
    session: TrainingSession, pruner: Pruner, edit_search: EditSearch, latency: LatencyModel
) -> str:
    """`session` holds the model for which the architecture edits were chosen."""
    config, size = session.context.config, None
    if config.goal.size_mb:
        int8, fp16 = config.qat.enabled, config.export.fp16
        per_param = 1 if int8 else 2 if fp16 else 4
        params = sum(layer.params for layer in describe_layers(session.network).values())
        overhead = (
            measure_file_bytes(session.network, config.target, int8, fp16) - per_param * params
        )
        size = SizeGoal(config.goal.size_mb * 1e6, per_param, overhead)
    generator = PruningGenerator(
        pruner,
        lambda fraction: (
            edit_search.relax_edits(fraction / config.search.moves_at)
            if fraction < 1
            else edit_search.start
        ),
    )
    time_fractions, candidates = [*sorted(set(config.search.ladder)), 1], []
    for candidate, network in generate_candidates(
        generator, pruner.parent, time_fractions, latency, size, session.score_trial
    ):
        network.save(layout.get_candidate_path(candidate.share))
        candidates.append(candidate)
    write_json(layout.CANDIDATE_INDEX, candidates)
    return f"Candidates generated: {len(candidates)}. The figures above are for search.moves_at."
