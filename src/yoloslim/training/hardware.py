"""Where PyTorch computes, and in what precision."""

import ctypes
import platform

import torch

from yoloslim.common.cuda_devices import select_device
from yoloslim.config import HardwareConfig
from yoloslim.runtime.system import count_usable_cores

M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4
"""Options of glibc's `mallopt`."""


def configure_hardware(
    hardware: HardwareConfig, local_rank: int = 0, local_process_count: int = 1
) -> torch.device:
    """Set this process up to train, and return the device."""
    _configure_process(max(1, (hardware.threads or count_usable_cores()) // local_process_count))
    device = select_device(hardware.device, local_rank)
    if device.type == "cuda":
        torch.cuda.set_device(device)  # `get_fastest_dtype` and NCCL read the current device
    return device


def _configure_process(threads: int) -> None:
    torch.set_num_threads(threads)  # importing Ultralytics limits them to one
    # By default a GPU's FP32 convolutions keep 10 bits, too few for QAT and for the baseline.
    torch.backends.cudnn.allow_tf32 = False
    # By default glibc maps each tensor over 32 MB afresh, and the kernel must zero its pages.
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(M_MMAP_MAX, 0)
        mallopt(M_TRIM_THRESHOLD, 2**31 - 1)


def get_fastest_dtype(device: torch.device) -> torch.dtype:
    """Emulated bfloat16 is slower than FP32, so only native support counts."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float16
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def mixed_precision(device: torch.device) -> torch.autocast:
    dtype = get_fastest_dtype(device)
    return torch.autocast(device.type, dtype, enabled=dtype != torch.float32)
