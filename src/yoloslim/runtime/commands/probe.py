"""Time a probe kit's networks on this device, and write its latency table."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any, Iterable

from yoloslim.runtime.commands.saving import create_json, find_unused_path
from yoloslim.runtime.errors import exit_on_user_error
from yoloslim.runtime.metrics.cpu_load import DISTURBED
from yoloslim.runtime.metrics.probes import time_probes


def _print_progress(items: Any, label: str) -> Iterable[Any]:
    for number, item in enumerate(items, 1):
        print(f"{label}: {number} of {len(items)}", flush=True)
        yield item


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, help="default: all cores")
    parser.add_argument("--out", type=Path, default=find_unused_path("latency-table.json"))
    arguments = parser.parse_args()
    with exit_on_user_error(ValueError, ImportError), create_json(arguments.out) as table:
        measured, is_disturbed = time_probes(
            Path(__file__).parent, arguments.threads, _print_progress
        )
        table.update(measured)
    if is_disturbed:
        print(f"{DISTURBED} Run this again when the device is idle.")
    print(f"Copy {arguments.out} back, and give it to `yoloslim run` as device.table.")


if __name__ == "__main__":
    main()
