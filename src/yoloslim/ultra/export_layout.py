"""The input, the output and the metadata that code written for Ultralytics' exports expects."""

import torch
import ultralytics
from torch import Tensor, nn

from yoloslim.ultra.network import Network, split_levels


class UltralyticsLayout(nn.Module):
    """From RGB in 0..1 to batch x (4 + classes) x cells: centre and size in pixels, then scores.

    This decode is always in float.
    """

    def __init__(self, body: nn.Module, network: Network) -> None:
        super().__init__()
        self.body, self.strides, self.bins = body, network.strides, network.head.reg_max

    def forward(self, images: Tensor) -> Tensor:
        return self.decode(self.body(images))

    def decode(self, maps: list[Tensor]) -> Tensor:
        decoded = []
        for (boxes, scores), stride in zip(split_levels(maps), self.strides, strict=True):
            batch, _, rows, columns = boxes.shape
            if self.bins > 1:
                probabilities = boxes.reshape(batch, 4, self.bins, -1).softmax(2)
                boxes = (probabilities * torch.arange(float(self.bins)).view(-1, 1)).sum(2)
            left_top, right_bottom = boxes.flatten(2).split(2, 1)
            y, x = torch.meshgrid(torch.arange(rows), torch.arange(columns), indexing="ij")
            centre = torch.stack([x, y]).flatten(1).float() + 0.5 + (right_bottom - left_top) / 2
            parts = [
                centre * stride,
                (left_top + right_bottom) * stride,
                scores.flatten(2).sigmoid(),
            ]
            decoded.append(torch.cat(parts, 1))
        return torch.cat(decoded, 2)


def build_metadata(network: Network, dynamic: bool) -> dict[str, str]:
    fields = {
        "description": "An Ultralytics YOLO detector, compressed by yoloslim",
        "version": ultralytics.__version__,
        "task": "detect",
        "head": "Detect",
        "stride": network.multiple,
        "batch": 1,
        "imgsz": list(network.shape),
        "channels": 3,
        "names": dict(enumerate(network.classes)),
        "end2end": False,
        "args": {"batch": 1, "dynamic": dynamic, "nms": False},
    }
    return {key: str(value) for key, value in fields.items()}
