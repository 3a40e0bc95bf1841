"""Unpack a zipped data set, once for all the runs in a workdir."""

import os
import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath

from filelock import FileLock

from yoloslim.common.files import sha256, write_atomically
from yoloslim.common.progress import show_progress
from yoloslim.runtime.errors import UserError

MAX_UNPACKED_GB = 200
MAX_ENTRIES = 5_000_000


def unpack(archive: Path, parent_directory: Path) -> Path:
    directory = parent_directory / sha256(archive)[:16]
    parent_directory.mkdir(parents=True, exist_ok=True)
    with FileLock(directory.with_suffix(".lock")):
        if not directory.exists():
            try:
                with _open(archive) as zip_file, write_atomically(directory) as partial:
                    _extract(zip_file, partial)
            except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
                raise UserError(f"{archive} cannot be unpacked: {error}") from None
    return directory


def _open(archive: Path) -> zipfile.ZipFile:
    try:  # macOS writes its names in UTF-8, without setting the UTF-8 flag
        return zipfile.ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(archive)


def _extract(archive: zipfile.ZipFile, directory: Path) -> None:
    entries = archive.infolist()
    size = sum(entry.file_size for entry in entries)  # zipfile reads no more than is declared
    if size > MAX_UNPACKED_GB * 1e9 or len(entries) > MAX_ENTRIES:
        raise UserError(
            f"{archive.filename} holds {size / 1e9:.1f} GB in {len(entries):,} files, and the "
            f"limits are {MAX_UNPACKED_GB} GB and {MAX_ENTRIES:,}. Unpack it, and set data= to "
            "the directory"
        )
    if size > (free := shutil.disk_usage(directory.parent).free):
        raise UserError(
            f"{archive.filename} holds {size / 1e9:.1f} GB, and {directory.parent} has "
            f"{free / 1e9:.1f} GB free. Set workdir= to a larger disk"
        )
    for entry in entries:
        entry.filename = entry.filename.replace("\\", "/")  # as PowerShell writes them
        name = PurePosixPath(entry.filename)
        if ".." in name.parts or (name.name and PureWindowsPath(name).anchor):
            raise UserError(f"{archive.filename}: {entry.filename!r} points outside the archive")
    directory.mkdir()
    for entry in show_progress(entries, "unpacking"):
        archive.extract(entry, directory)
    if hasattr(os, "sync"):  # later runs reuse the directory, even after a power failure
        os.sync()
