"""The mutable state of training."""

import copy
import math
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.optim.lr_scheduler import LambdaLR
from torch.optim.swa_utils import get_ema_multi_avg_fn

from yoloslim.common.torch_files import save_torch_file
from yoloslim.config import ScheduleConfig
from yoloslim.runtime.errors import UserError
from yoloslim.training.hardware import get_fastest_dtype
from yoloslim.training.objectives import Objective


class TrainState:
    def __init__(
        self, objective: Objective, schedule: ScheduleConfig, steps: int, device: torch.device
    ) -> None:
        self.objective = objective
        self.ema_model = copy.deepcopy(objective.model).eval()
        """The model with a moving average of its weights. This is what is scored and kept."""
        self.optimiser = _build_optimiser(objective, schedule)
        self.scheduler = LambdaLR(
            self.optimiser, lambda step: compute_lr_factor(schedule, step, steps)
        )
        self.scaler = torch.GradScaler(
            device.type, enabled=get_fastest_dtype(device) == torch.float16
        )
        self.step = 0
        self.curve: dict[int, float] = {}
        self.best: dict[str, Any] = {}
        self._clip = schedule.clip
        self._update_ema = get_ema_multi_avg_fn(1 - 1 / max(1, schedule.ema_share * steps))
        self._averaged = _list_float_tensors(self.ema_model), _list_float_tensors(objective.model)

    def apply_gradients(self, loss: Tensor) -> None:
        self.optimiser.zero_grad()
        self.scaler.scale(loss).backward()
        self.scaler.unscale_(self.optimiser)
        norm = nn.utils.clip_grad_norm_(self.objective.parameters(), self._clip)
        # FP16 gradients overflow occasionally, and the scaler skips those steps.
        if not (loss if self.scaler.is_enabled() else norm).isfinite():
            raise UserError(
                f"training diverged at step {self.step}, with a loss of {loss.item():g}. The "
                "earlier stages' results are kept: lower this stage's schedule.lr, and run again"
            )
        self.scaler.step(self.optimiser)
        self.scaler.update()
        self._update_ema(*self._averaged, self.step)
        self.skip_to(self.step + 1)

    def skip_to(self, step: int) -> None:
        for _ in range(self.step, step):
            self.scheduler.step()
        self.step = step

    def record(self, score: float) -> None:
        if all(score >= earlier for earlier in self.curve.values()):
            self.best = copy.deepcopy(self.ema_model.state_dict())
        self.curve[self.step] = score

    @property
    def stale_count(self) -> int:
        """The number of validations since the best one, or 0 while the initial score is best."""
        scores = list(self.curve.values())
        best = scores.index(max(scores))
        return len(scores) - 1 - best if best else 0

    def save(self, path: Path) -> None:
        parts = {name: part.state_dict() for name, part in self._get_components().items()}
        save_torch_file({**parts, "step": self.step, "curve": self.curve, "best": self.best}, path)

    def load(self, path: Path) -> None:
        state = torch.load(path, map_location="cpu")
        for name, part in self._get_components().items():
            if name != "scaler" or name in state:  # it may have begun on a device with no FP16
                part.load_state_dict(state[name])
        self.step, self.curve, self.best = state["step"], state["curve"], state["best"]

    def _get_components(self) -> dict[str, Any]:
        parts = {
            name: getattr(self, name)
            for name in ("objective", "ema_model", "optimiser", "scheduler")
        }
        return parts | ({"scaler": self.scaler} if self.scaler.is_enabled() else {})


def _list_float_tensors(model: nn.Module) -> list[Tensor]:
    return [tensor for tensor in model.state_dict().values() if tensor.is_floating_point()]


def _build_optimiser(objective: Objective, schedule: ScheduleConfig) -> torch.optim.Optimizer:
    backbone = set(objective.network.backbone.parameters())
    groups = [
        {
            "params": [
                p
                for p in objective.parameters()
                if (p in backbone, p.dim() > 1) == (is_backbone, is_filter)
            ],
            "weight_decay": schedule.weight_decay * is_filter,
            "lr": schedule.lr * (schedule.unfreeze.backbone_lr_share if is_backbone else 1.0),
        }
        for is_backbone in (True, False)
        for is_filter in (True, False)
    ]
    if schedule.optimiser == "sgd":
        return torch.optim.SGD(groups, schedule.lr, schedule.momentum, nesterov=True, foreach=True)
    return torch.optim.AdamW(groups, schedule.lr, (schedule.momentum, 0.999), foreach=True)


def compute_lr_factor(schedule: ScheduleConfig, step: int, steps: int) -> float:
    warmup = math.ceil(schedule.warmup_share * steps)
    if step < warmup:
        return (step + 1) / warmup
    cosine = (1 + math.cos(math.pi * (step - warmup) / max(steps - warmup, 1))) / 2
    return schedule.final_lr_share + (1 - schedule.final_lr_share) * cosine
