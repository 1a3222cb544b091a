"""Tables as CSV files that are safe to open in a spreadsheet."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

import pandas as pd

from ..atomic import replacing


def csv_text(table: pd.DataFrame) -> str:
    """Return a table as CSV. An apostrophe goes before text that a spreadsheet would run as a formula."""
    table = table.copy()
    for name in table.select_dtypes(exclude="number"):
        table[name] = table[name].astype("string").str.replace(r"^(?=[=@]|[+-](?![\d.]+$))", "'", regex=True)
    return table.round(4).to_csv(index=False, float_format="%.13g", lineterminator="\n")


def write_together(texts: Mapping[Path, str]) -> list[Path]:
    """Write files that belong together. None replaces an earlier one until all are written."""
    with ExitStack() as drafts:
        for path, text in texts.items():
            drafts.enter_context(replacing(path)).write_text(text, encoding="utf-8")
    return list(texts)
