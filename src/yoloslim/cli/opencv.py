"""Report an OpenCV build that cannot load its system libraries."""

import shlex
import sys
from importlib import import_module

from yoloslim.runtime.errors import UserError


def require_opencv() -> None:
    """Ultralytics depends on OpenCV's GUI build, which links to libGL and other desktop libraries.

    Depending on the headless build is no fix: both install into `cv2/`, and the later one wins.
    """
    try:
        import_module("cv2")
    except ImportError as error:
        pip = shlex.join([sys.executable, "-m", "pip"])
        raise UserError(
            f"OpenCV cannot be imported: {error}\n"
            "Replace it with the build that needs no desktop libraries:\n"
            f"  {pip} uninstall --yes opencv-python && "
            f"{pip} install --force-reinstall --no-deps opencv-python-headless"
        ) from None
