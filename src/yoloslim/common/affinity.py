"""CPU affinity for timings."""

import psutil

from yoloslim.config import TargetConfig
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.system import count_usable_cores, get_sibling_cpus


def require_threads(target: TargetConfig) -> None:
    has_affinity = hasattr(psutil.Process, "cpu_affinity")
    if target.threads and (target.threads > count_usable_cores() or not has_affinity):
        raise UserError(
            f"target.threads={target.threads}: this needs Linux or Windows, "
            f"and at most the {count_usable_cores()} cores that are available"
        )


def set_cpu_affinity(cores: int | None) -> None:
    """Pin this process to `cores` physical cores. Runtimes loaded later fit their threads to it."""
    if cores:
        process = psutil.Process()
        one_per_core = {get_sibling_cpus(cpu): cpu for cpu in reversed(process.cpu_affinity())}
        process.cpu_affinity(sorted(one_per_core.values())[:cores])
