"""The embedded MLflow store."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from yoloslim.runtime.errors import UserError

DATABASE = "mlflow.db"
ARTIFACTS = "artifacts"
EXPERIMENT = "yoloslim"
STALE_QUERY = f"""
    SELECT artifact_location FROM experiments
    WHERE name = ? AND artifact_location != ? AND artifact_location LIKE 'file:%/{ARTIFACTS}'
"""


def get_store_uri(workdir: Path) -> str:
    return "sqlite:///" + quote((workdir / DATABASE).as_posix(), safe="/:")


def relocate_artifacts(workdir: Path) -> None:
    """The store records absolute artifact locations, which go stale when `workdir` is moved."""
    current = (workdir / ARTIFACTS).as_uri()
    with closing(sqlite3.connect(workdir / DATABASE, timeout=60)) as database, database:
        for (stale,) in database.execute(STALE_QUERY, (EXPERIMENT, current)).fetchall():
            for table, column in (("experiments", "artifact_location"), ("runs", "artifact_uri")):
                update = f"UPDATE {table} SET {column} = replace({column}, ?, ?)"
                database.execute(update, (stale, current))


def serve_ui(workdir: Path, port: int) -> int:
    """Run MLflow's UI on loopback until it is stopped."""
    if not (workdir / DATABASE).exists():
        raise UserError(f"there are no runs in {workdir}: name another directory with workdir=")
    relocate_artifacts(workdir)
    options = [
        "--backend-store-uri",
        get_store_uri(workdir),
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    command = [sys.executable, "-m", "mlflow", "ui", "--workers", "1", *options]
    return subprocess.run(command, cwd=workdir).returncode
