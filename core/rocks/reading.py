"""What a text says about rocks."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Role = Literal["main", "other", "minor", "clast", "parent"]
Position = Literal["", "top", "base"]
Kind = Literal["rock", "cover", "fault", "none", "above"]


class Mention(NamedTuple):
    """One rock of a text, with its share (0 to 1) and its place in the unit where those are stated."""

    rock: str
    role: Role = "main"
    share: float | None = None
    position: Position = ""


class Reading(NamedTuple):
    """The rocks of a text, the main one first and none twice, and its other descriptive words.

    A text that is not `known`, such as a company's code, is a rock of its own.
    """

    mentions: tuple[Mention, ...] = ()
    words: frozenset[str] = frozenset()
    kind: Kind = "none"
    known: bool = True

    @property
    def rock(self) -> str:
        """The main rock, or "" if there is none."""
        return self.mentions[0].rock if self.mentions and self.mentions[0].role == "main" else ""


def joined(mentions: Iterable[Mention], more: Iterable[Mention], role: Role) -> tuple[Mention, ...]:
    """Add the rocks of `more` that are new. They get the given role, unless they already have a lesser one."""
    by_rock = {mention.rock: mention for mention in mentions}
    for mention in more:
        if mention.rock not in by_rock:
            by_rock[mention.rock] = mention._replace(role=role) if mention.role in ("main", "other") else mention
    return tuple(by_rock.values())
