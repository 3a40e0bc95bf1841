"""File hashes, atomic writes and typed JSON."""

import codecs
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from yoloslim.runtime.errors import UserError


def sha256(path: Path) -> str:
    """Return the hex digest. Large blocks reduce GIL contention between hashing threads."""
    digest = hashlib.sha256()
    with path.open("rb", buffering=0) as file:
        while block := file.read(2**20):
            digest.update(block)
    return digest.hexdigest()


def require_unchanged(path: Path, expected_sha256: str | None) -> None:
    """Call this after reading an input, since results are cached under `expected_sha256`."""
    if expected_sha256 and sha256(path) != expected_sha256:
        raise UserError(f"{path} changed during the run. Run again")


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path for a file or directory, which is renamed to `path` on success."""
    partial = path.with_name(f".{path.name}.partial")

    def remove_partial() -> None:
        shutil.rmtree(partial) if partial.is_dir() else partial.unlink(missing_ok=True)

    path.parent.mkdir(parents=True, exist_ok=True)
    remove_partial()
    try:
        yield partial
        partial.replace(path)
    finally:
        remove_partial()


def write_bytes(path: Path, content: bytes) -> None:
    with write_atomically(path) as partial, partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_json(path: Path, value: Any, indent: int | None = 1) -> None:
    """Write plain values, paths and dataclasses."""
    write_bytes(path, TypeAdapter(Any).dump_json(value, indent=indent) + b"\n")


def read_json[T](path: Path, kind: type[T]) -> T:
    return TypeAdapter(kind).validate_json(path.read_bytes())


def read_user_json(path: Path, kind: Any, description: str) -> Any:
    """Like `read_json`, for a user's file: accept a BOM, and raise `UserError` if invalid."""
    try:
        return TypeAdapter(kind).validate_json(path.read_bytes().removeprefix(codecs.BOM_UTF8))
    except ValidationError as error:
        cause = describe_validation_error(error)
        raise UserError(f"{path} is not {description}: {cause}") from None


def describe_validation_error(error: ValidationError) -> str:
    """Return the location and message of the first validation error."""
    problem = error.errors()[0]
    location = ".".join(map(str, problem["loc"]))
    return f"{location}: {problem['msg']}" if location else problem["msg"]
