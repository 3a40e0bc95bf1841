"""Ghost convolutions (Han et al., "GhostNet", 2020), with any fraction of intrinsic maps."""

import copy
import math
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import DWConv

from yoloslim.ultra.blocks import select_channels


class GhostConv(nn.Module):
    """A dense convolution makes the first maps, and a 3x3 depthwise one makes the rest from them.

    Checkpoints refer to this class by its module and name.
    """

    def __init__(self, block: Any, intrinsic: int) -> None:
        """Replace a dense conv block, inheriting its first `intrinsic` filters."""
        super().__init__()
        self.intrinsic = intrinsic
        self.ghosts = block.conv.out_channels - intrinsic
        self.primary = select_channels(block, torch.arange(intrinsic))
        self.cheap = DWConv(self.ghosts, self.ghosts, 3, act=copy.deepcopy(block.act))
        self.cheap.bn.eps, self.cheap.bn.momentum = block.bn.eps, block.bn.momentum
        self.train(block.training)

    @torch.no_grad()
    def start_as_identity(self) -> None:
        """The cheap branch passes its input to the activation unchanged."""
        nn.init.dirac_(self.cheap.conv.weight, groups=self.ghosts)
        self.cheap.bn.reset_parameters()
        self.cheap.bn.running_var -= self.cheap.bn.eps

    def forward(self, x: Tensor) -> Tensor:
        maps = sources = self.primary(x)
        if self.ghosts > self.intrinsic:
            sources = torch.cat([maps] * math.ceil(self.ghosts / self.intrinsic), 1)
        if self.ghosts != self.intrinsic:
            sources = sources[:, : self.ghosts]
        return torch.cat([maps, self.cheap(sources)], 1)
