"""Which of two units in contact may lie above the other, by the order of trust among the sources."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..inputs.geology import Geology
from ..inputs.relations import DEPOSITIONAL, FAULTED, INTRUSIVE
from ..inputs.succession import INHERITED, NATIONAL, STATED
from ..language import tr
from ..problems import Problems

SEPARATE_AGES, OVERLAPPING_AGES, UNDECIDED = "separate ages", "overlapping ages", "undecided"
ORDER_OF_TRUST = (STATED, SEPARATE_AGES, NATIONAL, INHERITED, OVERLAPPING_AGES, UNDECIDED)

Pair = tuple[str, str]


class Ruling(NamedTuple):
    """The (upper, lower) directions in which two units may meet, and on whose word."""

    directions: frozenset[Pair]
    kind: str
    basis: str
    sources: tuple[str, ...]  # the tables that say so

    @property
    def unfaulted_kind(self) -> str:
        """The kind of the contact where the map has no fault along it."""
        return DEPOSITIONAL if self.kind == FAULTED else self.kind


def superposition(geology: Geology, mapped: Iterable[Pair], problems: Problems) -> dict[Pair, Ruling]:
    """Rule on each pair, in name order, that is `mapped` in contact or is related by a table. Report disagreements."""
    units = {unit.unit: unit for unit in geology.units.itertuples()}
    stated: dict[Pair, dict[tuple[str, int], list[Any]]] = {pair: defaultdict(list) for pair in mapped}
    for row in geology.relations.itertuples():
        pair = min(row.upper_unit, row.lower_unit), max(row.upper_unit, row.lower_unit)
        stated.setdefault(pair, defaultdict(list))[row.basis, row.table].append(row)
    rulings, disputes = {}, []
    for pair, by_table in sorted(stated.items()):
        claims = [_by_age(units[pair[0]], units[pair[1]]), *(_by_table(rows) for _, rows in sorted(by_table.items()))]
        best, *others = sorted(claims, key=lambda claim: ORDER_OF_TRUST.index(claim.basis))
        agreeing = [source for claim in others if claim.directions & best.directions for source in claim.sources]
        ruling = best._replace(sources=tuple(dict.fromkeys([*best.sources, *agreeing])))
        rulings[pair] = _allow_for_intrusion(ruling, [best, *others], {name for name in pair if units[name].intrusive})
        disputes += [(best, claim) for claim in others if not claim.directions & rulings[pair].directions]
    _report(disputes, problems)
    return rulings


def _by_table(rows: list[Any]) -> Ruling:
    kind = min((row.kind for row in rows), key=(INTRUSIVE, DEPOSITIONAL, FAULTED).index)
    directions = frozenset((row.upper_unit, row.lower_unit) for row in rows)
    return Ruling(directions, kind, rows[0].basis, (rows[0].source,))


def _by_age(a: Any, b: Any) -> Ruling:
    """One unit is the younger if its range ends no earlier and begins no earlier. Equal or nested ranges do not say."""
    for upper, lower in (a, b), (b, a):
        if (upper.min_age, upper.max_age) == (lower.min_age, lower.max_age):
            break
        direction = frozenset([(upper.unit, lower.unit)])
        if upper.max_age <= lower.min_age:
            return Ruling(direction, DEPOSITIONAL, SEPARATE_AGES, ())
        ends = [(upper.min_age, lower.min_age), (upper.max_age, lower.max_age)]
        known = [(young, old) for young, old in ends if not (math.isnan(young) and math.isnan(old))]
        if all(young <= old for young, old in known) and any(young < old for young, old in known):
            return Ruling(direction, DEPOSITIONAL, OVERLAPPING_AGES, ())
    return Ruling(frozenset([(a.unit, b.unit), (b.unit, a.unit)]), DEPOSITIONAL, UNDECIDED, ())


def _allow_for_intrusion(ruling: Ruling, claims: list[Ruling], intrusions: set[str]) -> Ruling:
    """Let an intrusion lie above or below its host, unless the other unit is known to have been laid down on it."""
    upper, lower = min(ruling.directions)
    if ruling.basis == STATED:
        intrudes = ruling.kind == DEPOSITIONAL and any(unit in intrusions for unit, _ in ruling.directions)
        return ruling._replace(kind=INTRUSIVE) if intrudes else ruling
    covered = ruling.basis in (SEPARATE_AGES, NATIONAL) and len(ruling.directions) == 1 and upper not in intrusions
    if (intrusions and not covered) or any(claim.kind == INTRUSIVE and claim.basis == NATIONAL for claim in claims):
        return ruling._replace(directions=frozenset([(upper, lower), (lower, upper)]), kind=INTRUSIVE)
    return ruling


def _report(disputes: list[tuple[Ruling, Ruling]], problems: Problems) -> None:
    def witness(claim: Ruling) -> str:
        return claim.sources[0] if claim.sources else tr("their ages")

    directions = [min(best.directions) for best, _ in disputes]
    problems.add_each(
        "warning",
        tr("Relations"),
        tr("{upper} is taken to lie above {lower}, by {trusted}. By {other} it lies below."),
        upper=[upper for upper, _ in directions],
        lower=[lower for _, lower in directions],
        trusted=[witness(best) for best, _ in disputes],
        other=[witness(other) for _, other in disputes],
    )
