"""The contacts that relation tables state between the units of one job."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import product

import pandas as pd

from ..language import tr
from ..problems import Problems, Severity
from ..progress import Progress
from .kinship import Kinship
from .limits import MAX_RELATIONS, check_limit
from .names import UnitNames
from .quantities import Span
from .relations import INTRUSIVE, RelationTable

# The basis of a relation: the user's own table, a national one, or a relation of a group that the unit is in.
STATED, NATIONAL, INHERITED = "stated", "national", "inherited"
COLUMNS = ["upper_unit", "lower_unit", "kind", "source", "basis", "table"]


def relate_units(
    units: pd.DataFrame, tables: Sequence[RelationTable], names: UnitNames, kinship: Kinship, progress: Progress
) -> pd.DataFrame:
    """Return the relations among the `units`, with `COLUMNS`. `table` is the position of the relation's table.

    What lies on a group may lie on any of its members, since erosion can reach any level. What a group lies on is
    under its lowest members.
    """
    reach = kinship.reach(set(units.unit))
    ages = dict(zip(units.unit, zip(units.min_age, units.max_age, strict=True), strict=True))
    found = [sorted(row for row in table.contacts(names) if row[0] in reach and row[1] in reach) for table in tables]
    pairs = {(upper, lower) for rows in found for upper, lower, _ in rows}
    base = cache(lambda name: _lowest(reach[name] - {name}, pairs, ages) | (reach[name] & {name}))
    relations = set()
    for number, (table, rows) in enumerate(zip(tables, found, strict=True)):
        for done, (upper, lower, kind) in enumerate(rows):
            progress((number + done / len(rows)) / len(tables))
            if upper in ages and lower in ages:
                relations.add((upper, lower, kind, table.source, NATIONAL if table.national else STATED, number))
            if reach[upper].isdisjoint(reach[lower]):
                uppers, lowers = reach[upper] if kind == INTRUSIVE else base(upper), reach[lower]
                check_limit(len(relations) + len(uppers) * len(lowers), MAX_RELATIONS, table.source, tr("relations"))
                source = tr("{source} ({upper} on {lower})").format(source=table.source, upper=upper, lower=lower)
                heirs = set(product(uppers, lowers)) - {(upper, lower)}
                relations.update((*pair, kind, source, INHERITED, number) for pair in heirs)
    return pd.DataFrame(sorted(relations), columns=COLUMNS)


def _lowest(members: set[str], contacts: set[tuple[str, str]], ages: Mapping[str, Span]) -> set[str]:
    """Return the members of a group that may form its base: those not known to lie above another."""

    def is_above(upper: str, lower: str) -> bool:
        if (upper, lower) in contacts or (lower, upper) in contacts:
            return (lower, upper) not in contacts
        return ages[upper][1] <= ages[lower][0] and ages[upper] != ages[lower]

    return {unit for unit in members if not any(is_above(unit, other) for other in members)} or members


def report_unused(table: RelationTable, names: UnitNames, units: Collection[str], problems: Problems) -> None:
    """Report the rows that give no contact. Of a national table, only loops and rows about the `units` are reported."""
    meant = {name: names(name) for name in ["", *table.names()]}
    upper, lower = table.rows.upper_unit.map(meant), table.rows.lower_unit.map(meant)
    near = upper.isin(units) | lower.isin(units) | (not table.national)
    named = (upper != "") & (lower != "")
    silent = ~(table.rows.down | table.rows.up)
    cases: list[tuple[Severity, pd.Series, str]] = [
        ("warning", near & ~named, tr("The relation lacks a unit, and gives no contact.")),
        ("warning", named & (upper == lower), tr("{upper} and {lower} are one unit, so their relation was left out.")),
        ("note", near & named & silent, tr("The relation {relation!r} of {upper} and {lower} gives no contact.")),
    ]
    for severity, which, message in cases:
        rows = table.rows[which]
        fields = {"upper": rows.upper_unit, "lower": rows.lower_unit, "relation": rows.relation}
        problems.add_each(severity, table.source, message, rows.index, **fields)
