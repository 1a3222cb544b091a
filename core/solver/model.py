"""The weighted method's model: the sources of evidence, mixed into the weights of a lattice."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from ..settings import Settings
from .constraints import candidates
from .evidence import contacts, neighbours, outcrop, thickness
from .evidence.neighbours import Teachers
from .evidence.rock import RockEvidence
from .evidence.words import WordEvidence
from .lattice import Lattice, phase_steps
from .lessons import Lessons
from .matching import Matching, match_rocks
from .pieces import Batch, batches
from .slices import INSIDE_ROW, NEW_ROCK, SLICES, Slices
from .study import Study

# Each term's source of evidence and its weight, from which fitting to logged holes starts.
TERMS = {
    "rock": ("rock", 1.4),
    "place in unit": ("rock", 1.0),
    "described words": ("words", 0.6),
    "interpreted words": ("words", 2.0),
    "logged words": ("words", 2.0),
    "interpreted neighbours": ("neighbours", 2.0),
    "level neighbours": ("neighbours", 0.1),
    "level neighbours, blurred": ("neighbours", 0.1),
    "draped neighbours": ("neighbours", 0.1),
    "draped neighbours, blurred": ("neighbours", 0.1),
}
OVERALL = 1.5
SUDDEN = 0
A0 = 0.1
A2 = 1.5
BOUNDARIES = (0.0, 0.0, 0.0)
AFFINITY = (-2.0, 0.0, 1.0)  # the log-weight of a contact inside a row, between rows, and where the rock changes
BLUR = 0.1
CHUNK = 4000  # holes whose candidates are listed together
FLOOR = 1.0
COVER_START = 0.3
UNKNOWN_START = 0.01


@dataclass(frozen=True, eq=False)
class Priors:
    """What the descriptions and Γ say before any hole is seen."""

    study: Study
    rock: RockEvidence
    words: WordEvidence
    length: float

    @cached_property
    def rocks(self) -> tuple[np.ndarray, np.ndarray]:
        """See `RockEvidence.described`."""
        return self.rock.described(self.study)

    @cached_property
    def wording(self) -> np.ndarray:
        """See `WordEvidence.described`."""
        return self.words.described(self.study)

    @cached_property
    def youth(self) -> np.ndarray:
        """See `contacts.youth`."""
        return contacts.youth(self.study)

    @cached_property
    def features(self) -> sparse.csr_array:
        """Readings by words and rocks."""
        common = np.sort(np.argsort(-self.rock.frequency, kind="stable")[:200])
        return sparse.hstack([self.words.present, self.rock.observed[:, common], sparse.csr_array(np.ones((self.words.present.shape[0], 1)))], format="csr")

    @cached_property
    def matching(self) -> Matching:
        """The paper's matching of rocks, which `nearest_units` needs."""
        return match_rocks(self.study)

    def batches(self, slices: Slices, holes: np.ndarray) -> Iterator[tuple[Settings, Batch]]:
        """Yield `holes` in batches that share their settings."""
        for number in np.unique(self.study.group[holes]):
            settings, grouped = self.study.groups[number], holes[self.study.group[holes] == number]
            for chunk in np.split(grouped, range(CHUNK, len(grouped), CHUNK)):
                for batch in batches(slices, chunk, self._candidates(slices, chunk, settings)):
                    yield settings, batch

    def _candidates(self, slices: Slices, holes: np.ndarray, settings: Settings) -> np.ndarray:
        from .study import rows_of
        units = self.study.units
        distance = candidates(self.study, holes, settings.max_distance)
        rows, owner = rows_of(slices.hole, holes)
        if settings.nearest_units is not None:
            hole, rocks = np.unique([owner, self.matching.index[slices.row[rows]]], axis=1)
            matched = np.zeros(distance.shape, bool)
            np.logical_or.at(matched, hole, self.matching.units(rocks, distance[hole], settings.nearest_units))
            distance[~matched] = np.nan
        needed = np.zeros(distance.shape, bool)
        known = slices.known[rows]
        needed[owner[known >= 0], known[known >= 0]] = True
        needed[:, units.unknown] = True
        needed[:, units.cover] |= self.rock.cover.any() & ~(units.surficial & ~np.isnan(distance)).any(axis=1)
        return np.where(needed & np.isnan(distance), np.inf, distance)


