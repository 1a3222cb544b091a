"""Tables of relations between units: over and under, ASUD's relations report, or the edges of a graph."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from ..language import tr
from ..problems import InputError
from ..settings import Settings
from .columns import choose_columns, guess_columns
from .geology_fields import GEOLOGY_FIELDS
from .sources import Source
from .unit_table import read_texts

DEPOSITIONAL, FAULTED, INTRUSIVE = "depositional", "faulted", "intrusive"

# What a row's relation says: whether the first unit may lie above the second, and below it. The first match counts.
_MEANINGS = (
    (r"equivalent|correlat|unknown|\bnot\b", (False, False)),
    (r"intru|against|grades|interbed|intermingl|interfinger|intertong|intercalat|interlayer|\bboth\b", (True, True)),
    (r"underlain|younger", (True, False)),
    (r"overlain|\bby\b|under|below|beneath|older", (False, True)),
    (r"over|above|\bon\b|conform|deposition|fault|thrust", (True, False)),
)
_UPPER = re.compile("over|upper|younger|above|top", re.IGNORECASE)  # a header that says which way up a row is


class RelationTable(NamedTuple):
    """The `rows` have upper_unit, lower_unit, relation and kind as text, and `down` and `up`.

    `down` says that upper_unit may lie on lower_unit, and `up` the reverse. A row with neither states no contact.
    """

    source: str
    rows: pd.DataFrame
    national: bool = False  # it covers far more than the job's area

    def names(self) -> list[str]:
        """Return the units' names as written."""
        return sorted({*self.rows.upper_unit.unique(), *self.rows.lower_unit.unique()} - {""})

    def contacts(self, canonical: Callable[[str], str]) -> set[tuple[str, str, str]]:
        """Return the upper unit, lower unit and kind of each contact between two different units."""
        found: set[tuple[str, str, str]] = set()
        for row in self.rows.drop_duplicates().itertuples():
            upper, lower = canonical(row.upper_unit), canonical(row.lower_unit)
            if "" != upper != lower != "":
                found.update([(upper, lower, row.kind)] * row.down, [(lower, upper, row.kind)] * row.up)
        return found


def read_relation_table(source: Source, settings: Settings) -> RelationTable:
    """Read what each row says. A unit that intrudes another, or interfingers with it, may be above or below it."""
    report = _by_position(source)
    rows = read_texts("relations", report or source, Settings() if report else settings, GEOLOGY_FIELDS["relations"])
    headers = {} if report else choose_columns("relations", source, settings)
    down_holes = guess_columns("logged", source.frame)
    if down_holes["hole_id"] and {down_holes["depth_from"], down_holes["depth_to"]} & set(headers.values()):
        message = tr("{source} has depths down holes, and not relations between units. Give it as another input.")
        raise InputError(message.format(source=source.name))
    headers_say = bool(headers) and ("relation" not in headers or bool(_UPPER.search(headers["upper_unit"])))
    meanings = {text: _meaning(text) or (headers_say, False) for text in rows.relation.unique()}
    words = rows.relation + " " + rows.kind
    rows["kind"] = words.map({text: _kind(text.lower()) for text in words.unique()})
    rows["down"] = rows.relation.isin([text for text, (down, _) in meanings.items() if down])
    rows["up"] = rows.relation.isin([text for text, (_, up) in meanings.items() if up])
    return RelationTable(source.name, rows)


def _by_position(source: Source) -> Source | None:
    """Return ASUD's relations report with its columns named by their position, or None for another table."""
    headers = [str(header).lower() for header in source.frame.columns]
    if len(headers) < 5 or not ("stratno" in headers[0] and "relation" in headers[2] and "stratno" in headers[3]):
        return None
    names = {1: "upper_unit", 2: "relation", 4: "lower_unit", 5: "kind"}
    columns = {name: source.frame.iloc[:, at] for at, name in names.items() if at < len(headers)}
    return replace(source, frame=pd.DataFrame(columns))


def _meaning(relation: str) -> tuple[bool, bool] | None:
    text = relation.lower().replace("_", " ")
    return next((meaning for words, meaning in _MEANINGS if re.search(words, text)), None)


def _kind(words: str) -> str:
    if "intru" in words:
        return INTRUSIVE
    return FAULTED if re.search("fault|thrust|shear|tectonic", words) and "conform" not in words else DEPOSITIONAL
