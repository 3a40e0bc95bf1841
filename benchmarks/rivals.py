"""What a user could do without yoloslim's search, each made from the baseline of a finished run."""

import math
import shutil
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
import yaml
from common import Setting

from yoloslim.config import ScheduleConfig
from yoloslim.pruning.allocation import allocate_by_ratio
from yoloslim.pruning.channels import prune_channels
from yoloslim.pruning.criteria import CRITERIA
from yoloslim.runtime.detect import FrameDetector, OpenVinoRunner
from yoloslim.runtime.system import count_usable_cores
from yoloslim.stages.training_session import TrainingSession, load_stage_model
from yoloslim.targets.registry import load_target
from yoloslim.training.objectives import Objective
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.network import Network, round_up
from yoloslim.ultra.stock import StockDetector, export_stock

TIMED_STEPS = 12


class OnEveryCore(StockDetector):
    """For PyTorch's own files. Left on every core, its idle threads slow the other runtimes."""

    def __call__(self, frame: np.ndarray) -> np.ndarray:
        previous_threads = torch.get_num_threads()
        torch.set_num_threads(count_usable_cores())
        boxes = super().__call__(frame)
        torch.set_num_threads(previous_threads)
        return boxes


def smaller_input(_setting: Setting, scale: float) -> Network:
    """With no retraining."""
    network = load_stage_model("baseline-train")
    network.shape = round_up([scale * side for side in network.shape], network.multiple)
    return network


def half_width(setting: Setting, seconds: float) -> Network:
    """From scratch, with the schedule that trains a baseline."""
    config, baseline = setting.context.config, load_stage_model("baseline-train")
    spec = dict(baseline.detector.yaml)
    scales = spec.pop("scales", None)
    if scales:
        depth, width, max_channels = scales[spec.get("scale") or next(iter(scales))]
        spec["scales"] = {spec.get("scale") or "n": [depth, width / 2, max_channels]}
    else:
        spec["width_multiple"] = spec.get("width_multiple", 1) / 2
    file = setting.out / f"yolo0{spec.get('scale') or 'n'}-half.yaml"  # the name gives the scale
    file.write_text(yaml.safe_dump(spec))
    torch.manual_seed(config.seed)
    network = open_model(str(file), baseline.classes, config.baseline).network
    network.shape, network.detector.args = baseline.shape, baseline.detector.args
    return _train_for_seconds(setting, network, config.baseline.schedule, seconds, "half width")


def uniformly_pruned(setting: Setting, ratio: float, seconds: float) -> Network:
    """Torch-Pruning's usual recipe: by magnitude, and then training on the detection loss."""
    config, network = setting.context.config, load_stage_model("baseline-train")
    scores = CRITERIA["magnitude"](network, [], torch.device("cpu"))
    prune_channels(network, scores, allocate_by_ratio(ratio), config.target.align)
    return _train_for_seconds(
        setting, network, config.distill.schedule, seconds, f"uniform {ratio}"
    )


def _train_for_seconds(
    setting: Setting, network: Network, schedule: ScheduleConfig, seconds: float, name: str
) -> Network:
    config = replace(setting.context.config, effort=1.0, workdir=setting.out / "training")
    session = TrainingSession(replace(setting.context, config=config), network)
    steps = setting.row(
        f"steps of {name}", lambda: {"steps": seconds / _time_step(session, schedule)}
    )
    schedule = replace(schedule, steps=math.ceil(steps["steps"]), epochs=0)
    session.train(Objective(network), schedule, job=name)
    return network


def _time_step(session: TrainingSession, schedule: ScheduleConfig) -> float:
    """Return the fastest step's seconds, so that timing noise costs a rival no training."""
    copy = session.network.copy_for_export().train()
    objective = Objective(copy).to(session.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def times() -> Iterator[float]:
        for number in range(TIMED_STEPS):
            started = time.perf_counter()
            objective(
                session.batch_builder.build_batch(number, schedule.batch).to(session.device)
            ).backward()
            yield time.perf_counter() - started

    return min(times())


def export_with_ultralytics(
    setting: Setting, network: Network, target: str, directory: Path
) -> dict[str, Any]:
    shutil.rmtree(directory, ignore_errors=True)  # what an interrupted try left
    network.save(checkpoint := directory / "model.pt")
    export_stock(
        checkpoint,
        network.shape,
        load_target(target).get_stock_format(),
        setting.data.train,
        directory,
    )
    return {"GMAC": network.macs() / 1e9}


def export_torchscript(checkpoint: Path) -> dict[str, Any]:
    from ultralytics import YOLO  # after yoloslim.ultra, which isolates its settings

    return {"file": YOLO(checkpoint).export(format="torchscript", device="cpu")}


def cut_for_our_detector(stock: Path, file: Path) -> dict[str, Any]:
    """Leave a stock OpenVINO network as it is, but for its input and its decode."""
    import openvino  # after yoloslim, which turns its telemetry off
    from openvino import opset13
    from openvino.preprocess import PrePostProcessor

    stock_model, network = openvino.Core().read_model(stock), load_stage_model("baseline-train")
    nodes = {
        node.get_friendly_name().removeprefix("__module."): node for node in stock_model.get_ops()
    }
    ends = [
        nodes[f"model.{network.head.i}.{branch}.{level}.2/aten::_convolution/Add"]
        for level in range(len(network.strides))
        for branch in ("cv2", "cv3")
    ]
    outputs = [opset13.transpose(end, np.array([0, 2, 3, 1])) for end in ends]
    steps = PrePostProcessor(openvino.Model(outputs, stock_model.get_parameters()))
    steps.input().tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC"))
    steps.input().model().set_layout(openvino.Layout("NCHW"))
    steps.input().preprocess().convert_element_type().reverse_channels().scale(255)
    openvino.save_model(steps.build(), file, compress_to_fp16=False)
    return {"file": file}


def behind_our_detector(file: Path, conf: float, iou: float) -> FrameDetector:
    return FrameDetector(OpenVinoRunner(file, (), None), conf, iou)
