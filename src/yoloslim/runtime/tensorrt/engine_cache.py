"""A bundle's engines on this device: built once, and INT8 only if fast and accurate."""

from __future__ import annotations

import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable, Mapping

import cv2
import numpy as np

from yoloslim.runtime import gpu
from yoloslim.runtime.detect import Runner
from yoloslim.runtime.errors import UserError
from yoloslim.runtime.metrics.timing import time_runners
from yoloslim.runtime.tensorrt.engine import EngineOptions, EngineRunner, build_engine

ROUNDS = 5
MAX_DISAGREEMENT = 2.0
"""The limit on INT8-to-FP16 disagreement, as a multiple of that measured on the CPU at export."""
MAX_MAP_LOSS = 0.005


class EngineCache:
    def __init__(self, directory: Path, manifest: Mapping[str, Any]) -> None:
        import tensorrt

        self._manifest = manifest
        self._options = EngineOptions(**manifest["tensorrt"])
        self._shape = manifest["input_shape"][1:3]
        self._graphs = {manifest["precision"]: directory / manifest["model"]}
        if "fallback" in manifest:
            self._graphs["fp16"] = directory / manifest["fallback"]["model"]
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self._cache = (
            home / "yoloslim" / "engines" / _hash_key(gpu.get_gpu_name(), tensorrt.__version__)
        )
        self._name = _hash_key(manifest["sha256"], self._options, self._shape)

    def file(self, precision: str) -> Path:
        return self._cache / f"{self._name}-{precision}.engine"

    def chosen(self) -> str:
        """Return the precision to run, which is selected on first use."""
        with suppress(FileNotFoundError):
            return self._precision_file.read_text()
        return self.decide()

    def decide(self, score: Callable[[Runner], float] | None = None) -> str:
        """Select, store and return the precision. An optional `score` returns a runner's mAP."""
        precision = self._manifest["precision"]
        problem = self._find_int8_problem(score) if len(self._graphs) > 1 else None
        if problem:
            print(f"Keeping FP16, because INT8 {problem} on this device.", file=sys.stderr)
            precision = "fp16"
        _write_atomically(self._precision_file, precision.encode())
        return precision

    def open(self, precision: str) -> EngineRunner:
        with suppress(FileNotFoundError, ValueError):  # not built yet, or damaged
            return self._load(precision)
        print(f"Building the {precision} engine, once. It can take minutes.", file=sys.stderr)
        timings = self._cache / "timing.cache"
        timing_cache = timings.read_bytes() if timings.exists() else b""
        graph = self._graphs[precision]
        engine, timing_cache = build_engine(
            graph, precision, self._shape, self._options, timing_cache
        )
        _write_atomically(timings, timing_cache)
        _write_atomically(self.file(precision), engine)
        return self._load(precision)

    @property
    def _precision_file(self) -> Path:
        return self._cache / f"{self._name}.precision"

    def _load(self, precision: str) -> EngineRunner:
        engine = self.file(precision).read_bytes()
        return EngineRunner(engine, self._shape, self._options.cuda_graph)

    def _find_int8_problem(self, score: Callable[[Runner], float] | None) -> str | None:
        fp16 = self.open("fp16")
        try:
            int8 = self.open("int8")
        except UserError as error:
            return f"does not build ({error})"
        expected = self._manifest["fallback"]["disagreement"]
        if not measure_disagreement(int8, fp16) <= MAX_DISAGREEMENT * expected:
            return "gives other results"
        ms = time_runners({"int8": int8, "fp16": fp16}, range(ROUNDS))
        if ms["int8"] >= ms["fp16"]:
            return f"is slower ({ms['int8']:.2f} ms against {ms['fp16']:.2f})"
        if score and (map_loss := score(fp16) - score(int8)) > MAX_MAP_LOSS:
            return f"loses {100 * map_loss:.1f} points of mAP50-95"
        return None


def measure_disagreement(first: Runner, second: Runner) -> float:
    """Return the mean absolute output difference on a synthetic frame: bundles hold no images."""
    blocks = np.random.RandomState(0).randint(0, 256, (24, 24, 3)).astype(np.uint8)
    for runner in (first, second):
        cv2.resize(blocks, runner.image.shape[1::-1], runner.image, interpolation=cv2.INTER_NEAREST)
    return float(np.mean([np.abs(a - b).mean() for a, b in zip(first(), second())]))


def _hash_key(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def _write_atomically(path: Path, content: bytes) -> None:
    """Write through a temporary file, so that no other process reads partial content."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(path)
