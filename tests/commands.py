"""Run the product as users do, and read what it leaves."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from mlflow import MlflowClient

from yoloslim.pipeline.store import get_store_uri

ROOT = Path(__file__).parents[1]
EIGHT = [
    "baseline-train",
    "sensitivity",
    "prune",
    "distill",
    "ghostify-train",
    "qat",
    "export",
    "edge-benchmark",
]


def call(directory, *command, library=None, codes=(0,), **variables):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {
        **os.environ,
        "PATH": path,
        "PYTHONPATH": str(library or directory / "src"),
        **variables,
    }
    process = subprocess.run(
        command, cwd=directory, env=environment, capture_output=True, text=True
    )
    assert process.returncode in codes, process.stdout + process.stderr
    return process


def summary_in(directory):
    return json.loads((directory / "reports/summary.json").read_text())


def fresh(summary):
    return {name for name, stage in summary["stages"].items() if not stage["cached"]}


def mlflow_runs(workdir, run_id):
    client = MlflowClient(get_store_uri(workdir))
    runs = client.search_runs([client.get_experiment_by_name("yoloslim").experiment_id])
    [parent] = [run for run in runs if run.data.tags.get("run_id") == run_id]
    children = [
        run for run in runs if run.data.tags.get("mlflow.parentRunId") == parent.info.run_id
    ]
    return client, parent, {child.info.run_name: child for child in children}


def copy_demo_data(demo, destination):
    """Keep 100 val images, since every stage scores val."""
    if not destination.exists():
        shutil.copytree(demo / "data/prepared/demo", destination)
        for file in destination.glob("*/val/[1-9]??.*"):
            file.unlink()
    return destination


def run_recipe(demo, directory, *settings, model="baseline-train", table=True):
    trained, data = demo / f"models/{model}/model.pt", copy_demo_data(demo, directory / "data")
    quick = ["sensitivity.rates=[]", "gates.seconds=0.2", "benchmark.rounds=1"]
    quick += [f"device.table={demo}/reports/latency-table.json"] * table
    call(
        directory,
        "yoloslim",
        "run",
        f"model={trained}",
        f"data={data}",
        *quick,
        *settings,
        library=ROOT / "src",
        codes=[0, 3],
    )
    return directory / "yoloslim-work/latest"
