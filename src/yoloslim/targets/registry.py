"""Load a target by name, and write a model with it."""

from importlib import import_module
from pathlib import Path
from typing import Any

from yoloslim.common.files import sha256
from yoloslim.config import TargetConfig, TensorRtConfig
from yoloslim.runtime.detect import FORMAT
from yoloslim.targets.base import Target
from yoloslim.targets.request import ExportRequest


def load_target(name: str) -> Target:
    return import_module(f"yoloslim.targets.backends.{name}").TARGET


def write_model(
    request: ExportRequest, settings: TargetConfig, engines: TensorRtConfig, directory: Path
) -> dict[str, Any]:
    """Return the part of a manifest that `detect.open_runner` needs."""
    directory.mkdir(parents=True, exist_ok=True)
    target = load_target(settings.name)
    files = target.export_model(request, directory)
    return {
        "format": FORMAT,
        "runtime": settings.runtime_name,
        "precision": request.precision,
        "model": files[0].name,
        "sha256": {file.name: sha256(file) for file in files},
        "input_shape": [1, *request.network.shape, 3],
        **target.build_manifest_entries(request.network, engines),
    }


def list_model_files(directory: Path, manifest: dict[str, Any]) -> list[Path]:
    """Return the file to load, and then any others, without the FP16 fallback."""
    fallback_name = manifest.get("fallback", {}).get("model")
    return [directory / name for name in manifest["sha256"] if name != fallback_name]
