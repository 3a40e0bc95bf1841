"""A batch of network inputs and labels."""

from dataclasses import dataclass, field
from typing import Protocol

import cv2
import numpy as np
import torch
from torch import Tensor

from yoloslim.ultra.network import Shape


@dataclass(frozen=True)
class Batch:
    images: Tensor
    """RGB from 0 to 1."""
    targets: Tensor
    """A row per object: image, class, and centre and size from 0 to 1."""
    ignored: Tensor = field(default_factory=lambda: torch.empty(0, 6))
    """The same for each ignore region."""

    def to(self, device: torch.device) -> Batch:
        return Batch(*(tensor.to(device) for tensor in vars(self).values()))

    def pin_memory(self) -> Batch:
        return Batch(*(tensor.pin_memory() for tensor in vars(self).values()))


def convert_to_input(frames: np.ndarray) -> Tensor:
    """From BGR uint8 frames to a `Network`'s input, in channels-last memory."""
    rgb = cv2.cvtColor(frames.reshape(-1, *frames.shape[2:]), cv2.COLOR_BGR2RGB)
    return torch.from_numpy(rgb).view(frames.shape).permute(0, 3, 1, 2).float().div_(255)


class BatchSource(Protocol):
    """Provides the training images for layer reconstruction after pruning."""

    shape: Shape

    def build_batch(self, number: int, count: int, plain: bool = False) -> Batch: ...
