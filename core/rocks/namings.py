"""The places where a text names a rock, and what names mean when they stand together."""

from dataclasses import dataclass

from .lexicon import Term
from .reading import Position
from .vocabulary import Rock, narrowed, vocabulary


@dataclass(slots=True, eq=False)
class Naming:
    """One place where a text names a rock."""

    rock: Rock
    term: Term
    sense: str  # "name"; weaker: "adjective", "alone", or "agent" as in "clay altered"; or "word" for no rock at all
    role: str  # "" for a rock that may be the main one, "mainly", "with", "minor", "clast" or "parent"
    link: str  # what parts it from the rock before: "" for nothing, "words", "and", "comma" or "break"
    at: int  # the place of its last term
    share: float | None = None
    position: Position = ""


def merge(first: Naming, second: Naming) -> bool:
    """Make `first` stand for both names, if they name one rock: "mafic intrusive", "dolerite dyke"."""
    if first.sense not in ("name", "adjective") or second.sense == "alone":
        return False
    both = narrowed(first.rock, second.rock)
    if "form" in second.rock.flags and first.rock.is_a("igneous rock"):
        both = both or narrowed(first.rock, vocabulary()[second.rock.parents[0]]) or first.rock
    elif first.sense == "name" and (both is not first.rock or both is second.rock):
        return False
    if both is None:
        return False
    first.rock, first.at = both, second.at
    if second.sense == "name":
        first.sense = "name"
    return True


def qualify(first: Naming, head: Naming) -> None:
    """Read "granite breccia", "pelitic schist" and "chert gravel", in which the last name is the rock."""
    rock = first.rock
    if first.sense not in ("name", "adjective") or rock.kind != "rock" or "modifier" in rock.flags:
        return
    if rock.of == "clast" or ("loose" in rock.flags and head.rock.kind == "rock"):
        return  # a list with no commas: "sand gravel"
    head.position, head.role = first.position, first.role or head.role
    if first.share is not None:
        head.share, first.share = first.share, None
    if head.rock.of != "other":
        first.role = head.rock.of
    elif first.sense == "adjective":
        first.role = "parent"
    elif first.role in ("", "mainly"):
        first.role = "with"
    first.sense = "name"


def rocks_meant(namings: list[Naming]) -> list[Naming]:
    """Leave out the names that only describe another rock, and complete those that share a noun."""
    meant: list[Naming] = []
    following: Naming | None = None
    for naming in reversed(namings):
        attributive = following is not None and following.link in ("", "words")
        if naming.sense == "name":
            if attributive and "modifier" in naming.rock.flags:
                naming.sense = "alone"
        elif naming.sense == "adjective" and following:
            _share_noun(naming, following)
        elif naming.sense == "agent" and naming is namings[0] and not attributive:
            naming.sense = "name"  # "clay stained red"
        if naming.sense == "name" and naming.rock.kind != "none":
            meant.append(naming)
        following = naming
    return meant[::-1]


def _share_noun(adjective: Naming, following: Naming) -> None:
    """Read "mafic and felsic volcanic rocks" and "basaltic to andesitic lava"."""
    has_adjective = following.term.cue == "adjective" or following.term.words[-1:] == ("rock",)
    if has_adjective and following.sense == "name" and following.link in ("and", "comma"):
        adjective.sense = "name"
        if following.role in ("parent", "clast"):
            adjective.role = following.role
        for name in ("volcanic rock", "intrusive rock"):
            if following.rock.is_a(name):
                adjective.rock = narrowed(adjective.rock, vocabulary()[name]) or adjective.rock
