"""The hierarchy of rock names in resources/rocks.txt, and how alike two rocks are."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from .reading import Kind

RESOURCES = Path(__file__).resolve().parents[2] / "resources"

KIND_OF, KIND_OF_FAMILY, KIND_OF_BROAD_CLASS = 0.8, 0.6, 0.35
ALIKE, SAME_FAMILY = 0.5, 0.15

_INHERITED = frozenset({"loose", "nonspecific", "cover", "fault", "none"})


@dataclass(frozen=True, eq=False)
class Rock:
    """One line of rocks.txt, whose header explains the fields and flags."""

    name: str
    synonyms: tuple[str, ...]
    adjectives: tuple[str, ...]
    alone: tuple[str, ...]
    lesser: tuple[str, ...]
    parents: tuple[str, ...]
    like: tuple[str, ...]
    of: str
    flags: frozenset[str]

    @cached_property
    def lineage(self) -> frozenset["Rock"]:
        """This rock, and all that it is a kind of."""
        return frozenset({self}).union(*(vocabulary()[parent].lineage for parent in self.parents))

    @cached_property
    def kind(self) -> Kind:
        """The kind of a reading that has this main rock."""
        kinds: tuple[Kind, ...] = ("cover", "fault", "none")
        return next((kind for kind in kinds if kind in self.flags), "rock")

    @property
    def is_wide(self) -> bool:
        """Whether this is a class of rocks that are not all alike."""
        return "broad" in self.flags or "family" in self.flags

    @property
    def is_solid(self) -> bool:
        """Whether this is neither loose sediment nor cover."""
        return not self.flags & {"loose", "cover"}

    def is_a(self, name: str) -> bool:
        """Tell whether this is the named rock, or a kind of it."""
        return vocabulary()[name] in self.lineage

    @cached_property
    def _close_lineage(self) -> frozenset[str]:
        return frozenset(rock.name for rock in self.lineage if rock is self or not rock.is_wide)

    @cached_property
    def _lookalikes(self) -> frozenset[str]:
        return self._close_lineage.union(*(rock.like for rock in self.lineage))

    def similarity(self, other: "Rock") -> float:
        """Return how well one of the two names stands for the other, from 0 to 1."""
        if self is other:
            return 1.0
        shared = self.lineage & other.lineage
        for wider in shared & {self, other}:
            if "broad" in wider.flags:
                return KIND_OF_BROAD_CLASS
            return KIND_OF_FAMILY if "family" in wider.flags else KIND_OF
        if self._lookalikes & other._close_lineage or other._lookalikes & self._close_lineage:
            return ALIKE
        return SAME_FAMILY if any("broad" not in rock.flags for rock in shared) else 0.0


@cache
def vocabulary() -> dict[str, Rock]:
    """Return every rock by its name, each after the rock that it is indented under."""
    rocks: dict[str, Rock] = {}
    branch: list[Rock] = []
    for line in (RESOURCES / "rocks.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            del branch[(len(line) - len(line.lstrip())) // 2 :]
            rock = _rock(line, branch[-1] if branch else None)
            rocks[rock.name] = rock
            branch.append(rock)
    return rocks


@cache
def narrowed(first: Rock, second: Rock) -> Rock | None:
    """Return the widest rock that is both: mafic and volcanic give mafic volcanic rock."""
    if second in first.lineage:
        return first
    if first in second.lineage:
        return second
    return next((rock for rock in vocabulary().values() if {first.name, second.name} <= set(rock.parents)), None)


def listed(text: str) -> tuple[str, ...]:
    """Return the items of a list that is separated by commas."""
    return tuple(item.strip() for item in text.split(",") if item.strip())


def _rock(line: str, parent: Rock | None) -> Rock:
    names, *parts = line.split(";")
    name, _, synonyms = names.partition("=")
    fields = {key.strip(): value for key, _, value in (part.partition(":") for part in parts)}
    flags = frozenset(key for key, value in fields.items() if not value)
    return Rock(
        name=name.strip(),
        synonyms=listed(synonyms),
        adjectives=listed(fields.get("adjective", "")),
        alone=listed(fields.get("alone", "")),
        lesser=listed(fields.get("lesser", "")),
        parents=((parent.name,) if parent else ()) + listed(fields.get("also", "")),
        like=listed(fields.get("like", "")),
        of=fields.get("of", parent.of if parent else "").strip(),
        flags=flags | (parent.flags & _INHERITED) if parent else flags,
    )
