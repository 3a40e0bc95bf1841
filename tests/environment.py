"""conftest.py imports this first, since the libraries read their variables at import."""

import os

from yoloslim.common.environment import build_environment

os.environ.update(build_environment())
