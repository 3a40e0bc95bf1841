"""Check that a target is installed, without importing PyTorch."""

import pkgutil
from importlib.util import find_spec

from yoloslim.config import TargetConfig
from yoloslim.runtime.errors import UserError, suggest_nearest
from yoloslim.targets import backends


def require_extra(target: TargetConfig) -> None:
    names = [module.name for module in pkgutil.iter_modules(backends.__path__)]
    if target.name not in names:
        hint = suggest_nearest(target.name, names)
        raise UserError(f"target.name={target.name}: choose from {', '.join(names)}.{hint}")
    if not all(map(find_spec, target.extra_modules)):
        raise UserError(
            f"target={target.name} needs yoloslim's extra `{target.name}`: "
            f"pip install '/path/to/yoloslim[{target.name}]'"
        )
