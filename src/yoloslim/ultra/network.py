"""An Ultralytics detector as the rest of the library sees it, and its checkpoint."""

import copy
import hashlib
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import batched
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import ultralytics
from torch import Tensor, nn
from torch.utils.flop_counter import FlopCounterMode
from ultralytics.nn.modules import Bottleneck, C2f, C3k2, Conv
from ultralytics.nn.modules.conv import QuantConv2d

from yoloslim.common.torch_files import save_torch_file
from yoloslim.ultra.unpickling import open_checkpoint

FORMAT = 1
TWO_HALVES = (C2f, C3k2)

Shape = tuple[int, int]
"""Height and width."""


class Level(NamedTuple):
    """The raw output of one detection level, as batch x values x rows x columns."""

    boxes: Tensor
    scores: Tensor


@dataclass(frozen=True)
class QuantizationParams:
    """Quantisation ranges, keyed by layer name."""

    weight_bits: int
    input_ranges: dict[str, tuple[float, float]]
    """The lowest and highest value that each convolution's input can take. A convolution that is
    not here stays in float."""
    own_ghost_ranges: bool = False
    """Whether a Ghost layer's two halves are quantised separately before concatenation."""


class Network(nn.Module):
    """Takes RGB from 0 to 1, and gives each level's box map and score map, with no decode.

    YOLO26 has a second, one-to-one head. Ultralytics predicts with the first, as we do, but the
    second is pruned and trained too, and its maps follow the others.
    """

    detector: Any

    def __init__(
        self,
        detector: Any,
        shape: Shape,
        scales: QuantizationParams | None = None,
        pruned: bool = False,
    ) -> None:
        super().__init__()
        # Only the layers are registered, so that they keep their Ultralytics names.
        self.model: Any = detector.model
        self.__dict__["detector"] = detector
        self.shape = shape
        self.scales = scales
        self.pruned = pruned
        self.kept: dict[int, list[int]] = {}
        """By layer index, the baseline's output channels that a pruned layer retains."""

    @property
    def head(self) -> Any:
        return self.model[-1]

    @property
    def heads(self) -> list[tuple[Any, Any]]:
        """The box branches and the class branches of each head."""
        head = self.head
        one_to_one = (
            [(head.one2one_cv2, head.one2one_cv3)] if getattr(head, "one2one_cv2", None) else []
        )
        return [(head.cv2, head.cv3), *one_to_one]

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(str(self.detector.names[index]) for index in range(self.head.nc))

    @property
    def strides(self) -> tuple[int, ...]:
        """Of the detection levels."""
        return tuple(int(stride) for stride in self.head.stride)

    @property
    def multiple(self) -> int:
        """The input's sides must be multiples of this."""
        return max(32, int(self.detector.stride.max()))

    @property
    def flips(self) -> tuple[float, float]:
        """Its training's probabilities of a horizontal flip and of a vertical flip."""
        return self.detector.args["fliplr"], self.detector.args["flipud"]

    @property
    def backbone(self) -> Any:
        return self.model[: min(len(self.detector.yaml["backbone"]), len(self.model) - 1)]

    @property
    def neck(self) -> Any:
        return self.model[len(self.backbone) : -1]

    def forward(self, x: Tensor) -> list[Tensor]:
        return self.maps(self.body(x))

    def body(self, x: Tensor, depth: int = -1) -> list[Tensor]:
        """The output of each layer before the head, or of the first `depth`."""
        outputs: list[Tensor] = []
        for layer in list(self.model)[:depth]:
            if isinstance(layer.f, int):
                x = layer(x if layer.f == -1 else outputs[layer.f])
            else:
                x = layer([outputs[source] for source in layer.f])
            outputs.append(x)
        return outputs

    def maps(self, body: list[Tensor]) -> list[Tensor]:
        features, maps = [body[source] for source in self.head.f], []
        for box_branches, class_branches in self.heads:
            for x, boxes, classes in zip(features, box_branches, class_branches, strict=True):
                maps += [boxes(x), classes(x)]
            if self.training:  # as in Ultralytics, the one-to-one head does not train the body
                features = [x.detach() for x in features]
        return maps

    def copy_for_export(self) -> Network:
        """Return a copy with only the exported layers."""
        network = copy.deepcopy(self).eval()
        for name in ("one2one_cv2", "one2one_cv3"):
            if hasattr(network.head, name):
                delattr(network.head, name)
        if not self.scales:  # ranges are valid only for the tensors they were calibrated on
            network.apply(_fold_last_shortcut)
        return network

    def params(self) -> int:
        return sum(parameter.numel() for parameter in self.copy_for_export().parameters())

    def macs(self) -> int:
        """Multiply-adds for one frame."""
        network = self.copy_for_export()
        with FlopCounterMode(display=False) as counter, torch.no_grad():
            network(torch.zeros(1, 3, *self.shape))
        return counter.get_total_flops() // 2

    def digest(self) -> str:
        """Return a hash of the exact weights and quantisation parameters."""
        digest = hashlib.sha256(_serialise_scales(self.scales).encode())
        for tensor in self.state_dict().values():
            digest.update(tensor.cpu().numpy().tobytes())
        return digest.hexdigest()[:16]

    def save(self, path: Path) -> None:
        """Write an Ultralytics checkpoint, in FP32."""
        self.zero_grad()
        self.eval()
        self.detector.args["imgsz"] = max(self.shape)
        checkpoint = {
            "model": self.detector,
            "train_args": self.detector.args,
            "version": ultralytics.__version__,
            "yoloslim": {
                "format": FORMAT,
                "shape": self.shape,
                "scales": self.scales and asdict(self.scales),
                "pruned": self.pruned,
                "kept": self.kept,
            },
        }
        save_torch_file(checkpoint, path)


