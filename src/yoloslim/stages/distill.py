"""Recover accuracy by distillation, with the unpruned model as the teacher."""

from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.stages.candidate_trials import TrialRunner
from yoloslim.stages.context import StageContext, copy_stage_model
from yoloslim.stages.training_session import TrainingSession, load_stage_model


def run_distill(context: StageContext) -> StageResult:
    config = context.config
    if not config.distill.enabled:
        return copy_stage_model(context, "prune", "distill.enabled is false")
    if layout.CANDIDATE_INDEX.exists():
        return TrialRunner(context).run()
    session = TrainingSession(context, load_stage_model("prune"))
    session.train(
        session.build_objective(), config.distill.schedule, branches=config.distill.branches
    )
    return session.finish()
