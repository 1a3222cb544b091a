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
from .columns import choose_columns
from .geology_fields import GEOLOGY_FIELDS
from .intrusions import is_intrusive
from .limits import MAX_TEXT, MAX_UNITS, check_limit
from .names import name_key, parts_of
from .quantities import UNKNOWN, Span
from .sources import Source
from .thickness import described_thickness, stated_thickness

_AGES = ("min_age", "max_age", "age", "min_period", "max_period", "period")
_THICKNESSES = ("min_thickness", "max_thickness", "thickness")
_BLANK = re.compile(r"|-+|_top .*|-9+(\.0*)?|\?|n/?a|null|none|nan|unknown|undefined|not \w+", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"\d,(\d\d?|\d{4,})(?!\d)|\b0,\d|\d{3},\d")
_TOO_OLD = re.compile(r"(\d\d|[5-9]),\d")  # as thousands of Ma
_CENOZOIC = 66.0  # Ma. An older unit whose youngest age is 0 has a blank that was saved as a number.


class UnitTable(NamedTuple):
    """A table of units, or the attributes of a map: every field as text, with "" for a blank."""

    source: str
    rows: pd.DataFrame
    national: bool = False  # it covers far more than the job's area

    def names(self) -> list[str]:
        """Return the units' names as written, in the table's order."""
        return [name for name in self.rows.unit.unique() if name]

    def parents(self) -> list[tuple[str, str]]:
        """Return each (parent or group, unit) as written."""
        pairs = {pair for field in ("parent", "group") for pair in zip(self.rows[field], self.rows.unit, strict=True)}
        return sorted(filter(all, pairs))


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
    headers = choose_columns(table, source, settings)
    texts = {
        field: to_texts(source.frame[headers[field]]).astype(object) if field in headers else "" for field in fields
    }
    return pd.DataFrame(texts, source.frame.index, dtype=object)


def read_unit_table(table: str, source: Source, settings: Settings, problems: Problems) -> UnitTable:
    """Read the "geology" or a "units" table. Rows without a name are reported, and their unit is ""."""
    rows = read_texts(table, source, settings, GEOLOGY_FIELDS["units"])
    headers = choose_columns(table, source, settings)
    decimal_comma = _has_decimal_commas(rows, source.name, problems)
    for field, header in headers.items():
        written = rows[field].unique().tolist()
        texts = [
            text if (name_key(text) if field == "unit" else not _BLANK.fullmatch(text)) else "" for text in written
        ]
        if field in _AGES + _THICKNESSES:
            texts = _explicit(texts, str(header), decimal_comma)
        rows[field] = rows[field].map(dict(zip(written, texts, strict=True))).astype(object)
    problems.add_each(
        "error", source.name, tr("The row has no unit name, and was left out."), rows.index[rows.unit == ""]
    )
    if table == "geology":
        check_limit(rows.unit.nunique(), MAX_UNITS, source.name, tr("different unit names"))
        kinds = rows[rows.unit != ""].groupby("unit").description.nunique().loc[lambda counts: counts > 1]
        message = tr(
            "{unit} has {count} descriptions, and is taken as one unit. To keep them apart, use a code column."
        )
        problems.add_each("note", source.name, message, unit=kinds.index, count=kinds)
    return UnitTable(source.name, rows)


def _has_decimal_commas(rows: pd.DataFrame, source: str, problems: Problems) -> bool:
    """Tell whether some age or thickness makes sense only with a decimal comma. If not, say how 1,250 is read."""
    cells = {field: " ; ".join(sorted(rows[field].unique())) for field in _AGES + _THICKNESSES}
    if any(map(_DECIMAL_COMMA.search, cells.values())) or any(_TOO_OLD.search(cells[field]) for field in _AGES):
        return True
    if example := re.search(r"\d+,\d{3}", " ; ".join(cells.values())):
        problems.add("note", source, tr("The comma in {text} was taken to mark thousands.").format(text=example[0]))
    return False


def _explicit(cells: list[str], header: str, decimal_comma: bool) -> list[str]:
    """Return quantities that can be read one at a time: with decimal points, and their header's unit."""
    if decimal_comma:
        cells = [re.sub(r"(?<=\d),(?=\d)", ".", re.sub(r"(?<=\d)\.(?=\d{3}\b)", "", cell)) for cell in cells]
    unit = re.search(r"(?<![a-z])(ft|feet|km|cm|ka|ga)(?![a-z])", header.lower())
    return [f"{cell} {unit[1]}" if unit and re.search(r"\d[?+]?$", cell) else cell for cell in cells]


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
        read = _facts(row, unit, canonical)
        is_part = name_key(row.unit) in map(name_key, parts_of(unit))
        facts[unit].append(read._replace(thickness=UNKNOWN, described_thickness=UNKNOWN) if is_part else read)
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
    return Facts(
        row.rocks,
        row.description,
        row.rock_class,
        (youngest, oldest),
        period,
        (least, greatest) if greatest != 0 else UNKNOWN,
        described,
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
