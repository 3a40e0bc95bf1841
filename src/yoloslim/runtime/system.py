"""The machine that a time was measured on."""

from __future__ import annotations

import os
import platform
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from yoloslim.runtime import gpu
from yoloslim.runtime.errors import UserError

INSTRUCTION_SETS = (
    *("avx2", "avx512f", "avx_vnni", "avx512_vnni"),
    *("avx512_bf16", "amx_int8", "asimddp"),
)


@dataclass(frozen=True)
class Machine:
    cpu: str
    instruction_sets: tuple[str, ...]
    cores: int
    runtime: str

    def __str__(self) -> str:
        sets = f" ({', '.join(self.instruction_sets)})" if self.instruction_sets else ""
        return f"{self.cpu}{sets}, cores: {self.cores}, {self.runtime}"


def describe_machine(runtime: str, threads: int | None) -> Machine:
    cpu = _read_fields("/proc/cpuinfo")
    board = read_system_file("/proc/device-tree/model")
    flags = cpu.get("flags", cpu.get("Features", "")).split()
    return Machine(
        cpu=board or cpu.get("model name") or platform.processor() or platform.machine(),
        instruction_sets=tuple(name for name in INSTRUCTION_SETS if name in flags),
        cores=threads or count_usable_cores(),
        runtime=f"{runtime} {_get_runtime_version(runtime)}",
    )


def can_run(runtime: str) -> bool:
    """If False, the runtime's bundles fall back to ONNX Runtime, and their timings are invalid."""
    return runtime != "tensorrt" or gpu.get_unavailable_reason() is None


def require_runtime(runtime: str) -> None:
    if not can_run(runtime):
        raise UserError(f"TensorRT cannot run here: {gpu.get_unavailable_reason()}")


def count_usable_cores() -> int:
    """Count physical cores where the OS reports the topology, or else logical ones."""
    if not hasattr(os, "sched_getaffinity"):
        return os.cpu_count() or 1
    return len(set(map(get_sibling_cpus, os.sched_getaffinity(0))))


def get_sibling_cpus(cpu: int) -> tuple[int, ...]:
    """Return the logical CPUs of the physical core that `cpu` is on."""
    mask = read_system_file(f"/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings")
    bits = int(mask.replace(",", "") or "0", 16) | 1 << cpu
    return tuple(index for index in range(bits.bit_length()) if bits >> index & 1)


def read_memory_mb(kind: str = "VmRSS") -> float | None:
    """Return this process's memory in MB, or None if unknown. `VmHWM` is its peak."""
    size = _read_fields("/proc/self/status").get(kind)
    return int(size.split()[0]) * 1024 / 1e6 if size else None


def read_system_file(path: str | Path) -> str:
    """Return the text, or an empty string if the file is missing or its sensor is off."""
    try:
        return Path(path).read_bytes().decode(errors="replace").strip("\0 \n")
    except (OSError, TypeError):  # a sensor that is not ready reads as None
        return ""


def _read_fields(path: str) -> dict[str, str]:
    lines = (line.partition(":") for line in read_system_file(path).splitlines())
    return {key.strip(): value.strip() for key, _, value in lines}


def _get_runtime_version(runtime: str) -> str:
    if not can_run(runtime):
        return "(cannot run here)"
    version = import_module(runtime).__version__.partition("-")[0]
    return f"{version} on {gpu.get_gpu_name()}" if runtime == "tensorrt" else version
