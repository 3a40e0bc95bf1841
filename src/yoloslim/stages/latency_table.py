"""Time probe networks on this machine, or take a table that was recorded on the device."""

from yoloslim.common.affinity import set_cpu_affinity
from yoloslim.common.files import write_json
from yoloslim.latency.measure import measure_table
from yoloslim.latency.table import read_table
from yoloslim.results import layout
from yoloslim.results.records import StageResult
from yoloslim.runtime.system import can_run
from yoloslim.stages.context import StageContext

BY_MACS = (
    "TensorRT cannot run here and there is no device.table, so pruning goes by MACs. "
    "`yoloslim probe` makes a table on the device."
)


def run_latency_table(context: StageContext) -> StageResult:
    config = context.config
    table, is_disturbed = read_table(layout.GIVEN_TABLE), False
    if table is None and can_run(config.target.runtime_name):
        set_cpu_affinity(config.target.threads)
        table, is_disturbed = measure_table(config.target, config.qat.enabled, config.device.probes)
    write_json(layout.LATENCY_TABLE, table)
    if table is None:
        return StageResult(notes=[BY_MACS])
    return StageResult(
        notes=[f"{len(table.probes)} networks in {table.precision}, timed on {table.machine}."],
        is_disturbed=is_disturbed,
    )
