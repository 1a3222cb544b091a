"""Numbers from cells as people type them."""

import math
import re

import numpy as np
import pandas as pd

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?")


def to_numbers(cells: pd.Series) -> pd.Series:
    """Return the cells as floats, with NaN for a blank and for anything that is not a finite number."""
    if pd.api.types.is_numeric_dtype(cells):
        values = cells.to_numpy(float, na_value=np.nan)
    else:
        codes, distinct = pd.factorize(cells)
        values = np.array([*(_number(str(cell)) for cell in distinct), np.nan])[codes]
    return pd.Series(np.where(np.isfinite(values), values, np.nan), cells.index)


def _number(text: str) -> float:
    text = text.strip().replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else math.nan
