"""Load the batch of each training step."""

import math
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch.utils.data import DataLoader, Dataset

from yoloslim.runtime.system import count_usable_cores
from yoloslim.tasks.batch import Batch
from yoloslim.training.batch_builder import BatchBuilder
from yoloslim.ultra.network import Shape

MAX_GPU_WORKERS = 6
"""Processes that make batches for a GPU. Training on a CPU leaves no core for them."""
SHARED_MEMORY = Path("/dev/shm")
BATCHES_PER_WORKER = 4
"""Each worker prefetches two. The rest allows for those in use, and for `augment.multi_scale`."""


@dataclass(frozen=True)
class _BatchDataset(Dataset[Batch]):
    batch_builder: BatchBuilder
    batch_size: int
    plain: bool

    def __getitem__(self, index: int) -> Batch:
        return self.batch_builder.build_training_batch(index, self.batch_size, self.plain)


def _limit_cache(_worker_id: int) -> None:
    """Each worker has its own image cache, and so gets a part of the memory limit."""
    worker: Any = torch.utils.data.get_worker_info()
    worker.dataset.batch_builder.split_cache(worker.num_workers)


def count_workers(device: torch.device, shape: Shape, image_count: int) -> int:
    """Workers pass float batches through shared memory, of which Docker gives 64 MB by default."""
    if device.type != "cuda":
        return 0
    limits = [MAX_GPU_WORKERS, count_usable_cores() - 1]
    if SHARED_MEMORY.is_dir():
        batch_bytes = image_count * 3 * math.prod(shape) * torch.float32.itemsize
        limits.append(shutil.disk_usage(SHARED_MEMORY).free // (BATCHES_PER_WORKER * batch_bytes))
    return min(limits)


def load_batches(
    batch_builder: BatchBuilder, indices: range, batch_size: int, plain: bool, worker_count: int
) -> Iterable[Batch]:
    """Yield the batches with `indices`, in order. Workers prefetch them into pinned memory."""
    dataset = _BatchDataset(batch_builder, batch_size, plain)
    return DataLoader(
        dataset,
        batch_size=None,
        sampler=indices,
        num_workers=worker_count,
        pin_memory=worker_count > 0 and torch.cuda.is_available(),
        worker_init_fn=_limit_cache,
        generator=torch.Generator(),  # it would otherwise draw from the global one
    )
