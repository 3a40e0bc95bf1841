"""Score every exported file on val, and time them in interleaved rounds."""

from yoloslim.common.affinity import set_cpu_affinity
from yoloslim.common.files import read_json, write_json
from yoloslim.latency.model import LatencyModel
from yoloslim.latency.table import LatencyTable, read_table
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.runtime.detect import Detector
from yoloslim.runtime.metrics.timing import time_runners
from yoloslim.runtime.system import Machine, can_run
from yoloslim.stages.context import StageContext
from yoloslim.targets.benchmark import BenchmarkEntry, run_benchmark
from yoloslim.targets.registry import load_target
from yoloslim.ultra.layers import describe_layers
from yoloslim.ultra.network import load_network


def run_edge_benchmark(context: StageContext) -> StageResult:
    config = context.config
    set_cpu_affinity(config.target.threads)
    stock = load_target(config.target.name).get_stock_format()
    bundles = sorted(path for path in layout.EXPORTS.iterdir() if path.is_dir())
    entries = [
        BenchmarkEntry.from_bundle("baseline float", "baseline", layout.BASELINE_BUNDLE),
        *BenchmarkEntry.from_stock_exports(layout.STOCK_EXPORTS, config.thresholds, stock.device),
        *(
            BenchmarkEntry.from_bundle(directory.name, "candidate", directory)
            for directory in bundles
        ),
    ]
    measurements, is_disturbed = run_benchmark(
        entries, config.target, context.dataset, config.benchmark
    )
    write_json(layout.BENCHMARK, measurements)
    notes = []
    for file in measurements:
        time = "not timed" if file.latency_ms is None else f"{file.latency_ms:.2f} ms"
        notes.append(f"{file.name}: {time}, val mAP50-95 {file.val.map50_95:.3f}")
    table = read_table(layout.LATENCY_TABLE)
    if table and can_run(config.target.runtime_name):
        notes.append(check_prediction(context, table))
    return StageResult(notes=notes, is_disturbed=is_disturbed)


def check_prediction(context: StageContext, table: LatencyTable) -> str:
    """Return a note that compares the predicted latency with the export's measured one."""
    predicted = LatencyModel.fit(table).network_ms(
        describe_layers(load_network(layout.get_model_path("qat"))).values()
    )
    runner = Detector(layout.EXPORTS / table.precision, as_exported=True).runner
    [measured] = time_runners({"network": runner}, range(context.config.benchmark.rounds)).values()
    machine_suffix = (
        "" if table.machine == read_json(layout.MACHINE, Machine) else f" on {table.machine}"
    )
    note = f"The {table.precision} network alone: {measured:.2f} ms; predicted {predicted:.2f} ms"
    return f"{note}{machine_suffix}."
