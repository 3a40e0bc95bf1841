"""Which GPUs the installed PyTorch can compute on."""

import logging

import torch

from yoloslim.runtime.errors import UserError

logger = logging.getLogger(__name__)

MISSING_KERNEL_ERRORS = ("no kernel image", "invalid device function")
"""Substrings of CUDA's and ROCm's messages."""


def has_kernels(index: int) -> bool:
    """Launch a kernel, since `torch.cuda.is_available()` is true for unsupported GPUs too.

    Other failures, such as exhausted memory, are raised: they are no reason to train on the CPU.
    """
    if not torch.cuda.is_available():
        return False
    try:
        torch.ones(1, device=f"cuda:{index}").item()
    except RuntimeError as error:
        if any(message in str(error) for message in MISSING_KERNEL_ERRORS):
            return False
        raise
    return True


def select_device(setting: str, local_rank: int = 0) -> torch.device:
    """Resolve `hardware.device` for the training process with `local_rank` on this node."""
    if setting == "cpu":
        return torch.device("cpu")
    gpu_count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if setting != "auto":
        index = (torch.device(setting).index or 0) + local_rank
        if index >= gpu_count:
            raise UserError(f"hardware.device={setting}: PyTorch finds no GPU cuda:{index}")
        if not has_kernels(index):
            raise UserError(f"hardware.device={setting}: {_describe_missing_kernels(index)}")
        return torch.device("cuda", index)
    supported_count = 0
    for index in range(gpu_count):  # stops early, since each probe allocates a CUDA context
        if not has_kernels(index):
            logger.warning("Skipping a GPU: %s", _describe_missing_kernels(index))
        elif (supported_count := supported_count + 1) > local_rank:
            return torch.device("cuda", index)
    if supported_count:
        raise UserError(
            f"hardware.processes needs one GPU for each process, and PyTorch can use "
            f"{supported_count} on this node"
        )
    return torch.device("cpu")


def _describe_missing_kernels(index: int) -> str:
    major, minor = torch.cuda.get_device_capability(index)
    return (
        f"PyTorch {torch.__version__} has no kernels for cuda:{index} "
        f"({torch.cuda.get_device_name(index)}, sm_{major}{minor}). It was built for "
        f"{', '.join(torch.cuda.get_arch_list())}. To use this GPU, install a build that lists it"
    )
