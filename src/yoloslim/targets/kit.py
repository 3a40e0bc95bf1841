"""Copy the code that runs on the device, so that it works with no yoloslim there."""

from pathlib import Path

from yoloslim import runtime

PACKAGE = "yoloslim_kit"
RENAMED_MODULES = {"yoloslim.runtime.detect": "detect", "yoloslim.runtime": PACKAGE}


def copy_kit(directory: Path, scripts: tuple[str, ...] = ("detect.py",)) -> None:
    """The `scripts` go into `directory` itself, and the other modules into a package there."""
    root = Path(runtime.__file__).parent
    for file in root.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        for old, new in RENAMED_MODULES.items():
            text = text.replace(f"from {old}", f"from {new}")
        copy = directory / (file.name if file.name in scripts else PACKAGE / file.relative_to(root))
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, encoding="utf-8")
