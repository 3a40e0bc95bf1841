"""Check the store that MLFLOW_TRACKING_URI names, before a run depends on it."""

import os
import subprocess
import sys

from yoloslim.common.environment import get_tracking_uri
from yoloslim.pipeline.store import EXPERIMENT
from yoloslim.reporting.redaction import remove_credentials
from yoloslim.runtime.errors import UserError

DEFAULT_EXPERIMENT_ID = "0"
TIMEOUT_SECONDS = 60
NO_RETRIES = {"MLFLOW_HTTP_REQUEST_MAX_RETRIES": "0", "MLFLOW_HTTP_REQUEST_TIMEOUT": "10"}


def require_tracking_server() -> None:
    """The probe is a subprocess, since database and artifact clients retry for minutes."""
    if not (uri := get_tracking_uri()):
        return
    try:
        probe = subprocess.run(
            [sys.executable, "-m", __name__],
            env=os.environ | NO_RETRIES,
            capture_output=True,
            text=True,
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        cause = f"no response in {TIMEOUT_SECONDS} s"
    else:
        if not probe.returncode:
            return
        cause = probe.stdout.strip() or probe.stderr.strip()
    raise UserError(
        remove_credentials(
            f"MLFLOW_TRACKING_URI={uri} cannot be used: {cause}\nCorrect it, or unset it to track "
            "runs in the workdir"
        )
    )


def _probe_store() -> None:
    from mlflow import MlflowClient  # slow to import
    from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

    client = MlflowClient()
    experiment = client.get_experiment_by_name(EXPERIMENT)
    try:
        location = (experiment or client.get_experiment(DEFAULT_EXPERIMENT_ID)).artifact_location
        get_artifact_repository(location).list_artifacts()  # imports the store's client library
    except ImportError:
        raise
    except Exception:
        pass  # an account may be allowed to write artifacts, and not to list them


if __name__ == "__main__":
    try:
        _probe_store()
    except Exception as error:
        print(error)
        sys.exit(1)
