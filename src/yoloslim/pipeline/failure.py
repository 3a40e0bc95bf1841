"""Error messages for a failed stage."""

import errno
import shutil
import tempfile
import traceback
from pathlib import Path

from yoloslim.results import layout
from yoloslim.runtime.errors import USER_ERRORS

FULL_BYTES = 2**20


def describe_full_disk(error: BaseException) -> str | None:
    """Not every library says why a write failed, so this looks at the disks too."""
    causes = [cause for cause in (error, error.__cause__) if isinstance(cause, OSError)]
    has_disk_errno = any(cause.errno in (errno.ENOSPC, errno.EDQUOT) for cause in causes)
    directories = [Path.cwd(), Path(tempfile.gettempdir())]
    full = [
        directory for directory in directories if shutil.disk_usage(directory).free < FULL_BYTES
    ]
    if not (full or has_disk_errno):
        return None
    return (
        f"error: the disk that holds {(full or directories)[0]} is full. Free some space and "
        f"repeat the command: finished stages and the last checkpoint are kept. ({error})"
    )


def format_error(error: Exception) -> str:
    if full := describe_full_disk(error):
        return full
    is_user_error = isinstance(error, USER_ERRORS)
    return f"error: {error}" if is_user_error else "".join(traceback.format_exception(error))


def write_failure_cause(stage: str, error: Exception) -> None:
    """For a sweep's table."""
    if layout.RUN_REQUEST.exists():
        layout.ERROR.parent.mkdir(exist_ok=True)
        layout.ERROR.write_text(f"{stage}: {error}", encoding="utf-8")
