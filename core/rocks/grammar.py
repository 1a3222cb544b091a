"""One pass over a text's terms, which gives each rock named its role, share and position."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from .lexicon import Term
from .reading import Position
from .vocabulary import Rock, narrowed, vocabulary

_END = Term("stop")
_PAUSES = ("stop", "comma", "close")
_LONGEST_LIST = 12  # how far back a cue reaches, in rocks


@dataclass(slots=True)
class Naming:
    """One place where a text names a rock."""

    rock: Rock
    term: Term
    sense: str  # "name", or a weaker one: "adjective", "alone", or "describing" as in "clay-rich"
    role: str  # "" for a rock that may be the main one, "mainly", "with", "minor", "clast" or "parent"
    link: str  # what parts it from the rock before: "" for nothing, "words", "and", "comma" or "break"
    at: int  # the place of its last term
    share: float | None = None
    position: Position = ""


class Parse:
    """The rocks that a text names, its descriptive words, and whether it opens with "as above"."""

    def __init__(self, terms: list[Term]) -> None:
        self.namings: list[Naming] = []
        self.words: list[str] = []
        self.as_above = False
        self._terms = [*terms, _END, _END]
        self._negated = False
        self._skipped = -1  # the place of a term that "not" denies
        self._outside = ""  # the role to return to after a bracket
        self._stop(-1)
        for at, term in enumerate(terms):
            if not term.cue:
                if not self._negated and at != self._skipped:
                    self.words += term.words
            elif term.rock is None:
                self.words += term.words
                self._ACTIONS[term.cue](self, at)
            elif not self._negated and at != self._skipped and self._role != "elsewhere":
                self._name(term, term.rock, at)

    def _name(self, term: Term, rock: Rock, at: int) -> None:
        link = self._link or ("" if self._just_named(at) else "words")
        naming = Naming(rock, term, term.cue, self._phrase_role or self._role, link, at, self._share, self._position)
        if self._next_position:
            naming.position = self._next_position
        if link or not self._compound(self.namings[-1], naming):
            self.namings.append(naming)
        if naming.sense == "name":
            self._share, self._next_position = None, ""
        self._link = ""

    def _compound(self, first: Naming, second: Naming) -> bool:
        """Read two rocks that are named together. Return whether `first` now stands for both."""
        is_form = second.rock.name in ("dyke", "lava", "porphyry")
        if first.sense != "alone" and second.sense != "alone":
            both = narrowed(first.rock, second.rock) if first.sense == "adjective" or second.sense == "name" else None
            if is_form and not both and vocabulary()["igneous rock"] in first.rock.lineage:
                both = narrowed(first.rock, vocabulary()[second.rock.parents[0]]) or first.rock
            if both and (first.sense == "adjective" or is_form or both is first.rock is not second.rock):
                self.words += second.term.words if both is first.rock else first.term.words
                first.rock, first.at = both, second.at
                first.sense = "name" if "name" in (first.sense, second.sense) else first.sense
                return True
        if second.sense == "name" and second.rock.of and first.sense == "name":
            self._make_head(second)
        return False

    def _make_head(self, head: Naming) -> None:
        """Read "granite breccia" and "chert pebbles", in which the last name is the rock."""
        first = self.namings[-1]
        if "loose" in first.rock.flags and ("loose" in head.rock.flags or not first.rock.of):
            return
        if head.rock.name == "vein":
            first.sense = "describing" if first.rock.flags & {"modifier"} else first.sense
        head.share, head.position, first.share = first.share, first.position, None
        role = "with" if head.rock.of == "other" else head.rock.of
        if first.role not in ("clast", "parent") and not (role == "with" and first.role == "minor"):
            first.role = role

    def _just_named(self, at: int, marks: tuple[str, ...] = ()) -> bool:
        """Tell whether the term before this one, or before one of the marks, is a rock."""
        if not self.namings:
            return False
        gap = at - self.namings[-1].at
        return gap == 1 or (gap == 2 and self._terms[at - 1].cue in marks)

    def _list_before(self) -> list[Naming]:
        """Return the last rock and those listed with it: since a cue such as "with", or else joined by "and"."""
        start = len(self.namings) - 1
        while start > max(self._clause, len(self.namings) - _LONGEST_LIST):
            link = self.namings[start].link
            if link == "break" or (link == "comma" and not self._listing):
                break
            start -= 1
        return self.namings[start:]

    def _open(self, role: str, listing: bool = True) -> None:
        """Begin a clause whose rocks have this role."""
        self._role, self._phrase_role, self._link, self._negated = role, "", "break", False
        self._clause, self._listing = len(self.namings), listing

    def _stop(self, at: int) -> None:
        self._open("", listing=False)
        self._sentence = len(self.namings)
        self._share: float | None = None
        self._position: Position = ""
        self._next_position: Position = ""

    def _comma(self, at: int) -> None:
        self._phrase_role, self._negated, self._share = "", False, None
        if self._link != "break":
            self._link = "comma"

    def _bracket(self, at: int) -> None:
        self._outside = self._role
        self._comma(at)

    def _close(self, at: int) -> None:
        self._role = self._outside
        self._comma(at)

    def _and(self, at: int) -> None:
        if self._link != "break":
            self._link = "and"

    def _with(self, at: int) -> None:
        self._open(self._role if self._role in ("minor", "elsewhere") else "with")
        self._share = None

    def _within(self, at: int) -> None:
        self._open("minor" if self._role == "minor" and self._sentence < self._clause else "", listing=False)
        self._share = None

    def _of(self, at: int) -> None:
        """Read "gravel of flint and chalk"."""
        if len(self.namings) > self._sentence and self.namings[-1].rock.of == "clast":
            before = self._terms[at - 1]
            if before.rock or (not before.cue and "loose" in self.namings[-1].rock.flags):
                self._open("clast")

    def _ends_phrase(self, at: int, marks: tuple[str, ...] = ("bracket",)) -> bool:
        """Tell whether a cue stands between a rock and a pause, as in "shale (minor)"."""
        return self._terms[at + 1].cue in _PAUSES and self._just_named(at, marks)

    def _minor(self, at: int) -> None:
        if self._ends_phrase(at):
            self.namings[-1].role = "minor"
        elif self._role not in ("clast", "elsewhere"):
            self._open("minor")

    def _locally(self, at: int) -> None:
        if self._ends_phrase(at):
            self.namings[-1].role = "minor"
        elif self._role != "clast":
            self._phrase_role = "minor"
            self._link = self._link or "comma"

    def _mainly(self, at: int) -> None:
        if self._ends_phrase(at):
            self.namings[-1].role = self.namings[-1].role or "mainly"
        elif not self._role:
            self._phrase_role = "mainly"

    def _part(self, at: int) -> None:
        if self._terms[at + 1].cue == "of":
            self._open("minor")
        elif self._just_named(at):
            if self.namings[-1].role != "clast":
                self.namings[-1].role = "minor"
            self._link = "comma"

    def _clast(self, at: int) -> None:
        if self._just_named(at) and self._terms[at + 1].cue != "of":
            for naming in self._list_before():
                if naming is self.namings[-1] or naming is not self.namings[0] or self.namings[1].link == "and":
                    naming.role = "clast"
            self._link = "comma"
        elif self._terms[at + 1].cue in ("of", "bracket", "with", "mainly") or not self._terms[at + 1].words:
            if self._terms[at + 1].cue not in (*_PAUSES, "and", "within"):
                self._open("clast")

    def _after(self, at: int) -> None:
        if self._ends_phrase(at):
            self.namings[-1].role = "parent"
        elif self._terms[at + 1].cue != "number":
            self._phrase_role, self._link = "parent", "break"

    def _no(self, at: int) -> None:
        if self._ends_phrase(at) and len(self.namings) > 1:
            self.namings.pop()
        else:
            self._negated = self._terms[at + 1].cue != "number"

    def _not(self, at: int) -> None:
        self._skipped = at + (2 if self._terms[at + 1] == Term("") else 1)

    def _describing(self, at: int) -> None:
        if self._just_named(at):
            last = self.namings[-1]
            last.sense = "describing" if last.sense == "name" else "word"

    def _form(self, at: int) -> None:
        if self._just_named(at):
            last = self.namings[-1]
            last.sense, last.at = "name" if last.sense == "adjective" else last.sense, at
        elif self._terms[at].rock is None and not self.namings:
            self.words.append("rock")

    def _above(self, at: int) -> None:
        self.as_above = self.as_above or not self.namings

    def _stated_share(self, at: int) -> None:
        """Give a share to the rock before it in "shale 40%, sandstone 60%", and otherwise to the next one."""
        share = self._terms[at].share
        after = at + 1
        if self._terms[after].rock and self._terms[after + 1].cue == "share":
            after += 1
        trailing = self._terms[after].cue in (*_PAUSES, "and", "with", "share", "bracket")
        if trailing and self._just_named(at, ("bracket", "comma")) and self.namings[-1].share is None:
            self.namings[-1].share = share
        elif not trailing or self._terms[at + 1].rock:
            self._share = share
        self._link = self._link or "comma"

    def _place(self, at: int, position: Position) -> None:
        """Read "shale near the top" and "at the top, shale"; but "pebbly at the top" places no rock."""
        named_here = len(self.namings) > self._sentence and self._link in ("", "comma")
        if self._terms[at + 1].cue == "of" and self._terms[at - 1].cue in ("comma", "and", "with"):
            self._position, self._link = position, "break"
        elif named_here and not any(term.cue == "comma" for term in self._terms[self.namings[-1].at : at][:20]):
            for naming in self._list_before():
                naming.position = naming.position or position
            self._clause = len(self.namings)
        elif self._terms[at - 1].cue in ("stop", "comma", "and", "with", "within"):
            self._position = position

    def _succession(self, before: Position, after: Position) -> None:
        """Read "sandstone passing up into shale". A rock with others on both sides is at neither end."""
        for naming in self.namings[self._sentence :][-_LONGEST_LIST:]:
            naming.position = "" if naming.position == after else before
        self._open("")
        self._position = after

    def _weathering(self, at: int) -> None:
        self._open("with")
        self._position = "top"

    def _place_next(self, position: Position) -> None:
        self._next_position = position

    _ACTIONS: ClassVar[dict[str, Callable[["Parse", int], None]]] = {
        "stop": _stop,
        "comma": _comma,
        "bracket": _bracket,
        "close": _close,
        "and": _and,
        "with": _with,
        "within": _within,
        "of": _of,
        "minor": _minor,
        "locally": _locally,
        "mainly": _mainly,
        "part": _part,
        "clast": _clast,
        "after": _after,
        "no": _no,
        "not": _not,
        "elsewhere": lambda self, at: self._open("elsewhere"),
        "describing": _describing,
        "form": _form,
        "above": _above,
        "share": _stated_share,
        "number": lambda self, at: None,
        "top": lambda self, at: self._place(at, "top"),
        "base": lambda self, at: self._place(at, "base"),
        "upper": lambda self, at: self._place_next("top"),
        "basal": lambda self, at: self._place_next("base"),
        "upward": lambda self, at: self._succession("base", "top"),
        "downward": lambda self, at: self._succession("top", "base"),
        "weathering": _weathering,
    }
