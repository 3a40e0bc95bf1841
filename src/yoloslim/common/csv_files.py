"""Write CSV files that are safe to open in a spreadsheet."""

from pathlib import Path

import pandas as pd

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(table: pd.DataFrame, path: Path, digits: int | None = None) -> None:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = table.rename(columns=_escape_formula).map(_escape_formula)
    cells.to_csv(path, index=False, float_format=f"%.{digits}g" if digits else None)


def _escape_formula(cell: object) -> object:
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS)
        else cell
    )
