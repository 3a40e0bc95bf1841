"""Export probe networks as they would be shipped, and time them."""

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pydantic import TypeAdapter

from yoloslim.common.files import write_json
from yoloslim.common.progress import show_progress
from yoloslim.config import TargetConfig, TensorRtConfig
from yoloslim.latency.model import sum_features
from yoloslim.latency.table import LatencyTable
from yoloslim.quantization.graph import calibrate_ranges
from yoloslim.runtime.detect import Runner, open_runner
from yoloslim.runtime.metrics.probes import INDEX, time_probes
from yoloslim.targets.registry import list_model_files, load_target, write_model
from yoloslim.targets.request import ExportRequest
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import Network
from yoloslim.ultra.probes import build_random_network

ENGINES = TensorRtConfig(workspace_mb=1024, max_batch=1, max_shape=None, cuda_graph=True)


def measure_table(target: TargetConfig, int8: bool, count: int) -> tuple[LatencyTable, bool]:
    """Return the table, and whether other processes disturbed it."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary_directory:
        networks = show_progress(build_probe_networks(count), "building probes", count)
        write_probes(networks, target, int8, Path(temporary_directory))
        table, is_disturbed = time_probes(Path(temporary_directory), target.threads, show_progress)
    return TypeAdapter(LatencyTable).validate_python(table), is_disturbed


def build_probe_networks(count: int) -> Iterator[Network]:
    """Yield `count` random networks, which are the same on every machine."""
    for index in range(count):
        torch.manual_seed(index)
        yield build_random_network(np.random.default_rng(index))


def write_probes(networks: Iterable[Network], target: TargetConfig, int8: bool, kit: Path) -> None:
    """Write the models and the index that `time_probes` reads."""
    probes = {}
    for probe_index, network in enumerate(networks):
        name = f"probes/{probe_index}"
        probes[name] = {
            "work": sum_features(describe_layers(network).values()),
            "manifest": _write_probe(network, target, int8, kit / name),
        }
    precision = "int8" if int8 else "float"
    index = {"format": 1, "target": target.runtime_name, "precision": precision, "probes": probes}
    write_json(kit / INDEX, index)


def load_for_timing(network: Network, target: TargetConfig, int8: bool) -> Runner:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary_directory:
        return open_runner(
            Path(temporary_directory),
            _write_probe(network, target, int8, Path(temporary_directory)),
        )[0]


def measure_file_bytes(network: Network, target: TargetConfig, int8: bool, fp16: bool) -> int:
    with tempfile.TemporaryDirectory() as temporary_directory:
        manifest = _write_probe(network, target, int8, Path(temporary_directory), fp16)
        return sum(
            file.stat().st_size for file in list_model_files(Path(temporary_directory), manifest)
        )


def _write_probe(
    network: Network, target: TargetConfig, int8: bool, directory: Path, fp16: bool | None = None
) -> dict[str, Any]:
    """Return the manifest. INT8 ranges come from noise, so only time and size are valid."""
    network = network.copy_for_export()
    noise = torch.rand(1, 3, 2 * network.multiple, 2 * network.multiple)
    network.scales = calibrate_ranges(network, [noise], target.weight_bits) if int8 else None
    backend = load_target(target.name)
    fp16 = backend.has_fp16_fallback if fp16 is None else fp16
    request = ExportRequest(
        network, backend.insert_quantizers, noise, target.opset, fp16, simplify=False
    )
    return write_model(request, target, ENGINES, directory)
