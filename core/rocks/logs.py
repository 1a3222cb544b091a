"""The rocks of every row of the logs, and the list of terms that shows the user how they were read."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..language import tr
from ..problems import Problems
from ..progress import SILENT, Progress
from .description import without_unknown
from .reader import RockReader
from .reading import Reading, joined

SUGGESTED = 200  # unknown terms that get a suggestion, by metres

_COLUMNS = ("text", "minor", "description")
_STEP = 2_000  # texts between reports of progress


@dataclass(frozen=True, eq=False)
class LogRocks:
    """The distinct readings of the logs, and for each row the position of its own among them."""

    readings: tuple[Reading, ...]
    index: np.ndarray


@contextmanager
def _uncollected() -> Iterator[None]:
    """Pause the search for cycles. Readings have none, and searching millions of them doubles the time to read."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_uncollected()
def read_logs(
    logs: pd.DataFrame, reader: RockReader, problems: Problems, progress: Progress = SILENT, source: str = ""
) -> LogRocks:
    """Read the `text`, `minor` and `description` of logs that are sorted by hole and depth. Problems name `source`."""
    combination, first_rows = _combinations([logs[name].cat.codes.to_numpy() for name in _COLUMNS])
    cells = zip(*(logs[name].iloc[first_rows].tolist() for name in _COLUMNS), strict=True)
    numbers: dict[Reading, int] = {}
    read = np.empty(len(first_rows), np.int32)
    for i, (text, minor, description) in enumerate(cells):
        if i % _STEP == 0:
            progress(i / len(first_rows))
        read[i] = numbers.setdefault(_read_row(reader, text, minor, description), len(numbers))
    index = read[combination]
    _resolve_as_above(logs, index, numbers, problems, source)
    index, used = pd.factorize(index)
    readings = list(numbers)
    log_rocks = LogRocks(tuple(readings[number] for number in used), index.astype(np.int32))
    _report_unknown(logs, log_rocks, problems, source)
    progress(1)
    return log_rocks


def rock_terms(logs: pd.DataFrame, log_rocks: LogRocks, reader: RockReader) -> pd.DataFrame:
    """List each term of the logs with its metres and how it was read: unknown terms first, and then by metres.

    The term is a row's text, or else its description. One that the descriptions make several rocks has a row for each.
    """
    read_as = pd.DataFrame([(r.rock, r.kind, r.known) for r in log_rocks.readings], columns=["rock", "kind", "known"])
    sense = read_as.groupby(list(read_as)).ngroup().to_numpy()[log_rocks.index]
    text, description = logs["text"], logs["description"]
    blank = (text == "").to_numpy()
    group, first_rows = _combinations([text.cat.codes.to_numpy(), np.where(blank, description.cat.codes, 0), sense])
    terms = read_as.iloc[log_rocks.index[first_rows]].astype({"known": bool})
    terms.insert(0, "term", np.where(blank[first_rows], description.iloc[first_rows], text.iloc[first_rows]))
    terms.insert(1, "metres", np.bincount(group, (logs.depth_to - logs.depth_from).fillna(0).to_numpy(float)))
    terms = terms.sort_values(["known", "metres", "term", "rock"], ascending=[True, False, True, True])
    unknown = terms.term[~terms.known].head(SUGGESTED)
    terms["suggestion"] = [*map(reader.suggest, unknown), *[""] * (len(terms) - len(unknown))]
    return terms.reset_index(drop=True)


def _combinations(columns: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Number the distinct rows of columns of codes. Return each row's number, and each number's first row."""
    number = np.zeros(len(columns[0]), np.int64)
    for codes in columns:
        number = pd.factorize(number * (int(codes.max(initial=0)) + 1) + codes)[0]
    return number, np.flatnonzero(np.diff(np.maximum.accumulate(number), prepend=-1))


def _read_row(reader: RockReader, text: str, minor: str, description: str) -> Reading:
    """Take the main rock from `text` if it has one, and otherwise from the description."""
    reading, settled = reader.describe(text)
    if settled and reading.kind == "none":  # on the user's ignore list
        return reading
    if description:
        described, firm = reader.describe(description)
        if not text:
            reading = described
        elif firm and described.rock and _gives_way(reading, reader.is_nonspecific(described.rock)):
            code = () if reading.known else (f"code:{reading.rock}",)
            reading = described._replace(words=described.words.union(code))
        else:
            reading = _with_lesser(reading, described if described.known else without_unknown(described))
    return _with_lesser(reading, reader.read(minor)) if minor else reading


def _gives_way(reading: Reading, to_nonspecific: bool) -> bool:
    """Tell whether a description's rock replaces the text's. A remark on veins does not explain an unknown code."""
    return reading.kind in ("none", "above") if reading.known else not to_nonspecific


def _with_lesser(reading: Reading, more: Reading) -> Reading:
    """Add the words of `more` and, where there is evidence, its rocks as minor ones."""
    mentions = reading.mentions
    if reading.kind != "none":
        mentions = joined(mentions, more.mentions, "minor")
    return Reading(mentions, reading.words | more.words, reading.kind, reading.known)


def _resolve_as_above(
    logs: pd.DataFrame, index: np.ndarray, numbers: dict[Reading, int], problems: Problems, source: str
) -> None:
    """Give each "as above" row the last reading of its hole that is evidence, with what the row itself adds."""
    readings = list(numbers)
    above = np.array([reading.kind == "above" for reading in readings], bool)[index]
    if not above.any():
        return
    evidence = np.array([reading.kind not in ("above", "none") for reading in readings], bool)[index]
    rows = np.flatnonzero(above)
    sources = np.maximum.accumulate(np.where(evidence, np.arange(len(index)), -1))[rows]
    hole = logs.hole.to_numpy()
    found = (sources >= 0) & (hole[sources] == hole[rows])
    readings.append(Reading())
    earlier = np.where(found, index[sources], len(readings) - 1)
    pair, firsts = _combinations([earlier, index[rows]])
    pairs = zip(earlier[firsts], index[rows[firsts]], strict=True)
    resolved = [numbers.setdefault(_with_lesser(readings[a], readings[b]), len(numbers)) for a, b in pairs]
    index[rows] = np.array(resolved)[pair]
    message = tr("The row says 'as above', but no rock is logged above it. It is taken as no evidence.")
    problems.add_each("warning", source, message, logs.row.to_numpy()[rows[~found]])


def _report_unknown(logs: pd.DataFrame, log_rocks: LogRocks, problems: Problems, source: str) -> None:
    """Say in one note which terms we do not know."""
    thickness = (logs.depth_to - logs.depth_from).fillna(0).to_numpy(float)
    metres = pd.Series(np.bincount(log_rocks.index, thickness), [reading.rock for reading in log_rocks.readings])
    unknown = metres[np.array([not reading.known for reading in log_rocks.readings], bool)].groupby(level=0).sum()
    if len(unknown):
        message = tr(
            "Rock terms not in the vocabulary: {count}, in {metres:,.0f} m of log, such as {terms}. "
            "Each is taken as a rock of its own. A code table can say what they mean."
        )
        terms = ", ".join(repr(term[:40]) for term in unknown.nlargest(5).index)
        problems.add("note", source, message.format(count=len(unknown), metres=unknown.sum(), terms=terms))