@dataclass(frozen=True, eq=False)
class Model:
    """The priors, and what has been learned from holes."""

    priors: Priors
    lessons: Lessons
    without: frozenset[str] = frozenset()  # sources of evidence that are switched off
    regression: np.ndarray | None = None
    guessed_regression: np.ndarray | None = None
    interpreted: Teachers | None = None
    logged: dict[str, Teachers] = field(default_factory=dict)
    weights: dict[str, float] = field(default_factory=lambda: {name: weight for name, (_, weight) in TERMS.items()})
    boundaries: tuple[float, ...] = field(default_factory=lambda: BOUNDARIES)

    def for_study(self, study: Study) -> "Model":
        """Return the model with the priors of an edited study."""
        return self if study is self.priors.study else replace(self, priors=replace(self.priors, study=study))

    @cached_property
    def _contacts(self) -> dict[bool, np.ndarray]:
        return {use: contacts.described(self.priors.study, use, self.lessons.contacts.T) for use in (True, False)}

    @cached_property
    def _rock_ratios(self) -> np.ndarray:
        return self.priors.rock.log_ratios(self.priors.study, self.priors.rocks[0], self.lessons.rocks)

    def terms(self, slices: Slices, batch: Batch) -> Iterator[tuple[str, np.ndarray]]:
        """Yield each term's log-weights, as (slice, phase or 1, unit, hole)."""
        priors, study = self.priors, self.priors.study
        readings, reading = np.unique(slices.reading[batch.index], return_inverse=True)
        exposure = (slices.exposure[batch.index] * batch.live)[:, None]

        def by_reading(features: sparse.csr_array, table: np.ndarray) -> np.ndarray:
            return (batch.lookup(features[readings] @ table, reading.reshape(batch.index.shape)) * exposure)[:, None]

        if "rock" not in self.without:
            yield "rock", by_reading(priors.rock.observed, self._rock_ratios)
            if priors.rocks[1].any():
                downward = np.linspace(-1, 1, thickness.PHASES)[:, None, None] * np.where(study.upward[batch.holes], -1, 1)
                yield "place in unit", by_reading(priors.rock.observed, priors.rocks[1].clip(-1, 1)) * downward
        if "words" not in self.without:
            if priors.wording.any():
                yield "described words", by_reading(priors.words.present, priors.wording)
            if self.guessed_regression is not None:
                yield "interpreted words", by_reading(priors.words.present, self.guessed_regression * study.units.real)
            if self.regression is not None:
                yield "logged words", by_reading(priors.features, self.regression)
        if "neighbours" not in self.without:
            share = (slices.base[batch.index] - slices.top[batch.index]) / slices.length[batch.index] * batch.live
            steps = share[:, None] * SLICES
            if self.interpreted:
                votes = self.interpreted.votes(study, slices, batch)
                yield "interpreted neighbours", (neighbours.log_ratios(votes) * steps)[:, None]
            for name, teachers in self.logged.items():
                votes = teachers.votes(study, slices, batch)
                yield f"{name} neighbours", (neighbours.log_ratios(votes) * steps)[:, None]
                votes = neighbours.blurred(votes, share, BLUR)
                yield f"{name} neighbours, blurred", (neighbours.log_ratios(votes) * steps)[:, None]

    def lattice(self, slices: Slices, batch: Batch, settings: Settings) -> Lattice:
        """Return a batch's lattice."""
        score = sum((self.weights[name] * term for name, term in self.terms(slices, batch)), np.zeros((1, 1, 1, 1)))
        frame = self.frame(slices, batch, settings)
        if "knowledge" not in self.without:
            frame = _clamped(frame, slices, batch)
        return weighed(frame, score, np.take(self.boundaries, slices.boundary[batch.index]))

    def frame(self, slices: Slices, batch: Batch, settings: Settings) -> Lattice:
        """Return a batch's lattice with the map, thickness and contacts in it, but none of the terms."""
        study, without, lessons = self.priors.study, self.without, self.lessons
        surficial, unknown = study.units.surficial[batch.units], batch.units == study.units.unknown
        near, topmost = np.ones((2, *batch.units.shape))
        if "map" not in without:
            near = np.where(unknown, 1, outcrop.nearness(slices, batch))
            topmost = near if settings.use_top_unit is False else outcrop.topmost(slices, batch)
        start = np.where(surficial, np.maximum(topmost, COVER_START), np.where(unknown, UNKNOWN_START, topmost)) * batch.valid
        if not study.outcropping.any():
            start = start * self.priors.youth[batch.units] ** (slices.top[batch.index[0]] < 0.05 * slices.length[batch.index[0]])
            start = contacts.GRAPH_WORTH * start / start.sum(axis=0) + lessons.starts[batch.units] * batch.valid

        def between(table: np.ndarray) -> np.ndarray:
            pairs = table[batch.units[:, None], batch.units]
            return np.where(study.upward[batch.holes], pairs.transpose(1, 0, 2), pairs)

        use_graph = settings.use_topology is not False and "contacts" not in without
        links = between(self._contacts[use_graph]) * near * batch.valid
        total = links.sum(axis=1)
        links *= np.where(surficial[:, None] & ~surficial & ~unknown, topmost / near, 1)
        seen = between(lessons.contacts.T) * batch.valid * use_graph
        links = contacts.GRAPH_WORTH * links / (links.sum(axis=1, keepdims=True) + 1e-300) + seen
        permitted = contacts.permitted(study, settings)
        if permitted is not None:
            stand_ins = ~study.units.real
            links *= between(permitted & ~stand_ins | stand_ins[:, None] & ~stand_ins)
        links /= links.sum(axis=1, keepdims=True) + 1e-300
        if settings.use_top_unit:
            allowed = outcrop.mapped(study, slices, batch)
            start *= allowed | surficial
            links *= ~surficial[:, None] | allowed | surficial | (allowed & surficial).any(axis=0)

        metres = (slices.base[batch.index] - slices.top[batch.index]) * batch.live
        step = (metres + np.roll(metres, 1, axis=0)) / 2 * batch.live
        mean = thickness.mean_thickness(study, slices, batch, lessons, self.priors.length, np.minimum(total / FLOOR, 1), "thickness" not in without)
        start = start * (mean / (mean + slices.top[batch.index[0]].clip(0)))
        keep, leave = phase_steps(step[:, None] * (thickness.PHASES / mean), thickness.PHASES)

        # A logger's boundary is one chance of a contact, however thin the rows on either side of it.
        boundary = slices.boundary[batch.index]
        contact = np.where(boundary == INSIDE_ROW, 1, slices.length[batch.index] / SLICES / (step + 1e-9)) * batch.live
        contact *= np.array([A0, 1, A2])[boundary]
        contact[0] = 0
        contact *= OVERALL * step.sum(axis=0) / ((contact * step).sum(axis=0) + 1e-9)
        leave = leave + (SUDDEN * (boundary == NEW_ROCK) * batch.live / (contact + 1e-9) * np.minimum(contact * step / slices.length[batch.index] * SLICES, 1))[:, None, None]
        new_run = slices.new_run[batch.index] | ~batch.live
        if settings.max_contacts_in_rock == 0:
            contact *= new_run
        fault = contact * slices.faulted[batch.index] * contacts.FAULT * (permitted is None and "faults" not in without)
        return Lattice(
            fit=np.broadcast_to(batch.valid * 1.0, (len(step), 1, *batch.valid.shape)),
            start=start,
            end=np.ones(start.shape),
            keep=keep,
            leave=leave,
            entry=thickness.entry(start.shape),
            links=links,
            contact=contact[:, None],
            fault=fault,
            new_run=new_run,
            max_contacts=settings.max_contacts_in_rock or 0,
        )


def weighed(frame: Lattice, score: np.ndarray, boundaries: np.ndarray) -> Lattice:
    """Return `frame` with the terms' summed log-weights, and each slice's log-weight of a contact at its top."""
    score = np.where(frame.fit > 0, score, -np.inf)
    score -= score.max(axis=(1, 2), keepdims=True)
    chance = np.exp(boundaries)
    return replace(frame, fit=np.exp(score, out=score), contact=frame.contact * chance[:, None], fault=frame.fault * chance)


def _clamped(frame: Lattice, slices: Slices, batch: Batch) -> Lattice:
    """Knowledge: a known slice can only be its unit, and a known contact is allowed whatever Γ says."""
    known = slices.known[batch.index]
    if (known < 0).all():
        return frame
    fit = frame.fit * ((known[:, None] == batch.units) | (known[:, None] < 0))[:, None]
    above = np.roll(known, 1, axis=0)
    return replace(frame, fit=fit, fault=np.where((known != above) & (known >= 0) & (above >= 0) & batch.live, 1, frame.fault))
