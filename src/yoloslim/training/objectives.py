"""What the trainer minimises: modules from a batch to its loss."""

import torch
from torch import Tensor, nn

from yoloslim.tasks.batch import Batch
from yoloslim.tasks.registry import get_task
from yoloslim.training.hardware import mixed_precision
from yoloslim.ultra.network import Network, split_levels


class Objective(nn.Module):
    """The task's loss."""

    network: Network

    def __init__(self, network: Network, quantised: nn.Module | None = None) -> None:
        """`quantised` shares the network's parameters, and runs instead of it."""
        super().__init__()
        self.__dict__["network"] = network
        self.model = network if quantised is None else quantised
        self.task = get_task(network)
        self.task_loss = self.task.build_loss(network)

    def forward(self, batch: Batch) -> Tensor:
        _, maps = self.run(batch.images)
        return self.task_loss(split_levels(maps), batch.targets, batch.ignored)[0]

    def run(self, images: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """The body's outputs, which a quantised model does not expose, and the head's maps."""
        if self.model is not self.network:
            return [], self.model(images)  # in FP32: 16 bits cannot hold 256 levels exactly
        with mixed_precision(images.device):
            body = self.network.body(images)
            return body, [maps.float() for maps in self.network.maps(body)]


class SparsityObjective(Objective):
    """Adds an L1 penalty that drives unneeded BatchNorm scales to zero."""

    def __init__(self, network: Network, weight: float) -> None:
        super().__init__(network)
        self.weight = weight

    def forward(self, batch: Batch) -> Tensor:
        scales: list[Tensor] = [m.weight for m in self.modules() if isinstance(m, nn.BatchNorm2d)]
        return super().forward(batch) + self.weight * torch.cat(scales).abs().sum()
