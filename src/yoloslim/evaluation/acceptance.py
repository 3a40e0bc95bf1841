"""Combine each gate's results over all the device records of a model."""

from collections.abc import Sequence
from dataclasses import replace

from yoloslim.runtime.acceptance.device_record import DeviceRecord
from yoloslim.runtime.acceptance.gates import UNKNOWN, Gate, Limits, Soak

WEIGHT = {"fail": 2, "pass": 1, UNKNOWN: 0}


def combine_gates(
    local_record: DeviceRecord,
    device_records: Sequence[DeviceRecord],
    limits: Limits,
    on_device: bool,
) -> list[Gate]:
    """A failure in any record wins. The times in `local_record` count only if `on_device`."""
    if not on_device:
        local_record = replace(local_record, start=None, soak=Soak(None, []))
    records = [record for record in device_records if record.model == local_record.model] + [
        local_record
    ]
    readings: dict[str, list[tuple[int, float, Gate]]] = {}
    for record in records:
        machine_soaks = [r.soak for r in records if r.machine == record.machine]
        evidence = {
            "sustained_speed": record.soak.seconds,
            "small_recall": record.small.objects,
            "false_alarms": record.alarms.images,
        }
        for gate in record.check_gates(limits, machine_soaks):
            evidence_amount = evidence.get(gate.name, 0)
            if record is not local_record and (evidence_amount or gate.status != UNKNOWN):
                gate = replace(gate, detail=f"{gate.detail} Measured on {record.machine}.")
            readings.setdefault(gate.name, []).append((WEIGHT[gate.status], evidence_amount, gate))
    return [
        max(gate_readings, key=lambda reading: reading[:2])[2]
        for gate_readings in readings.values()
    ]
