"""Tables from delimited text and from worksheets: finding the header, and the rows below it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np
import pandas as pd
from charset_normalizer import from_bytes

from ..language import tr
from ..problems import InputError
from ..progress import SILENT, Progress
from .cells import categorical, cell_text
from .columns import is_known_header
from .headers import ANGLE_UNITS, METRES_IN
from .limits import MAX_COLUMNS, MAX_ROWS, check_limit

_DELIMITERS = ",;\t|"
_TOP_ROWS = 60  # among which the header must be
_TOP_CHARACTERS = 100_000
_CHUNK_CELLS = 600_000


def encoding_of(data: bytes, name: str) -> str:
    """Return the encoding of a text file."""
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], threshold=2).best()
    if match is None:
        raise InputError(tr("{source} is not text that can be read. Save it as UTF-8.").format(source=name))
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def read_delimited(data: bytes, name: str, progress: Progress = SILENT) -> pd.DataFrame:
    """Return a text table as categoricals of text, indexed by the row numbers that a spreadsheet would show."""
    stream = io.BytesIO(data)
    text = io.TextIOWrapper(stream, encoding_of(data, name))
    top = text.read(_TOP_CHARACTERS)
    if "\0" in top:
        raise InputError(tr("{source} is not text that can be read. Save it as UTF-8.").format(source=name))
    tops = {mark: _top_rows(top, mark) for mark in _DELIMITERS}
    delimiter = max(tops, key=lambda mark: max(map(_header_score, tops[mark]), default=(0, 0)))
    width = max(map(len, tops[delimiter]), default=0)
    check_limit(width, MAX_COLUMNS, name, tr("columns"))
    text.seek(0)

    def chunks() -> Iterator[pd.DataFrame]:
        for chunk in pd.read_csv(
            text,
            sep=delimiter,
            quoting=_quoting(top, delimiter),
            names=range(width + 2),  # room for stray delimiters at the ends of later rows
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            low_memory=False,
            chunksize=_CHUNK_CELLS // (width + 2),
        ):
            if not isinstance(chunk.index, pd.RangeIndex):
                raise _too_wide(name, 1)
            check_limit(chunk.index.stop, MAX_ROWS + _TOP_ROWS, name, tr("rows or more"))
            progress(stream.tell() / max(len(data), 1))
            yield chunk

    try:
        grid = _joined(chunks()) if width else pd.DataFrame()
    except pd.errors.ParserError as error:
        row = re.search(r"(line|row) (\d+)", str(error))
        if row and row[1] == "line":
            raise _too_wide(name, int(row[2])) from error
        raise _open_quote(name, int(row[2]) + 1 if row else 1) from error
    table = below_header(grid, name, spills=True)
    _refuse_swallowed_rows(table, name, delimiter)
    return table


def read_worksheet(cells: pd.DataFrame, name: str) -> pd.DataFrame:
    """Return a worksheet's cells, given with no header and "" for blank, as `read_delimited` would."""
    return below_header(_joined([cells.map(cell_text)]), name, spills=False)


def below_header(grid: pd.DataFrame, name: str, spills: bool) -> pd.DataFrame:
    """Return the rows below the header, without blank rows and repeats of the header.

    If `spills`, a cell beyond the last header is a sign of an unquoted delimiter, which has shifted its row.
    """
    top = [[cell.strip() for cell in row] for row in grid.head(_TOP_ROWS).to_numpy(object)]
    if not any(map(any, top)):
        raise InputError(tr("{source} is empty.").format(source=name))
    at = _header_row(top)
    headers, start = top[at], at + 1
    blank = np.column_stack([_cells_are(grid[column], "") for column in grid])
    skipped = blank.all(axis=1)
    skipped |= np.logical_and.reduce([_cells_are(grid[column], headers[column]) for column in grid])
    if start < len(top) and _states_units(top[start]):
        headers = [f"{header} ({unit})" if unit else header for header, unit in zip(headers, top[start], strict=True)]
        start += 1
    skipped[:start] = True
    filled = ~blank[~skipped]
    rows = np.flatnonzero(~skipped) + 1
    last = max(column for column, header in enumerate(headers) if header)
    spilt = filled[:, last + 1 :].any(axis=1)
    if spills and spilt.any():
        raise _too_wide(name, rows[spilt.argmax()])
    kept = [column for column, header in enumerate(headers) if header or filled[:, column].any()]
    names = unique_headers(headers[column] or f"column {column + 1}" for column in kept)
    columns = {new: grid[old].array[~skipped].remove_unused_categories() for new, old in zip(names, kept, strict=True)}
    return pd.DataFrame(columns, index=rows, copy=False)


