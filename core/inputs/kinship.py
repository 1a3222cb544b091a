"""Groups and their members, and the part of a national table of relations that bears on one area."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

import networkx as nx

from .quantities import Span

STEPS_DOWN = 6  # how many contacts below the known units a buried unit may lie
LEAST_CHANCE = 0.1  # of being met on the way down, for a buried unit to be taken
MOST_MEMBERS = 12  # a buried group with more stays one unit

_GROUP = re.compile(r"(group|suite)\b", re.IGNORECASE)


class Kinship:
    """Which units are parts of which."""

    def __init__(self, parents_and_children: Iterable[tuple[str, str]]) -> None:
        self._tree = nx.DiGraph([(parent, child) for parent, child in parents_and_children if "" != parent != child])

    def members(self, unit: str) -> set[str]:
        """Return the parts of a unit, and their parts."""
        return nx.descendants(self._tree, unit) if unit in self._tree else set()

    def groups(self, unit: str) -> set[str]:
        """Return all that a unit is part of."""
        return nx.ancestors(self._tree, unit) if unit in self._tree else set()

    def formations(self, unit: str) -> set[str]:
        """Return the formations of a group or suite. Any other unit stands for itself."""
        groups = {name for name in self.members(unit) | {unit} if _GROUP.search(name) and self.members(name)}
        found = {child for group in groups for child in self._tree[group]} - groups
        return found if unit in groups and 0 < len(found) <= MOST_MEMBERS else {unit}

    def reach(self, units: Collection[str]) -> dict[str, set[str]]:
        """Return which of the `units` each name reaches: itself, its members, or the undivided unit that holds it."""
        reached = defaultdict(set)
        for unit in units:
            for name in self.groups(unit) | {unit}:
                reached[name].add(unit)
        for unit in [unit for unit in units if len(reached[unit]) == 1]:
            for member in self.members(unit):
                reached[member].add(unit)
        return dict(reached)


def buried_units(known: set[str], contacts: Iterable[tuple[str, str]], kinship: Kinship) -> set[str]:
    """Return the units that a hole is likely to meet below the `known` ones, by the (upper, lower) `contacts`.

    Each unit passes its chance of being met to those that it lies on, in equal shares. So a succession is followed
    down, while a blanket that lies on dozens of units across a continent brings in none of them.
    """
    below = defaultdict(set)
    for upper, lower in contacts:
        below[upper].add(lower)
    spoken_for = kinship.reach(known)
    tops = known | {group for unit in known if unit in below for group in kinship.groups(unit)}
    chances, buried = dict.fromkeys(tops, 1.0), set[str]()
    for _ in range(STEPS_DOWN):
        passed: dict[str, float] = defaultdict(float)
        for upper in sorted(chances):
            for lower in below[upper]:
                passed[lower] += chances[upper] / len(below[upper])
        new = passed.keys() - spoken_for.keys() - buried
        chances = {unit: min(passed[unit], 1.0) for unit in new if passed[unit] >= LEAST_CHANCE}
        buried |= chances.keys()
    formations = {formation for unit in buried for formation in kinship.formations(unit)}
    return {unit for unit in formations if not kinship.groups(unit) & (formations - kinship.members(unit))}


def lowest(members: set[str], contacts: Collection[tuple[str, str]], ages: Mapping[str, Span]) -> set[str]:
    """Return the members of a group that may form its base: those known to lie on no other member."""

    def lies_on(upper: str, lower: str) -> bool:
        if (upper, lower) in contacts or (lower, upper) in contacts:
            return (lower, upper) not in contacts
        return ages[upper][1] <= ages[lower][0] and ages[upper] != ages[lower]

    return {unit for unit in members if not any(lies_on(unit, other) for other in members - {unit})} or members
