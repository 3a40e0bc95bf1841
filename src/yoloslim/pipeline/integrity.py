"""Stop a stage whose code or libraries are not those that its result would be cached under."""

from pathlib import Path

from yoloslim.common.files import read_json, sha256
from yoloslim.common.versions import get_versions
from yoloslim.pipeline.dag import Node
from yoloslim.pipeline.installation import PACKAGE
from yoloslim.results import layout
from yoloslim.runtime.errors import UserError

HASHED_PACKAGE = Path("src/yoloslim")


def require_same_software(node: Node) -> None:
    """Compare the installed libraries with `check`'s record, and the code with DVC's copy."""
    expected, installed = read_json(layout.VERSIONS, dict[str, str]), get_versions()
    if changed := [
        name for name in expected | installed if expected.get(name) != installed.get(name)
    ]:
        raise UserError(f"the version of {', '.join(changed)} changed during the run. Run again")
    for file in node.list_dependency_files():
        if file.is_relative_to(HASHED_PACKAGE):
            imported = PACKAGE / file.relative_to(HASHED_PACKAGE)
            if not imported.exists() or sha256(imported) != sha256(file):
                raise UserError(
                    f"{imported} differs from this run's {file}. If yoloslim was upgraded or "
                    "edited during the run, run again. In a checkout, run `make install`"
                )
