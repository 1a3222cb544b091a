"""Matching the names of units across the map, the tables and the logged holes."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches

from ..language import tr
from ..problems import LISTED, Problems
from .names import UnitNames, name_key
from .units import UnitTable


def tie_superseded(names: UnitNames, table: UnitTable, own: Collection[str], problems: Problems) -> None:
    """Make each superseded name mean its successor, unless it has several, or the `own` names include both."""
    successors = defaultdict(set)
    for unit, previous in zip(table.rows.unit, table.rows.previous, strict=True):
        for name in previous.split(";") if unit and previous else ():
            successors[name_key(name)].add((name.strip(), unit))
    current, used = set(map(name_key, table.rows.unit.unique())), set(map(name_key, own))
    for key in sorted(successors.keys() - current):
        name, unit = min(successors[key])
        if len({name_key(unit) for _, unit in successors[key]}) == 1 and not {key, name_key(unit)} <= used:
            names.tie(name, unit)
            if key in used:
                message = tr("{name} is a superseded name, and was matched with {unit}.")
                problems.add("note", table.source, message.format(name=name, unit=unit))


def tie_parts(
    names: UnitNames, mapped: UnitTable, own: Collection[str], listed: Collection[str], problems: Problems
) -> None:
    """Make A and B mean the mapped unit "A and B", if other tables list them and they are not among the `own` names."""
    used, known = set(map(name_key, own)), set(map(name_key, listed))
    for unit in sorted(mapped.rows.unit.unique()):
        parts = re.split(r",? (?:and|&) |, ", unit)
        keys = set(map(name_key, parts))
        if re.search(" (and|&) ", unit) and all(" " in part for part in parts) and keys & known and not keys & used:
            for part in parts:
                names.tie(part, unit)
            message = tr("What the tables say about each part of {unit} was taken for the whole.")
            problems.add("note", mapped.source, message.format(unit=unit))


def report_spellings(names: UnitNames, source: str, written: Collection[str], problems: Problems) -> None:
    """Report the names of one source that were read as another spelling."""
    changed = sorted(name for name in written if names(name) not in (name, ""))
    message = tr("{name} was read as {unit}.")
    problems.add_each("note", source, message, name=changed, unit=[names(name) for name in changed])


def report_unmatched(
    units: Mapping[str, set[str]], others: Sequence[set[str]], groups: Collection[str], problems: Problems
) -> None:
    """Report the `units` of each source that no other source has, with the nearest spelling that one does have."""
    for source, own in units.items():
        elsewhere = set[str]().union(*others, *(names for name, names in units.items() if name != source))
        alone = sorted(own - elsewhere - set(groups)) if elsewhere else []
        hints = [_hint(unit, elsewhere - own) for unit in alone[:LISTED]]
        message = tr("{unit} is in no other input.{hint}")
        problems.add_each("warning", source, message, unit=alone, hint=hints)


def _hint(unit: str, candidates: set[str]) -> str:
    alike = {name.casefold(): name for name in sorted(candidates) if name[0].casefold() == unit[0].casefold()}
    nearest = get_close_matches(unit.casefold(), alike, 1, 0.85)
    return " " + tr("If it is {unit}, tie the two names.").format(unit=alike[nearest[0]]) if nearest else ""
