"""Swap the costliest convolutions for Ghost ones, and train them."""

from yoloslim.results.records import StageResult
from yoloslim.stages.context import StageContext, copy_stage_model


def run_ghostify_train(context: StageContext) -> StageResult:
    config = context.config
    if not config.ghost.enabled:
        return copy_stage_model(context, "distill", "ghost.enabled is false")
    from yoloslim.pruning.ghost import ghostify
    from yoloslim.stages.training_session import TrainingSession, load_stage_model

    session = TrainingSession(context, load_stage_model("distill"))
    replaced = ghostify(session.network, config.ghost, config.target.align, session.batch_builder)
    if not replaced and not config.ghost.head_width:
        return copy_stage_model(context, "distill", "the ghost settings select no layer")
    session.train(session.build_objective(config.ghost.taught), config.ghost.schedule)
    return session.finish([f"Ghost layers: {len(replaced)}."])
