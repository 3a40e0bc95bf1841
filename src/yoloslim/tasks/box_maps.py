"""Convert a detection head's maps to rows of cells."""

import torch
from torch import Tensor


def decode_distances(boxes: Tensor) -> Tensor:
    """Convert (cells, 4 * bins) box outputs to (cells, 4) distances, in cells."""
    if boxes.shape[1] == 4:
        return boxes
    bins = boxes.unflatten(1, (4, -1)).softmax(2)
    return bins @ torch.arange(bins.shape[2]).to(bins)


def flatten_cells(maps: list[Tensor]) -> Tensor:
    """Concatenate the maps of all levels, as images x cells x values."""
    return torch.cat([level.permute(0, 2, 3, 1).flatten(1, 2) for level in maps], 1).float()