def unique_headers(headers: Iterable[object]) -> list[str]:
    """Return trimmed headers, in which repeats end in ".1", ".2" and so on."""
    names: dict[str, None] = {}
    for header in headers:
        name = first = " ".join(cell_text(header).split())
        repeat = 0
        while name in names:
            repeat += 1
            name = f"{first}.{repeat}"
        names[name] = None
    return list(names)


def _quoting(top: str, delimiter: str) -> int:
    """ASUD's reports quote nothing, and their comments may begin with a quotation mark."""
    return csv.QUOTE_NONE if delimiter == "|" and "stratno" in top.lower() else csv.QUOTE_MINIMAL


def _top_rows(top: str, delimiter: str) -> list[list[str]]:
    rows = csv.reader(io.StringIO(top), delimiter=delimiter, skipinitialspace=True, quoting=_quoting(top, delimiter))
    return list(islice(rows, _TOP_ROWS))


def _header_score(row: Sequence[str]) -> tuple[int, int]:
    """Return how many different cells are headers that we know, if several are, and how many cells are filled."""
    filled = {cell.strip() for cell in row} - {""}
    known = sum(len(cell) < 60 and is_known_header(cell) for cell in filled)
    return known if known > 1 else 0, len(filled)


def _header_row(top: list[list[str]]) -> int:
    """Return the first row with most known headers or, if none is known, the first that is not a short title."""
    known, filled = np.array([_header_score(row) for row in top]).T
    return int(known.argmax() if known.any() else (filled > filled.max() / 2).argmax())


def _states_units(row: list[str]) -> bool:
    units = {cell.strip("()[]").lower() for cell in row} - {""}
    return bool(units) and not row[0] and units <= {*METRES_IN, *ANGLE_UNITS}


def _cells_are(cells: pd.Series, text: str) -> np.ndarray:
    return np.array([cell.strip() == text for cell in cells.cat.categories.tolist()], bool)[cells.cat.codes]


def _joined(chunks: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """Return chunks of text as one table of categoricals, holding only one chunk's strings at a time."""
    codes: dict[int, list[np.ndarray]] = {}
    texts: dict[int, list[str]] = {}
    for chunk in chunks:
        for column, cells in enumerate(chunk.to_numpy().T):
            positions, distinct = pd.factorize(cells)
            codes.setdefault(column, []).append(positions.astype(np.int32) + len(texts.setdefault(column, [])))
            texts[column] += distinct.tolist()
    return pd.DataFrame({c: categorical(np.concatenate(codes.pop(c)), texts.pop(c)) for c in list(codes)}, copy=False)


def _refuse_swallowed_rows(table: pd.DataFrame, name: str, delimiter: str) -> None:
    """Refuse a cell that holds later rows, as happens between two stray quotation marks."""
    starts = set(table.iloc[:, 0].cat.categories.tolist()) - {""}
    for _, cells in table.items():
        for cell in [cell for cell in cells.cat.categories.tolist() if "\n" in cell]:
            lines = [line.split(delimiter) for line in cell.split("\n")[1:]]
            if any(len(line) > 2 and (line[0] in starts or _is_row(line, table)) for line in lines):
                raise _open_quote(name, (cells == cell).idxmax())


def _is_row(cells: list[str], table: pd.DataFrame) -> bool:
    return len(cells) >= table.shape[1] and sum(bool(re.fullmatch(r"-?[\d.,]+", cell)) for cell in cells) > 1


def _too_wide(name: str, row: int) -> InputError:
    message = tr(
        "Row {row} of {source} has more cells than the header. "
        "Put quotation marks around text that has commas, or give every column a header."
    )
    return InputError(message.format(row=row, source=name))


def _open_quote(name: str, row: object) -> InputError:
    message = tr("Row {row} of {source} opens a quotation mark and does not close it. Close it or remove it.")
    return InputError(message.format(row=row, source=name))
