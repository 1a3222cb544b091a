"""Tables of relations between units: over and under, ASUD's relations report, or the edges of a graph."""

import re
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from ..settings import Settings
from .geology_fields import GEOLOGY_FIELDS
from .names import name_key
from .sources import Source
from .units import read_texts

DEPOSITIONAL, FAULTED, INTRUSIVE = "depositional", "faulted", "intrusive"

# What a row's relation says: whether the first unit may lie above the second, and below it. The first match counts.
_MEANINGS = (
    (r"equivalent|correlat|unknown|\bnot\b", (False, False)),
    (r"intru|grades|interbed|intermingl|interfinger|intertong|intercalat|interlayer|\bboth\b", (True, True)),
    (r"underlain|younger", (True, False)),
    (r"overlain|under|below|beneath|older", (False, True)),
    (r"over|above|\bon\b|conform|deposition|fault|thrust", (True, False)),
)


class RelationTable(NamedTuple):
    """The `rows` have upper_unit, lower_unit, relation and kind as text, and `down` and `up`.

    `down` says that upper_unit may lie on lower_unit, and `up` the reverse. A row with neither states no contact.
    """

    source: str
    rows: pd.DataFrame


def read_relation_table(source: Source, settings: Settings) -> RelationTable:
    """Read what each row says. A unit that intrudes another, or interfingers with it, may be above or below it."""
    source = _by_position(source)
    rows = read_texts("relations", source, settings, GEOLOGY_FIELDS["relations"])
    worded = (rows.relation != "").any() or "relation" in source.frame
    meanings = {text: _meaning(text) if worded else (True, False) for text in rows.relation.unique()}
    for side in "upper_unit", "lower_unit":
        rows[side] = rows[side].map({name: name if name_key(name) else "" for name in rows[side].unique()})
    words = rows.relation + " " + rows.kind
    rows["kind"] = words.map({text: _kind(text.lower()) for text in words.unique()})
    rows["down"] = rows.relation.isin([text for text, (down, _) in meanings.items() if down])
    rows["up"] = rows.relation.isin([text for text, (_, up) in meanings.items() if up])
    return RelationTable(source.name, rows)


def _by_position(source: Source) -> Source:
    """Name the columns of ASUD's relations report, whose headers do not say which unit is the subject."""
    headers = [str(header).lower() for header in source.frame.columns]
    if len(headers) < 5 or not ("stratno" in headers[0] and "relation" in headers[2] and "stratno" in headers[3]):
        return source
    names = {1: "upper_unit", 2: "relation", 4: "lower_unit", 5: "kind"}
    columns = {name: source.frame.iloc[:, at] for at, name in names.items() if at < len(headers)}
    return replace(source, frame=pd.DataFrame(columns))


def _meaning(relation: str) -> tuple[bool, bool]:
    text = relation.lower().replace("_", " ")
    return next((meaning for words, meaning in _MEANINGS if re.search(words, text)), (False, False))


def _kind(words: str) -> str:
    if "intru" in words:
        return INTRUSIVE
    return FAULTED if re.search("fault|thrust|shear|tectonic", words) and "conform" not in words else DEPOSITIONAL
