"""Take a trained model as it is, or train one."""

import numpy as np
import torch

from yoloslim.common.files import read_json, require_unchanged, write_json
from yoloslim.evaluation.class_check import require_matching_classes
from yoloslim.evaluation.perturbations import (
    GOAL_PERTURBATIONS,
    MIN_KEPT_RECALL,
    detect_perturbed,
    find_covered_zooms,
)
from yoloslim.evaluation.score_drift import collect_scores
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.runtime.detect import FrameDetector
from yoloslim.runtime.errors import expand_user
from yoloslim.runtime.metrics.accuracy import DEFAULT_CONF, SCORING_IOU
from yoloslim.stages.context import StageContext
from yoloslim.stages.training_session import TrainingSession
from yoloslim.tasks.torch_runner import TorchRunner, make_scoring_detector
from yoloslim.training.objectives import Objective
from yoloslim.ultra.baseline import open_model


def profile_baseline(session: TrainingSession) -> str:
    """Write the scores that candidates are calibrated to, and the zooms that they train on."""
    val, runner = session.context.dataset.val, TorchRunner(session.network.to(session.device))
    detector = FrameDetector(runner, DEFAULT_CONF, SCORING_IOU)
    covered = find_covered_zooms(detect_perturbed(detector, val, GOAL_PERTURBATIONS))
    write_json(layout.COVERED_ZOOMS, zooms := [perturbation.zoom for perturbation in covered])
    np.save(layout.BASELINE_SCORES, collect_scores(runner, val))
    session.network.cpu()
    return f"Zooms at which it keeps {MIN_KEPT_RECALL:.0%} of its recall: {zooms or 'none'}."


def run_baseline_train(context: StageContext) -> StageResult:
    config, data = context.config, context.dataset
    torch.manual_seed(config.seed)
    opened = open_model(config.model, data.classes, config.baseline, data.val_is_made)
    require_unchanged(expand_user(config.model), read_json(layout.MODEL_IDENTITY, dict)["sha256"])
    session, notes = TrainingSession(context, opened.network), []
    if opened.needs_training:
        session.train(Objective(session.network), config.baseline.schedule)
    else:
        require_matching_classes(make_scoring_detector(session.network.to(session.device)), data)
        notes.append("The model is used as it is.")
    return session.finish([*notes, profile_baseline(session)])
