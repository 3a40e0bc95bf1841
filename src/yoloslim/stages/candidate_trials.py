"""The search's second half: `distill` trains the candidates, and checks their trial exports."""

import copy
import logging
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from yoloslim.common.files import read_json, write_json
from yoloslim.evaluation.comparison import measure_accuracy, measure_candidate
from yoloslim.evaluation.goal import GoalChecker
from yoloslim.evaluation.matching import select_thresholds
from yoloslim.evaluation.measurement import Measurement
from yoloslim.evaluation.perturbations import GOAL_PERTURBATIONS, PerturbedResults, detect_perturbed
from yoloslim.evaluation.result import EvaluationResult
from yoloslim.quantization.graph import exclude_layers
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.runtime.detect import FrameDetector, Runner
from yoloslim.search.scheduler import (
    Candidate,
    Training,
    TrialResult,
    filter_by_limits,
    search_candidates,
)
from yoloslim.stages.context import StageContext
from yoloslim.stages.int8_calibration import calibrate_all_layers, resolve_float_layers
from yoloslim.stages.training_session import TrainingSession, load_stage_model
from yoloslim.targets.bundle import Exporter
from yoloslim.targets.score_calibration import calibrate_scores
from yoloslim.tasks.torch_runner import TorchRunner
from yoloslim.ultra.network import Network, load_network

logger = logging.getLogger(__name__)


class TrialRunner:
    def __init__(self, context: StageContext) -> None:
        self._context, self._config = context, context.config
        self._trained: dict[tuple[Candidate, Training], tuple[Network, dict[int, float]]] = {}
        self._results: list[TrialResult] = []
        session = TrainingSession(context, load_stage_model("baseline-train"))
        runner = TorchRunner(session.network.to(session.device))
        self._before, self._perturbed_before = self._evaluate(runner)
        baseline = measure_accuracy(self._before)
        self._checker = GoalChecker(self._config.goal, baseline, context.dataset.classes)

    def run(self) -> StageResult:
        goal = self._config.goal
        candidates = filter_by_limits(
            read_json(layout.CANDIDATE_INDEX, list[Candidate]), goal.latency_ms, goal.size_mb
        )
        best = search_candidates(candidates, goal.max_drop, self._config.search, self._run_trial)
        write_json(
            layout.TRIAL_RESULTS, [replace(trial, chosen=trial is best) for trial in self._results]
        )
        note = (
            f"Selected prune.latency={best.rung.share:g}"
            f"{' (the unpruned model)' if best.rung.is_baseline else ''}. "
            f"Trials run: {len(self._results)}."
        )
        network, curve = self._trained[best.rung, best.training]
        session = TrainingSession(self._context, network)
        session.curve = curve
        return session.finish([note, best.rung.plan])

    def _run_trial(self, candidate: Candidate, training: Training) -> TrialResult:
        config, (short_network, short_curve) = (
            self._config,
            self._trained.get((candidate, "short"), (None, {})),
        )
        logger.info(f"Candidate with prune.latency={candidate.share:g}, training: {training}")
        network = (
            copy.deepcopy(short_network)
            if short_network
            else load_network(layout.get_candidate_path(candidate.share))
        )
        session = TrainingSession(self._context, network)
        if training != "none":
            schedule, fraction = config.distill.schedule, config.search.trial_share
            if training == "short":
                steps, epochs = round(fraction * schedule.steps), fraction * schedule.epochs
                schedule = replace(schedule, steps=steps, epochs=epochs, validations=1)
            job = f"{candidate.share}-{training}"
            session.train(
                session.build_objective(), schedule, branches=config.distill.branches, job=job
            )
        file = self._export_trial(network)
        self._trained[candidate, training] = network, session.curve
        steps = sum(max(curve, default=0) for curve in (short_curve, session.curve))
        drop, shortfall = self._checker.compute_drop(file), self._checker.compute_shortfall(file)
        violations, inconclusive_reasons = (
            self._checker.list_accuracy_violations(file),
            self._checker.list_inconclusive_reasons(file),
        )
        lines = (
            violations
            or inconclusive_reasons
            or [f"It meets the accuracy goal: {-drop:+.2f} points of val mAP50-95."]
        )
        logger.info("\n".join(lines))
        trial = TrialResult(
            candidate,
            training,
            steps,
            file.val.map50_95,
            drop,
            shortfall,
            violations,
            inconclusive_reasons=inconclusive_reasons,
        )
        self._results.append(trial)
        return trial

    def _export_trial(self, network: Network) -> Measurement:
        """Measure the file that `qat` and `export` would produce with no further training."""
        config, data, network = self._config, self._context.dataset, network.copy_for_export()
        if config.qat.enabled:
            session = TrainingSession(self._context, network)
            network.scales = exclude_layers(
                calibrate_all_layers(session), resolve_float_layers(session)
            )
        calibrate_scores(network, np.load(layout.BASELINE_SCORES), config, data)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            evaluation, perturbed = self._evaluate(
                Exporter(network, config, data).write_trial(Path(scratch))
            )
        return measure_candidate(
            self._before, evaluation, self._perturbed_before, perturbed, len(data.classes)
        )

    def _evaluate(self, runner: Runner) -> tuple[EvaluationResult, PerturbedResults]:
        val, make_detector = self._context.dataset.val, partial(FrameDetector, runner)
        detector = make_detector(*select_thresholds(make_detector, val, self._config.thresholds))
        return EvaluationResult.from_detector(detector, val), detect_perturbed(
            detector, val, GOAL_PERTURBATIONS
        )
