"""Rock: how likely each unit is to show the logged rock, from its description and from the other holes."""

from functools import cached_property

import numpy as np
from scipy import sparse

from ...rocks.reader import Reading
from ..study import Study

LOGGED_ROLES = {"main": 1.0, "other": 0.5, "minor": 0.15, "parent": 0.5, "clast": 0.05}
DESCRIBED_ROLES = {"main": 1.0, "other": 0.6, "minor": 0.12, "parent": 0.3, "clast": 0.02}
LATER = 0.7  # each rock of a description is taken to be this much less common than the one before
STRAY = 0.07  # the share of any unit that is not what its description says
UNKNOWN_FIT = 0.3  # the unknown unit has every rock, this much less often than the logs do
DESCRIPTION_WORTH = 20.0  # in observations, against what holes teach
IN_PLACE = 2.5  # how much more common a rock said to be at the top or base is there
BLANK_WORTH = 3.0
KIN = 1.6
FREQ = 0.5
ABSENT = 0.05
MAX_ROCKS = 2000  # the commonest; rarer codes are no evidence


class RockEvidence:
    """The rocks of the logs, and each unit's expected mix of them."""

    def __init__(self, study: Study, metres: np.ndarray) -> None:
        """`metres` is the amount of each reading in the logs."""
        mixes = [_mix(reading, LOGGED_ROLES, 1) if reading.kind in ("rock", "cover") else {} for reading in study.rocks.readings]
        names = sorted({rock for mix in mixes for rock in mix})
        place = {rock: i for i, rock in enumerate(names)}
        values = np.array([share for mix in mixes for share in mix.values()], float)
        columns = np.array([place[rock] for mix in mixes for rock in mix], int)
        observed = sparse.csr_array((values, columns, np.cumsum([0, *map(len, mixes), 0])), (len(mixes) + 1, len(names)))
        amounts = observed[:-1].T @ metres + 1e-9
        kept = np.sort(np.argsort(-amounts, kind="stable")[:MAX_ROCKS])
        self.observed = observed[:, kept]  # readings by rocks; the last row is for gaps
        self.rocks = [names[i] for i in kept]
        self.frequency = amounts[kept] / amounts[kept].sum()
        self.reader = study.reader
        self._kin: dict[str, np.ndarray] = {}

    @cached_property
    def _specific(self) -> np.ndarray:
        """Whether a description could be expected to name each rock: not a vein, say, or a company's code."""
        return np.array([self.reader.read(rock).known and not self.reader.is_nonspecific(rock) for rock in self.rocks], bool)

    @cached_property
    def cover(self) -> np.ndarray:
        """Whether each rock is cover."""
        return np.array([self.reader.read(rock).kind == "cover" for rock in self.rocks], bool)

    def _logged_as(self, rock: str) -> np.ndarray:
        """Return how a described rock would be logged: as itself or as its kin. What is missing was never seen."""
        if rock not in self._kin:
            weights = self.reader.similarity(self.rocks, [rock])[:, 0] ** KIN * self.frequency**FREQ
            self._kin[rock] = weights / (weights.sum() + ABSENT)
        return self._kin[rock]

    def described(self, study: Study) -> tuple[np.ndarray, np.ndarray]:
        """Return P(rock | unit) by the descriptions alone, and the log of its trend from top to base: rocks by units."""
        expected = np.tile(self.frequency[:, None], len(study.units))
        trend = np.zeros_like(expected)
        loose = np.array([self.reader.is_loose(rock) for rock in self.rocks], bool)
        any_cover = self.frequency * (self.cover + 0.3 * loose * ~self.cover)
        any_cover = any_cover / (any_cover.sum() + 1e-9)
        for unit, reading in enumerate(study.units.readings):
            mix = _mix(reading, DESCRIBED_ROLES, LATER)
            if not mix and not study.units.surficial[unit]:
                continue
            parts = {rock: share * self._logged_as(rock) for rock, share in mix.items()}
            own = sum(parts.values(), np.zeros(len(self.rocks)))
            if study.units.surficial[unit]:
                own = (own + any_cover) / 2 if mix else any_cover
            vague = np.where(self._specific, STRAY, STRAY if study.units.surficial[unit] else 1) * self.frequency
            expected[:, unit] = own * (1 - vague.sum()) + vague
            for mention in reading.mentions:
                sign = {"top": -1, "base": 1}.get(mention.position, 0)
                trend[:, unit] += sign * np.log(IN_PLACE) * parts[mention.rock] / expected[:, unit]
        return expected, trend

    def count(self, readings: np.ndarray, weights: np.ndarray, beliefs: sparse.csr_array) -> np.ndarray:
        """Return how much of each rock was seen in each unit, given slices by units."""
        return (self.observed[readings].T.multiply(weights).tocsr() @ beliefs).toarray()

    def log_ratios(self, study: Study, expected: np.ndarray, counts: np.ndarray) -> np.ndarray:
        """Return how much likelier each rock is in each unit than in the logs at large, as a logarithm."""
        worth = np.where([bool(r.mentions) for r in study.units.readings], DESCRIPTION_WORTH, BLANK_WORTH)
        counts = counts * study.units.real
        mixed = (worth * expected + counts) / (worth + counts.sum(axis=0))
        ratios = mixed / self.frequency[:, None]
        ratios[:, study.units.unknown] = UNKNOWN_FIT
        return np.log(ratios + STRAY / 5)


def _mix(reading: Reading, roles: dict[str, float], later: float) -> dict[str, float]:
    """Return the share of each rock of a reading. Stated shares stand, and the rest goes by role and order."""
    stated = {m.rock: m.share for m in reading.mentions if m.share}
    guessed = {m.rock: roles[m.role] * later ** min(i, 5) for i, m in enumerate(reading.mentions) if not m.share}
    left = max(1 - sum(stated.values()), 0.05) / (sum(guessed.values()) or 1)
    mix = stated | {rock: weight * left for rock, weight in guessed.items()}
    total = sum(mix.values())
    return {rock: share / total for rock, share in mix.items()}
