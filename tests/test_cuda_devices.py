"""`hardware.device`, on mock GPUs."""

import logging

import pytest
import torch

from yoloslim.common.cuda_devices import select_device
from yoloslim.runtime.errors import UserError

SUPPORTED = None
NO_KERNELS = "CUDA error: no kernel image is available for execution on the device"


@pytest.fixture
def mock_gpus(monkeypatch):
    def install(*launch_errors):
        def launch_kernel(_size, device):
            if message := launch_errors[torch.device(device).index]:
                raise torch.AcceleratorError(message)
            return torch.tensor(1.0)

        monkeypatch.setattr(torch, "ones", launch_kernel)
        monkeypatch.setattr(torch.cuda, "is_available", lambda: bool(launch_errors))
        monkeypatch.setattr(torch.cuda, "device_count", lambda: len(launch_errors))
        monkeypatch.setattr(torch.cuda, "get_device_capability", lambda _: (6, 1))
        monkeypatch.setattr(torch.cuda, "get_device_name", lambda _: "GTX 1080")
        monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90"])

    return install


@pytest.mark.parametrize(
    ("gpus", "setting", "local_rank", "expected"),
    [
        ((), "auto", 0, "cpu"),
        ((SUPPORTED,), "auto", 0, "cuda:0"),
        ((SUPPORTED,), "cpu", 0, "cpu"),
        ((NO_KERNELS,), "auto", 0, "cpu"),
        ((NO_KERNELS, NO_KERNELS), "auto", 1, "cpu"),
        ((NO_KERNELS, SUPPORTED), "auto", 0, "cuda:1"),
        ((SUPPORTED, NO_KERNELS, SUPPORTED), "auto", 1, "cuda:2"),
        ((SUPPORTED, SUPPORTED, SUPPORTED), "cuda:1", 1, "cuda:2"),
    ],
)
def test_only_a_gpu_with_kernels_is_selected(mock_gpus, gpus, setting, local_rank, expected):
    mock_gpus(*gpus)
    assert select_device(setting, local_rank) == torch.device(expected)


def test_a_skipped_gpu_is_named(mock_gpus, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("yoloslim"), "propagate", True)
    mock_gpus(NO_KERNELS)
    select_device("auto")
    assert "cuda:0 (GTX 1080, sm_61). It was built for sm_75, sm_90" in caplog.text


@pytest.mark.parametrize(
    ("gpus", "setting", "local_rank", "message"),
    [
        ((), "cuda", 0, "hardware.device=cuda: PyTorch finds no GPU"),
        ((SUPPORTED,), "cuda:1", 0, "finds no GPU cuda:1"),
        ((NO_KERNELS,), "cuda", 0, "hardware.device=cuda: .* no kernels for cuda:0"),
        ((SUPPORTED, NO_KERNELS), "auto", 1, "hardware.processes .* can use 1"),
    ],
)
def test_a_request_that_no_gpu_satisfies_is_refused(mock_gpus, gpus, setting, local_rank, message):
    mock_gpus(*gpus)
    with pytest.raises(UserError, match=message):
        select_device(setting, local_rank)


def test_a_gpu_that_is_out_of_memory_does_not_move_training_to_the_cpu(mock_gpus):
    mock_gpus("CUDA error: out of memory")
    with pytest.raises(RuntimeError, match="out of memory"):
        select_device("auto")