def _serialise_scales(scales: QuantizationParams | None) -> str:
    """Stored runs hold digests of exactly this text."""
    if scales is None:
        return "None"
    return (
        f"Scales(weight_bits={scales.weight_bits}, input_ranges={scales.input_ranges!r}, "
        f"own_ghost_ranges={scales.own_ghost_ranges})"
    )


@torch.no_grad()
def _fold_last_shortcut(block: Any) -> None:
    """A block's output conv reads x and x + f(x). With their filters summed, f(x) suffices."""
    if type(block) in TWO_HALVES and type(block.cv2) is Conv and len(block.m):
        last, width, weight = block.m[-1], block.c, block.cv2.conv.weight
        if type(last) is Bottleneck and last.add:
            weight[:, -2 * width : -width] += weight[:, -width:]
            last.add = False


def _remove_quantizer(module: Any) -> None:
    """Ultralytics' own QAT leaves fake quantisers in a checkpoint, over float weights."""
    if isinstance(module, QuantConv2d):
        del module.amax
        module.__class__ = nn.Conv2d


def round_up(shape: Sequence[float], multiple: int) -> Shape:
    height, width = (math.ceil(side / multiple) * multiple for side in shape)
    return height, width


def split_levels(outputs: list[Tensor]) -> list[Level]:
    """Name a network's outputs, which are a flat list so that they can be traced and exported."""
    return [Level(*maps) for maps in batched(outputs, len(Level._fields), strict=True)]


def load_network(path: Path) -> Network:
    """Open a checkpoint, ready to train."""
    detector, checkpoint = open_checkpoint(path)
    detector.criterion = None
    del detector.pt_path
    detector.apply(_remove_quantizer)
    metadata = checkpoint.get("yoloslim", {})
    if metadata and len(detector.names) > 1:  # `baseline.train=true` kept this from a parent model
        detector.args["single_cls"] = False
    train_imgsz = int(np.max(detector.args["imgsz"]))
    network = Network(
        detector.requires_grad_(),
        shape=metadata.get("shape", (train_imgsz, train_imgsz)),
        scales=QuantizationParams(**metadata["scales"]) if metadata.get("scales") else None,
        pruned=metadata.get("pruned", False),
    )
    network.kept = metadata.get("kept", {})
    return network.eval()
