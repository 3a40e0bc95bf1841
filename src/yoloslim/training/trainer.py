"""The trainer."""

import logging
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import distributed, nn
from torch.nn.parallel import DistributedDataParallel

from yoloslim.common.progress import show_progress
from yoloslim.config import ScheduleConfig
from yoloslim.training.batch_builder import BatchBuilder
from yoloslim.training.loader import count_workers, load_batches
from yoloslim.training.objectives import Objective
from yoloslim.training.state import TrainState

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Trainer:
    """Warm-up and cosine decay: on augmented images at first, then on unaugmented ones."""

    batch_builder: BatchBuilder
    validate: Callable[[nn.Module], float]
    device: torch.device
    effort: float
    checkpoint: Path
    """Holds the state of unfinished training. It must be unique to the job and its inputs."""
    keep_best: bool = True
    """Otherwise the last weights are kept."""
    processes: int = 1
    save_seconds: float = 30.0
    rank: int = 0
    """Which of the processes this is. The first one alone validates and saves."""

    def steps(self, schedule: ScheduleConfig) -> int:
        epoch_steps = (
            schedule.epochs * len(self.batch_builder.samples) / (schedule.batch * self.processes)
        )
        return math.ceil(self.effort * max(schedule.steps, epoch_steps))

    def train(self, objective: Objective, schedule: ScheduleConfig) -> dict[int, float]:
        """Return val accuracy by step. The model ends on the CPU, with its best weights.

        The initial weights are also scored, so training never makes it worse on val.
        """
        steps = self.steps(schedule)
        objective.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        state = TrainState(objective, schedule, steps, self.device)
        if self.checkpoint.exists():
            state.load(self.checkpoint)
            if state.step < steps and not self.rank:
                logger.info("Resuming at step %d of %d", state.step, steps)
        else:
            state.record(self._score(state))

        first_unaugmented_step = math.ceil(steps * (1 - schedule.plain_share))
        for end, plain in ((first_unaugmented_step, False), (steps, True)):
            self._train_phase(state, schedule, end, plain)
        if not self.rank:
            # For a later resume, and for the process that launched this one.
            state.save(self.checkpoint)

        objective.network.requires_grad_()
        objective.model.load_state_dict(
            state.best if self.keep_best else state.ema_model.state_dict()
        )
        objective.eval().to("cpu", memory_format=torch.contiguous_format)  # type: ignore[call-overload]
        return state.curve

    def _train_phase(
        self, state: TrainState, schedule: ScheduleConfig, end: int, plain: bool
    ) -> None:
        """Train up to step `end`, or skip there once val has stopped improving."""
        steps, objective = self.steps(schedule), state.objective
        validations = {steps * (n + 1) // schedule.validations for n in range(schedule.validations)}
        unfreeze_fractions = schedule.unfreeze.neck, schedule.unfreeze.backbone
        frozen, last_save_time = None, time.monotonic()

        first_step, stride = state.step, self.processes
        indices = range(first_step * stride + self.rank, end * stride, stride)
        worker_count = count_workers(self.device, self.batch_builder.shape, schedule.batch * stride)
        batches = load_batches(self.batch_builder, indices, schedule.batch, plain, worker_count)
        label = "training on unaugmented images" if plain else "training"
        for batch in batches if self.rank else show_progress(batches, label, end, first_step):
            if frozen != (
                should_freeze := [state.step < fraction * steps for fraction in unfreeze_fractions]
            ):
                frozen, module = should_freeze, _prepare_module(objective, *should_freeze)
            state.apply_gradients(module(batch.to(self.device)))
            if state.step in validations:
                state.record(self._score(state))
                if not plain and schedule.patience and state.stale_count >= schedule.patience:
                    state.skip_to(end)
                    return
            if not self.rank and time.monotonic() - last_save_time >= self.save_seconds:
                state.save(self.checkpoint)
                last_save_time = time.monotonic()

    def _score(self, state: TrainState) -> float:
        score = [0.0 if self.rank else self.validate(state.ema_model)]
        if distributed.is_initialized():
            distributed.broadcast_object_list(score)
        return score[0]


def _prepare_module(objective: Objective, freeze_neck: bool, freeze_backbone: bool) -> nn.Module:
    """The module to call. DDP fixes which parameters train, so each change needs a new one."""
    network = objective.train().network
    for part, frozen in ((network.neck, freeze_neck), (network.backbone, freeze_backbone)):
        part.requires_grad_(not frozen).train(not frozen)
    if not distributed.is_initialized():
        return objective
    return DistributedDataParallel(objective, find_unused_parameters=True)
