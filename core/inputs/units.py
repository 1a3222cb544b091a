"""What the map and the unit tables say about each unit, merged."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple

import pandas as pd

from ..language import tr
from ..problems import Problems
from ..progress import Progress
from ..settings import Settings
from .ages import age_in_names, age_in_numbers
from .cells import to_texts
from .columns import pick_columns
from .geology_fields import GEOLOGY_FIELDS
from .intrusions import is_intrusive
from .limits import MAX_TEXT
from .names import name_key
from .quantities import UNKNOWN, Span
from .sources import Source
from .thickness import described_thickness, stated_thickness

_AGES = ("min_age", "max_age", "age", "min_period", "max_period", "period")
_THICKNESSES = ("min_thickness", "max_thickness", "thickness")
_BLANK = re.compile(r"|-+|-9+(\.0*)?|\?|n/?a|null|none|nan|unknown|undefined|not \w+", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"\d,(\d\d?|\d{4,})(?!\d)|\b0,\d")
_CENOZOIC = 66.0  # Ma. An older unit whose youngest age is 0 has a blank that was saved as a number.


class UnitTable(NamedTuple):
    """A table of units, or the attributes of a map: every field as text, with "" for a blank."""

    source: str
    rows: pd.DataFrame


class Facts(NamedTuple):
    """What one row says about its unit."""

    rocks: str
    description: str
    rock_class: str
    dated: Span
    period: Span
    thickness: Span
    described_thickness: Span
    parent: str
    colour: str
    intrusive: bool | None


def read_texts(table: str, source: Source, settings: Settings, fields: Iterable[str]) -> pd.DataFrame:
    """Return these fields of a table as trimmed text, with "" for a blank or a column that is not there."""
    picked = pick_columns(table, source, settings)
    texts = {field: to_texts(picked[field]).astype(object) if field in picked else "" for field in fields}
    return pd.DataFrame(texts, source.frame.index, dtype=object)


def read_unit_table(table: str, source: Source, settings: Settings, problems: Problems) -> UnitTable:
    """Read the "geology" or a "units" table. Rows without a name are reported, and their unit is ""."""
    rows = read_texts(table, source, settings, GEOLOGY_FIELDS["units"])
    for field, cells in rows.items():
        blank = _BLANK.fullmatch if field != "unit" else lambda name: not name_key(name)
        rows[field] = cells.mask(cells.isin([text for text in cells.unique() if blank(text)]), "")
        if field in _AGES + _THICKNESSES and any(map(_DECIMAL_COMMA.search, cells.unique())):
            rows[field] = rows[field].str.replace(r"(?<=\d),(?=\d)", ".", regex=True)
    rows["parent"] = rows.parent.mask(rows.parent.str.startswith("_"), "")  # a database's root, such as "_Top"
    problems.add_each(
        "error", source.name, tr("The row has no unit name, and was left out."), rows.index[rows.unit == ""]
    )
    return UnitTable(source.name, rows)


def describe_units(
    units: Collection[str],
    tables: Sequence[UnitTable],
    canonical: Callable[[str], str],
    problems: Problems,
    progress: Progress,
) -> pd.DataFrame:
    """Return a row for each of the `units`, sorted by name. Where `tables` differ, the earlier one is trusted."""
    said: dict[str, list[list[Facts]]] = {unit: [] for unit in sorted(units)}
    for table in tables:
        for unit, facts in _read_facts(table, units, canonical, problems, progress).items():
            said[unit].append(facts)
    columns = ["unit", "rocks", "description", "min_age", "max_age", "min_thickness", "max_thickness"]
    merged = [_merge(unit, by_table) for unit, by_table in said.items()]
    frame = pd.DataFrame(merged, columns=[*columns, "parent", "colour", "intrusive"])
    return frame.astype(dict.fromkeys(columns[3:], float) | {"intrusive": bool})


def _read_facts(
    table: UnitTable, units: Collection[str], canonical: Callable[[str], str], problems: Problems, progress: Progress
) -> dict[str, list[Facts]]:
    """Return the distinct rows of each unit, the most often repeated first."""
    rows = table.rows[table.rows.unit.isin([name for name in table.rows.unit.unique() if canonical(name) in units])]
    cells = list(rows.itertuples(index=False))
    numbers = dict(zip(reversed(cells), rows.index[::-1], strict=True))
    facts = defaultdict(list)
    unread: dict[int, str] = {}
    for done, (row, _) in enumerate(sorted(Counter(cells).items(), key=lambda item: (-item[1], item[0]))):
        progress(done / len(numbers))
        unit = canonical(row.unit)
        facts[unit].append(read := _facts(row, unit, canonical))
        for fields, span in (_AGES, read.dated + read.period), (_THICKNESSES, read.thickness):
            texts = [getattr(row, field) for field in fields if getattr(row, field).strip("0.")]
            if texts and not _is_known(span):
                unread[numbers[row]] = texts[0]
    message = tr("{text!r} was not understood as an age or a thickness, which stays unknown.")
    problems.add_each("warning", table.source, message, sorted(unread), text=[unread[row] for row in sorted(unread)])
    return facts


def _facts(row: Any, unit: str, canonical: Callable[[str], str]) -> Facts:
    ages = [(row.min_age, row.max_age), (row.age, row.age), (row.min_period, row.max_period), (row.period, row.period)]
    period = _first(_between(age_in_names, *pair) for pair in ages)
    youngest, oldest = _first(_between(age_in_numbers, *pair) for pair in ages)
    if youngest == 0 and not 0 < oldest <= _CENOZOIC:
        youngest, oldest = math.nan, oldest or math.nan
    if _is_known((youngest, oldest)):
        youngest = period[0] if math.isnan(youngest) and period[0] <= oldest else youngest
        oldest = period[1] if math.isnan(oldest) and period[1] >= youngest else oldest
    thicknesses = [(row.min_thickness, row.max_thickness), (row.thickness, row.thickness)]
    least, greatest = _first(_between(stated_thickness, *pair) for pair in thicknesses)
    described = _first(map(described_thickness, (row.thickness, row.description, row.rocks, row.comments)))
    is_part = f" {row.unit} ".lower() in re.sub(",", " ", f" {unit} ").lower() and " and " in unit and row.unit != unit
    return Facts(
        row.rocks,
        row.description,
        row.rock_class,
        (youngest, oldest),
        period,
        (least, math.nan if is_part else greatest) if greatest != 0 else UNKNOWN,
        UNKNOWN if is_part else described,
        parent if (parent := canonical(row.parent or row.group)) != unit else "",
        _colour(row.colour),
        is_intrusive(row.intrusive, row.rock_class, row.rocks, row.description, row.unit),
    )


def _between(read: Callable[[str], Span], low: str, high: str) -> Span:
    """Return the span from one cell to another, whichever way round they are. One cell may hold both ends."""
    if low == high:
        return read(low) if low else UNKNOWN
    lows, highs = ([end for end in read(cell) if not math.isnan(end)] for cell in (low, high))
    if lows and highs and max(highs) > 0:
        return min(lows + highs), max(lows + highs)
    return min(lows, default=math.nan), max(highs, default=0.0) or math.nan


def _colour(text: str) -> str:
    """Return "#rrggbb" for a colour in hexadecimal or as red, green and blue, and otherwise ""."""
    if match := re.fullmatch(r"#?([0-9a-f]{6})", text.lower()):
        return "#" + match[1]
    match = re.fullmatch(r"(?:rgba?\()?(\d{1,3})[,; ]+(\d{1,3})[,; ]+(\d{1,3})(?:[,; ]+[\d.]+)?\)?", text.lower())
    return "#" + bytes(map(int, match.groups())).hex() if match and max(map(int, match.groups())) < 256 else ""


def _merge(unit: str, by_table: list[list[Facts]]) -> tuple:
    """Join all texts, and take each other fact from the first table that has it. Numbers come before words."""
    facts = [row for rows in by_table for row in rows]

    def spans(*names: str) -> Span:
        return _first(_envelope([getattr(row, name) for row in rows]) for name in names for rows in by_table)

    rocks = _join((row.rocks for row in facts), ", ")
    description = _join((row.description for row in facts), ". ")
    opinions = ([row.intrusive for row in rows if row.intrusive is not None] for rows in by_table)
    return (
        unit,
        rocks,
        description if description or rocks else _join((row.rock_class for row in facts), ". "),
        *spans("dated", "period"),
        *spans("thickness", "described_thickness"),
        next((row.parent for row in facts if row.parent), ""),
        next((row.colour for row in facts if row.colour), ""),
        all(next(filter(None, opinions), [is_intrusive("", "", unit)])),
    )


def _join(texts: Iterable[str], separator: str) -> str:
    distinct = list({text.casefold().rstrip(". "): text for text in texts if text}.values())
    return separator.join([text.rstrip(separator) for text in distinct[:-1]] + distinct[-1:])[:MAX_TEXT]


def _is_known(span: tuple[float, ...]) -> bool:
    return not all(map(math.isnan, span))


def _first(spans: Iterable[Span]) -> Span:
    return next(filter(_is_known, spans), UNKNOWN)


def _envelope(spans: list[Span]) -> Span:
    least, greatest = ([span[end] for span in spans if not math.isnan(span[end])] for end in (0, 1))
    both = least + greatest
    return min(both) if least else math.nan, max(both) if greatest else math.nan
