"""Train in several processes, through torchrun. Run as a module, this is one of them."""

import os
import shlex
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import torch
from torch import distributed

from yoloslim.common.environment import configure_process
from yoloslim.common.parent_watchdog import exit_with_parent
from yoloslim.common.torch_files import save_torch_file
from yoloslim.config import HardwareConfig, ScheduleConfig
from yoloslim.runtime.errors import UserError, exit_on_user_error
from yoloslim.training.hardware import configure_hardware
from yoloslim.training.objectives import Objective
from yoloslim.training.trainer import Trainer

VALIDATION_TIMEOUT = timedelta(hours=6)


def train_in_parallel(
    trainer: Trainer, objective: Objective, schedule: ScheduleConfig, hardware: HardwareConfig
) -> dict[int, float]:
    """As `trainer.train`. Other nodes must see the checkpoint's directory and the images."""
    job = trainer.checkpoint.with_suffix(".job")
    save_torch_file((trainer, objective, schedule, hardware), job)
    local_command = [sys.executable, "-m", "torch.distributed.run", "--standalone"]
    local_command += ["--local-addr=127.0.0.1", f"--nproc-per-node={trainer.processes}"]
    launcher = shlex.split(hardware.launcher) if hardware.launcher else local_command
    try:
        exit_code = subprocess.run([*launcher, "-m", __name__, str(job)]).returncode
    finally:
        job.unlink()
    if exit_code or not trainer.checkpoint.exists():
        raise UserError(f"training under `{shlex.join(launcher)}` failed, as it says above")
    return trainer.train(objective, schedule)  # resumes at the end


def _run_worker(job: Path) -> None:
    trainer, objective, schedule, hardware = torch.load(job, "cpu", weights_only=False)
    rank, local_rank, local_world_size, world_size = (
        int(os.environ[name]) for name in ("RANK", "LOCAL_RANK", "LOCAL_WORLD_SIZE", "WORLD_SIZE")
    )
    if world_size != trainer.processes:
        raise UserError(
            f"hardware.launcher started {world_size} processes, and hardware.processes is "
            f"{trainer.processes}"
        )
    if not hardware.launcher:  # another node may not see the lock as held
        exit_with_parent()
    device = configure_hardware(hardware, local_rank, local_world_size)
    backend = "nccl" if device.type == "cuda" else "gloo"
    distributed.init_process_group(backend, timeout=VALIDATION_TIMEOUT)
    trainer.batch_builder.split_cache(local_world_size)
    replace(trainer, device=device, rank=rank).train(objective, schedule)
    distributed.barrier()
    distributed.destroy_process_group()


if __name__ == "__main__":
    configure_process()
    with exit_on_user_error():
        _run_worker(Path(sys.argv[1]))
