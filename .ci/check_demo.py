"""Check that a demo run scored an accurate INT8 file against the stock exports."""

import json
import sys
from pathlib import Path

from yoloslim.common.environment import configure_process

MIN_MAP50 = 0.8


def check_demo(run_directory: Path, target: str) -> None:
    from yoloslim.targets.registry import load_target  # after `configure_process`

    summary = json.loads((run_directory / "reports/summary.json").read_bytes())
    map50_by_file = {file["name"]: file["val"]["map50"] for file in summary["measurements"]}
    for name in [
        "int8",
        *(f"stock {precision}" for precision in load_target(target).get_stock_format().precisions),
    ]:
        if map50_by_file.get(name, 0) < MIN_MAP50:
            sys.exit(f"{name} is missing or has val mAP50 below {MIN_MAP50}: {map50_by_file}")


if __name__ == "__main__":
    configure_process()
    check_demo(Path(sys.argv[1]), sys.argv[2])
