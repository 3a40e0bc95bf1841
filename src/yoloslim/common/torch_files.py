"""PyTorch's files."""

import io
from pathlib import Path

import torch

from yoloslim.common.files import write_bytes


def save_torch_file(value: object, path: Path) -> None:
    """Like `torch.save`, but atomic, and a full disk raises `OSError`."""
    content = io.BytesIO()
    torch.save(value, content)
    write_bytes(path, content.getvalue())
