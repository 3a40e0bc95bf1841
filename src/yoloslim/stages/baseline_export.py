"""Export the uncompressed model: our way, for its accuracy, and Ultralytics' way, for its speed."""

from dataclasses import replace

from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.stages.context import StageContext
from yoloslim.targets.bundle import Exporter
from yoloslim.targets.registry import load_target
from yoloslim.ultra.network import load_network
from yoloslim.ultra.stock import export_stock


def run_baseline_export(context: StageContext) -> StageResult:
    config, data = context.config, context.dataset
    checkpoint = layout.get_model_path("baseline-train")
    network = load_network(checkpoint)
    fp32_config = replace(config, export=replace(config.export, fp16=False))
    Exporter(network, fp32_config, data).write_bundle(layout.BASELINE_BUNDLE)
    stock = load_target(config.target.name).get_stock_format()
    export_stock(checkpoint, network.shape, stock, data.train, layout.STOCK_EXPORTS)
    return StageResult(notes=list(stock.notes))
