"""Temperatures and power, by the names that the device gives them."""

from __future__ import annotations

import re
import shutil
import subprocess
import threading
import time
from pathlib import Path

from yoloslim.runtime.system import read_system_file

ABSENT_C = -40
"""A sensor that is switched off reads this or less."""


class Sensors:
    def __init__(self, root: Path = Path("/sys/class")) -> None:
        self._root = root
        self._joules = self._read_energy(), time.perf_counter()
        self._tegra_line = ""
        self._tegra: subprocess.Popen[str] | None = None

    def __enter__(self) -> Sensors:
        if shutil.which("tegrastats"):
            command = ["tegrastats", "--interval", "1000"]
            self._tegra = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
            threading.Thread(
                target=self._read_tegrastats, args=[self._tegra.stdout], daemon=True
            ).start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._tegra:
            self._tegra.terminate()
            self._tegra.wait()

    def celsius(self) -> dict[str, float]:
        temperatures = {
            **self._read("thermal/thermal_zone*/temp", "type", 1e3),
            **self._read("hwmon/hwmon*/temp*_input", "name", 1e3),
            **{n: float(c) for n, c in re.findall(r"(\w+)@(-?[\d.]+)C", self._tegra_line)},
        }
        return {name: degrees for name, degrees in temperatures.items() if degrees > ABSENT_C}

    def watts(self) -> dict[str, float]:
        """Energy counters give their mean since the last call."""
        (before, previous_time), self._joules = (
            self._joules,
            (self._read_energy(), time.perf_counter()),
        )
        after, now = self._joules
        consumed = {name: joules - before[name] for name, joules in after.items() if name in before}
        rails = re.findall(r"\b((?:VDD|VIN|POM)\w*) (\d+)(?:mW)?/", self._tegra_line)
        return {
            **{
                name: joules / (now - previous_time)
                for name, joules in consumed.items()
                if joules >= 0
            },
            **self._read("hwmon/hwmon*/power*_input", "name", 1e6),
            **{name: int(milliwatts) / 1000 for name, milliwatts in rails},
        }

    def _read_energy(self) -> dict[str, float]:
        return self._read("powercap/*/energy_uj", "name", 1e6)

    def _read(self, pattern: str, name_file: str, per_unit: float) -> dict[str, float]:
        values = {}
        for file in sorted(self._root.glob(pattern)):
            if value := read_system_file(file):
                name = read_system_file(file.with_name(name_file))
                values[f"{name} ({file.parent.name}/{file.name})"] = int(value) / per_unit
        return values

    def _read_tegrastats(self, lines: list[str]) -> None:
        for line in lines:
            self._tegra_line = line
