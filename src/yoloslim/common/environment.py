"""Process-wide settings. Only entry points apply them, so that the library changes no caller."""

import logging
import os
import sys

from platformdirs import user_cache_path

ULTRALYTICS_DIRECTORY = user_cache_path("yoloslim")
DEFAULT_VARIABLES = {
    "DVC_NO_ANALYTICS": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",  # those URLs keep the password
    "OPENVINO_TELEMETRY_OPTOUT": "1",
    "ORT_DISABLE_TELEMETRY": "1",
    "YOLO_VERBOSE": "false",
}
# These keep Ultralytics away from the user's own settings, and stop it installing packages and
# sending analytics. Official weights still download by name.
FORCED_VARIABLES = {
    "YOLO_CONFIG_DIR": str(ULTRALYTICS_DIRECTORY),
    "YOLO_AUTOINSTALL": "false",
    "YOLO_OFFLINE": "true",
}


def build_environment() -> dict[str, str]:
    """Return the environment of a pipeline process."""
    return DEFAULT_VARIABLES | dict(os.environ) | FORCED_VARIABLES


def configure_process() -> None:
    """Call this before importing the libraries, which read their variables at import."""
    os.environ.update(build_environment())
    logger = logging.getLogger("yoloslim")
    logger.handlers = [logging.StreamHandler(sys.stdout)]
    logger.propagate = False
    logger.setLevel(logging.INFO)


def get_tracking_uri() -> str:
    """Return the user's MLflow store, or an empty string for the embedded one."""
    return os.environ.get("MLFLOW_TRACKING_URI", "")
