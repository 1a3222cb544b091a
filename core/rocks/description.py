"""A description as a whole: which of the names in it are meant as rocks, and which rock is the main one."""

from typing import NamedTuple

from .grammar import Naming, Parse
from .lexicon import lexicon
from .reading import Kind, Mention, Reading, Role
from .vocabulary import Rock, narrowed, vocabulary

_ROLES: dict[str, Role] = {"minor": "minor", "clast": "clast", "parent": "parent"}
_RANKS = {"mainly": 0, "": 1, "with": 2, "minor": 3, "parent": 4, "clast": 5}


class Description(NamedTuple):
    """A reading, which is `firm` if its main rock is named as such, and not only in passing ("minor shale")."""

    reading: Reading
    firm: bool


def describe(text: str) -> Description:
    """Read a text with our vocabulary alone. One that names no rock, and does not say so, is not known."""
    parse = Parse(lexicon().terms(text))
    namings, words = _rocks_meant(parse.namings), parse.words
    firm = bool(namings)
    if not firm and not parse.as_above:
        namings = _last_resort(parse.namings)
    if len(namings) < len(parse.namings):
        meant = set(map(id, namings))
        words += [word for naming in parse.namings if id(naming) not in meant for word in naming.term.words]
    main = _main(namings, text) if namings else None
    firm = firm and main is not None and main.role in ("", "mainly")
    if parse.as_above and not firm:
        return Description(Reading(_mentions(namings, None), frozenset(words), "above"), False)
    if main is None or "none" in main.rock.flags:
        return Description(Reading((), frozenset(words), "none", main is not None or "rock" in words), False)
    return Description(Reading(_mentions(namings, main), frozenset(words), kind_of(main.rock)), firm)


def kind_of(rock: Rock) -> Kind:
    """Return the kind of a reading that has this main rock."""
    return "cover" if "cover" in rock.flags else "fault" if "fault" in rock.flags else "rock"


def _rocks_meant(namings: list[Naming]) -> list[Naming]:
    """Leave out the names that only describe another rock, and complete those that share a noun."""
    meant: list[Naming] = []
    following: Naming | None = None
    for naming in reversed(namings):
        attributive = following is not None and following.link in ("", "words")
        if naming.sense == "adjective" and following and _shares_noun(naming, following):
            _take_noun(naming, following)
        elif naming.sense == "describing" and naming is namings[0] and not attributive:
            naming.sense = "name"  # "granite altered"
        elif naming.sense == "name" and attributive and "modifier" in naming.rock.flags:
            naming.sense = "describing"
        if naming.sense == "name" and "none" not in naming.rock.flags:
            meant.append(naming)
        following = naming
    return meant[::-1]


def _shares_noun(adjective: Naming, following: Naming) -> bool:
    """Recognise "mafic and felsic volcanic rocks" and "basaltic to andesitic lava"."""
    opens_with_adjective = following.term.cue == "adjective" or following.term.words[-1:] == ("rock",)
    return following.sense == "name" and following.link in ("and", "comma") and opens_with_adjective


def _take_noun(adjective: Naming, following: Naming) -> None:
    adjective.sense = "name"
    for name in ("volcanic rock", "intrusive rock"):
        if vocabulary()[name] in following.rock.lineage:
            adjective.rock = narrowed(adjective.rock, vocabulary()[name]) or adjective.rock


def _last_resort(namings: list[Naming]) -> list[Naming]:
    """Return what stands for the rock in a text that names none outright: "core loss", "mafic", "white quartz"."""
    candidates = [naming for naming in namings if naming.sense in ("name", "adjective", "alone") and not naming.role]
    candidates.sort(key=lambda naming: (naming.sense != "name", "none" in naming.rock.flags, naming.sense == "alone"))
    return candidates[:1]


def _main(namings: list[Naming], text: str) -> Naming:
    """Choose by stated share, then by role, then by the capitals of engineering logs, and then the first."""
    if len(namings) == 1:
        return namings[0]
    best = min(_RANKS[naming.role] for naming in namings)
    candidates = [naming for naming in namings if _RANKS[naming.role] == best]
    main = candidates[0]
    if len(candidates) > 1 and not text.isupper():
        main = next((naming for naming in candidates if _in_capitals(naming, text)), main)
    shared = [naming for naming in namings if naming.share is not None and naming.role not in ("clast", "parent")]
    if shared:
        largest = max(shared, key=lambda naming: naming.share or 0)
        remainder = 1 - sum(naming.share or 0 for naming in shared)
        if (largest.share or 0) > (remainder if main.share is None else main.share):
            return largest
    return main


def _in_capitals(naming: Naming, text: str) -> bool:
    word = naming.term.words[-1] if naming.term.words else ""
    return len(word) > 3 and word in naming.rock.name and word.upper() in text


def _mentions(namings: list[Naming], main: Naming | None) -> tuple[Mention, ...]:
    """Give each rock once, as it is first named; as a rock in its own right, if it is also a clast or a parent."""
    mentions: dict[str, Mention] = {main.rock.name: Mention("")} if main else {}
    for naming in namings:
        name = naming.rock.name
        role = "main" if main and naming.rock is main.rock else _ROLES.get(naming.role, "other")
        first = mentions.get(name)
        if not first or not first.rock or (first.role in ("clast", "parent") and role in ("other", "minor")):
            mentions[name] = Mention(name, role, naming.share, naming.position)
        else:
            position = first.position if naming.position in ("", first.position) else ""
            mentions[name] = Mention(name, first.role, naming.share if first.share is None else first.share, position)
    return tuple(mentions.values())
