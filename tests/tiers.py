"""Which tests belong to `make test-e2e`. All others belong to `make test`."""

import pytest


def mark_e2e(*values):
    """Return `parametrize` values that run only in the e2e tier. A tuple is several arguments."""
    rows = (value if isinstance(value, tuple) else (value,) for value in values)
    return [pytest.param(*row, marks=pytest.mark.e2e) for row in rows]


@pytest.hookimpl(tryfirst=True)  # before `-m` deselects
def pytest_collection_modifyitems(items):
    """The `demo` fixture trains for minutes, so no test can bring it into `make test`."""
    for item in items:
        if "demo" in item.fixturenames:
            item.add_marker(pytest.mark.e2e)
