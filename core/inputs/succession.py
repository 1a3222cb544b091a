"""The contacts that relation tables state between the units of one job."""

from collections.abc import Iterator, Sequence
from functools import cache

import pandas as pd

from ..language import tr
from ..problems import Problems
from .kinship import Kinship, lowest
from .limits import MAX_RELATIONS, check_limit
from .relations import INTRUSIVE, RelationTable

# The basis of a relation: the user's own table, a national one, or a relation of a group that the unit is in.
STATED, NATIONAL, INHERITED = "stated", "national", "inherited"
COLUMNS = ["upper_unit", "lower_unit", "kind", "source", "basis", "table"]


def contacts(table: RelationTable) -> Iterator[tuple[str, str, str]]:
    """Yield the upper unit, lower unit and kind of each contact in a table."""
    for row in table.rows.itertuples():
        if "" != row.upper_unit != row.lower_unit != "":
            if row.down:
                yield row.upper_unit, row.lower_unit, row.kind
            if row.up:
                yield row.lower_unit, row.upper_unit, row.kind


def relate_units(
    units: pd.DataFrame, tables: Sequence[RelationTable], national: Sequence[bool], kinship: Kinship
) -> pd.DataFrame:
    """Return the relations among the `units`, from tables with canonical names.

    What lies on a group may lie on any of its members, since erosion can reach any level. What a group lies on is
    under its lowest members.
    """
    reach = kinship.reach(set(units.unit))
    ages = dict(zip(units.unit, zip(units.min_age, units.max_age, strict=True), strict=True))
    found = [sorted({row for row in contacts(table) if row[0] in reach and row[1] in reach}) for table in tables]
    pairs = {(upper, lower) for rows in found for upper, lower, _ in rows}
    base = cache(lambda name: lowest(reach[name], pairs, ages) | (reach[name] & {name}))
    relations = set()
    for number, (table, rows) in enumerate(zip(tables, found, strict=True)):
        for upper, lower, kind in rows:
            if (upper in ages and lower in ages) or not reach[upper] & reach[lower]:
                uppers = reach[upper] if kind == INTRUSIVE else base(upper)
                nested = reach[upper] & reach[lower]
                check_limit(
                    len(relations) + len(uppers) * len(reach[lower]), MAX_RELATIONS, table.source, tr("relations")
                )
                for pair in [(upper, lower)] if nested else ((a, b) for a in uppers for b in reach[lower]):
                    if pair == (upper, lower):
                        relations.add((*pair, kind, table.source, NATIONAL if national[number] else STATED, number))
                    else:
                        source = tr("{source} ({upper} on {lower})").format(
                            source=table.source, upper=upper, lower=lower
                        )
                        relations.add((*pair, kind, source, INHERITED, number))
    return pd.DataFrame(sorted(relations), columns=COLUMNS)


def report_unused(written: RelationTable, table: RelationTable, units: set[str] | None, problems: Problems) -> None:
    """Report the rows that give no contact: all of them, or those that name one of the `units`."""
    rows = table.rows
    near = rows.upper_unit.isin(units) | rows.lower_unit.isin(units) if units else pd.Series(True, rows.index)
    named = (rows.upper_unit != "") & (rows.lower_unit != "")
    problems.add_each("warning", table.source, tr("The relation names only one unit."), rows.index[near & ~named])
    loops = written.rows[(rows.upper_unit == rows.lower_unit).to_numpy() & named.to_numpy()]
    message = tr("{upper} and {lower} are one unit, so their relation was left out.")
    problems.add_each("warning", table.source, message, loops.index, upper=loops.upper_unit, lower=loops.lower_unit)
    silent = rows[near & named & ~rows.down & ~rows.up]
    message = tr("The relation {relation!r} of {upper} and {lower} states no contact, and was left out.")
    fields = {"relation": silent.relation, "upper": silent.upper_unit, "lower": silent.lower_unit}
    problems.add_each("note", table.source, message, silent.index, **fields)
