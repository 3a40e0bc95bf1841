"""Wall time to one val mAP: our trainer against `YOLO.train()`, from the same weights.

Both start from the model with an untrained head. Ultralytics' best epoch sets the mAP, and our
trainer starts afresh with twice the steps until it gets there.
"""

import argparse
import itertools
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import environment  # noqa: F401
import torch
from rows import saved_row
from stock_training import train_stock

from yoloslim.config import Config
from yoloslim.data.dataset import Dataset
from yoloslim.data.dataset_index import index_dataset
from yoloslim.data.prepare import prepare_dataset
from yoloslim.pipeline.installation import CONF
from yoloslim.pipeline.params import compose_config
from yoloslim.training.batch_builder import BatchBuilder
from yoloslim.training.hardware import configure_hardware
from yoloslim.training.objectives import Objective
from yoloslim.training.trainer import Trainer
from yoloslim.training.validation import compute_val_score
from yoloslim.ultra.baseline import open_model
from yoloslim.ultra.network import Network

FIRST_STEPS = 100


def with_untrained_head(config: Config, data: Dataset) -> Network:
    torch.manual_seed(config.seed)
    network = open_model(config.model, data.classes, replace(config.baseline, train=True)).network
    for branches in (branches for head in network.heads for branches in head):
        for module in branches.modules():
            if hasattr(module, "reset_parameters"):
                module.reset_parameters()
    network.head.bias_init()
    return network


def train_ours(
    network: Network, config: Config, data: Dataset, steps: int, checkpoint: Path
) -> dict[str, float]:
    checkpoint.unlink(missing_ok=True)  # resumed work would be missing from the time
    started = time.monotonic()
    batch_builder = BatchBuilder(
        data.train, network, config.augment, config.seed, config.hardware.cache_mb
    )
    device = configure_hardware(replace(config.hardware, device="cpu"))
    trainer = Trainer(
        batch_builder, partial(compute_val_score, network, data.val), device, 1.0, checkpoint
    )
    curve = trainer.train(
        Objective(network), replace(config.baseline.schedule, steps=steps, epochs=0)
    )
    return {"val": max(curve.values()), "seconds": time.monotonic() - started}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a directory for the results")
    parser.add_argument("settings", nargs="+", help="model=, data= and any other keys")
    parser.add_argument("--epochs", type=int, default=100, help="for YOLO.train()")
    arguments = parser.parse_args()
    config, out = (
        compose_config(CONF, ["recipe=auto", *arguments.settings]),
        arguments.out.absolute(),
    )
    data = prepare_dataset(index_dataset(Path(config.data).absolute())).dataset
    start = partial(with_untrained_head, config, data)
    stock = saved_row(
        out / "stock.json", lambda: train_stock(start(), data, arguments.epochs, out / "stock")
    )
    print(f"YOLO.train(): {stock}")
    for steps in (FIRST_STEPS * 2**doublings for doublings in itertools.count()):
        measure = partial(train_ours, start(), config, data, steps, out / f"{steps}.pt")
        result = saved_row(out / f"{steps} steps.json", measure)
        print(f"{steps} steps: {result}, {result['seconds'] / stock['seconds']:.0%} of the time")
        if result["val"] >= stock["val"] or result["seconds"] > stock["seconds"]:
            break


if __name__ == "__main__":
    main()
