"""What holes teach about units, as counts that can be added up."""

from dataclasses import dataclass, fields

import numpy as np
from scipy import sparse

from .evidence.rock import RockEvidence
from .slices import Slices
from .study import Study, changes


@dataclass(frozen=True, eq=False)
class Lessons:
    """Counts by unit, which is each array's last axis."""

    rocks: np.ndarray  # rocks by units
    contacts: np.ndarray  # lower units by upper units
    metres: np.ndarray
    exits: np.ndarray  # how often holes leave each unit
    met: np.ndarray
    starts: np.ndarray

    def __add__(self, other: "Lessons") -> "Lessons":
        return Lessons(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    def saturated(self, rocks: float, contacts: float) -> "Lessons":
        """Return counts that never exceed these limits per unit. A thousand guesses are not a thousand facts."""
        kept = contacts / (contacts + self.met + 1e-9)
        return Lessons(
            self.rocks * rocks / (rocks + self.rocks.sum(axis=0) + 1e-9),
            self.contacts * 0,
            self.metres * kept,
            self.exits * kept,
            self.met * kept,
            self.starts * 0,
        )


def tally(rock: RockEvidence, slices: Slices, beliefs: sparse.csr_array, contacts: np.ndarray) -> Lessons:
    """Return the lessons of slices, given their beliefs (slices by units) and contacts (upper by lower)."""
    rocks = rock.count(slices.reading, slices.exposure, beliefs)
    starts = beliefs[slices.starts[:-1]].sum(axis=0)
    return Lessons(rocks, contacts.T, slices.thickness @ beliefs, contacts.sum(axis=1), contacts.sum(axis=0) + starts, starts)


def certain(study: Study, slices: Slices) -> sparse.csr_array:
    """Return the beliefs of slices whose units are all known."""
    count = len(slices)
    return sparse.csr_array((np.ones(count), slices.known, np.arange(count + 1)), (count, len(study.units)))


def known_contacts(study: Study, slices: Slices) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return, among slices whose units are all known, those that begin a unit, and the units above and below."""
    at = np.flatnonzero(changes(slices.known) & ~changes(slices.hole) & (slices.top == np.roll(slices.base, 1)))
    before, after, upward = slices.known[at - 1], slices.known[at], study.upward[slices.hole[at]]
    return at, np.where(upward, after, before), np.where(upward, before, after)


def logged_lessons(study: Study, rock: RockEvidence, slices: Slices) -> Lessons:
    """Return the lessons of slices whose units are all known."""
    contacts = np.zeros((len(study.units), len(study.units)))
    np.add.at(contacts, known_contacts(study, slices)[1:], 1)
    return tally(rock, slices, certain(study, slices), contacts)
