"""What the stages that work on a PyTorch model share."""

import math
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import partial

import torch
from torch import Tensor, nn

from yoloslim.common.files import read_json, require_unchanged, write_json
from yoloslim.common.progress import show_progress
from yoloslim.config import ScheduleConfig
from yoloslim.data.dataset import Sample
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.runtime.inputs.images import sample_evenly
from yoloslim.stages.context import StageContext
from yoloslim.tasks.batch import Batch
from yoloslim.training.batch_builder import BatchBuilder
from yoloslim.training.distillation import build_distillation_loss
from yoloslim.training.hardware import configure_hardware
from yoloslim.training.objectives import Objective
from yoloslim.training.parallel import train_in_parallel
from yoloslim.training.trainer import Trainer
from yoloslim.training.validation import compute_val_score
from yoloslim.ultra.baseline import open_teacher
from yoloslim.ultra.branches import add_parallel_branches
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network, load_network

BATCH = 4


class TrainingSession:
    """One network, with the data and the hardware that the stage's settings give it."""

    def __init__(self, context: StageContext, network: Network) -> None:
        self.context = context
        is_baseline = context.name == "baseline-train"
        self._zooms = [] if is_baseline else read_json(layout.COVERED_ZOOMS, list[float])
        self.network = network
        self.device = configure_hardware(context.config.hardware)
        self.batch_builder = self.get_batch_builder(network)
        self.curve: dict[int, float] = {}
        self.map50_95: float | None = None
        """On val, if it is known for the network as it is now."""
        torch.manual_seed(context.config.seed)

    def get_batch_builder(self, network: Network) -> BatchBuilder:
        config, train = self.context.config, self.context.dataset.train
        return BatchBuilder(
            train, network, config.augment, config.seed, config.hardware.cache_mb, self._zooms
        )

    @property
    def trial_samples(self) -> list[Sample]:
        """The images that trials are scored on: val, plus train if val has too few."""
        count, data = self.context.config.sensitivity.trial_images, self.context.dataset
        labelled = [
            [sample for sample in split if sample.boxes] for split in (data.val, data.train)
        ]
        val = sample_evenly(labelled[0], count)
        return val + sample_evenly(labelled[1], count - len(val))

    def score_trial(self, network: Network, every: int = 1) -> float:
        return self._score(network, self.trial_samples[::every], network)

    def batches(self, images: int, label: str) -> Iterator[Batch]:
        """Yield about `images` unaugmented training images, in batches of `BATCH`."""
        for index in show_progress(range(math.ceil(images / BATCH)), label):
            yield self.batch_builder.build_batch(index, BATCH, plain=True)

    def train(
        self,
        objective: Objective,
        schedule: ScheduleConfig,
        keep_best: bool = True,
        branches: bool = False,
        job: str = "",
    ) -> None:
        """A stage that trains more than once names each `job`."""
        context, config = self.context, self.context.config
        validate = partial(compute_val_score, self.network, context.dataset.val)
        trainer = Trainer(
            self.batch_builder,
            validate,
            self.device,
            config.effort,
            context.resume_directory / f"job{job}.pt",
            keep_best,
            config.hardware.processes,
            config.hardware.save_seconds,
        )
        with (
            add_parallel_branches(self.network, self.sample_images()) if branches else nullcontext()
        ):
            if config.hardware.processes > 1 or config.hardware.launcher:
                self.curve = train_in_parallel(trainer, objective, schedule, config.hardware)
            else:
                self.curve = trainer.train(objective, schedule)
        self.map50_95 = max(self.curve.values()) if keep_best else self.curve[max(self.curve)]

    def sample_images(self) -> Tensor:
        return self.batch_builder.build_batch(0, 2 * BATCH).images

    def build_objective(
        self, use_teacher: bool = True, quantised: nn.Module | None = None
    ) -> Objective:
        if not use_teacher:
            return Objective(self.network, quantised)
        teaching = self.context.config.teaching
        if teaching.teacher:
            teacher = open_teacher(teaching.teacher, self.network.classes)
            require_unchanged(teaching.teacher, read_json(layout.TEACHER_IDENTITY, str))
        else:
            teacher = load_stage_model("baseline-train")
        return build_distillation_loss(
            self.network, teacher, teaching, self.sample_images(), quantised
        )

    def finish(self, notes: list[str] | None = None) -> StageResult:
        """Save the network as the stage's model, and describe it."""
        self.network.save(layout.get_model_path(self.context.name))
        layers = describe_layers(self.network).values()
        write_json(
            layout.get_widths_path(self.context.name),
            [(x.name, x.region, x.outputs) for x in layers],
        )
        return StageResult(
            weights=self.network.digest(),
            params=self.network.params(),
            macs=self.network.macs(),
            map50_95=self.score(self.network) if self.map50_95 is None else self.map50_95,
            curve=self.curve,
            notes=notes or [],
        )

    def score(self, model: nn.Module) -> float:
        """Val mAP50-95 of the network, or of a module that runs instead of it."""
        return self._score(self.network, self.context.dataset.val, model)

    def _score(self, network: Network, samples: Sequence[Sample], model: nn.Module) -> float:
        result = compute_val_score(network, samples, model.to(self.device))
        model.cpu()
        return result


def load_stage_model(stage: str) -> Network:
    return load_network(layout.get_model_path(stage))
