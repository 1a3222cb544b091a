"""Which units have the rock of a log row: the yes or no of the paper's Eq. 1."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..rocks.literal import literal_rocks
from ..runs import spread
from .pieces import cut
from .study import Study

SAME_ROCK = 0.75  # the similarity from which the vocabulary's rocks match: the same, or one a kind of the other


@dataclass(frozen=True, eq=False)
class Matching:
    """The distinct lists of rocks in the logs, and the units that have each rock."""

    lists: list[tuple[str, ...]]  # without ignored rocks; the last is empty, for gaps
    index: np.ndarray  # by log row, and for -1: its list
    cover: np.ndarray  # by list
    members: sparse.csr_array  # lists by rocks
    has_rock: np.ndarray  # rocks by units
    order: np.ndarray  # by unit: settles ties of distance

    def units(self, lists: np.ndarray, distance: np.ndarray, nearest_units: int | None) -> np.ndarray:
        """Return which units match each of `lists`, given a row of candidates' distances for each."""
        owner, within = spread(np.diff(self.members.indptr)[lists])
        matches = self.has_rock[self.members.indices[self.members.indptr[lists][owner] + within]]
        matches &= ~np.isnan(distance)[owner]
        if nearest_units is not None:
            nearest = np.lexsort((np.broadcast_to(self.order, distance.shape), distance))[owner]
            ranked = np.take_along_axis(matches, nearest, axis=1)
            np.put_along_axis(matches, nearest, ranked & (ranked.cumsum(axis=1) <= nearest_units), axis=1)
        return sparse.csr_array((owner >= 0, (owner, np.arange(len(owner)))), (len(lists), len(owner))) @ matches


def match_rocks(study: Study) -> Matching:
    """List the rocks of the logs and of the units, with the vocabulary or as written. Logged intervals add theirs."""
    settings = study.settings
    literal = settings.method == "paper" and not settings.use_vocabulary
    if literal:
        texts = study.holes.logs.text.cat
        ignored, covering = (set(literal_rocks(",".join(terms))) for terms in (settings.ignore, settings.cover))
        lists = [tuple(rock for rock in literal_rocks(text) if rock not in ignored) for text in texts.categories]
        index, cover = texts.codes.to_numpy(), [not covering.isdisjoint(rocks) for rocks in lists]
    else:
        readings, index = study.rocks.readings, study.rocks.index
        lists = [tuple(m.rock for m in reading.mentions if m.role in ("main", "other")) for reading in readings]
        lists = [rocks * (reading.kind in ("rock", "cover")) for rocks, reading in zip(lists, readings, strict=True)]
        cover = [reading.kind == "cover" for reading in readings]
    distinct = sorted({(tuple(sorted(rocks)), is_cover) for rocks, is_cover in zip(lists, cover, strict=True)})
    places = {key: place for place, key in enumerate(distinct)}
    numbers = [places[tuple(sorted(rocks)), is_cover] for rocks, is_cover in zip(lists, cover, strict=True)]
    index = np.append(np.array(numbers, np.int32)[index], len(distinct))
    lists, cover = [rocks for rocks, _ in distinct] + [()], [is_cover for _, is_cover in distinct] + [False]

    rocks = sorted({rock for listed in lists for rock in listed})
    columns = np.searchsorted(np.array(rocks, object), np.array([r for listed in lists for r in listed], object))
    starts = np.cumsum([0, *map(len, lists)])
    members = sparse.csr_array((np.ones(len(columns), bool), columns, starts), (len(lists), len(rocks)))
    has_rock = _as_written(study, rocks) if literal else _by_vocabulary(study, rocks)
    logged = cut(study, study.known.hole.unique())
    logged = logged[logged.known >= 0]
    seen = members[index[logged.row]].tocoo()
    has_rock[seen.col, logged.known[seen.row]] = True
    return Matching(lists, index, np.array(cover), members, has_rock, study.units.table.order.to_numpy(float))


def _as_written(study: Study, rocks: list[str]) -> np.ndarray:
    groups = [set(literal_rocks(",".join(group))) for group in study.settings.synonyms]
    has_rock = np.zeros((len(rocks), len(study.units)), bool)
    for unit, text in enumerate(study.units.table.rocks):
        own = set(literal_rocks(text))
        widened = own.union(*(group for group in groups if group & own))  # groups do not chain
        has_rock[:, unit] = [rock in widened for rock in rocks]
    return has_rock


def _by_vocabulary(study: Study, rocks: list[str]) -> np.ndarray:
    has_rock = np.zeros((len(rocks), len(study.units)), bool)
    for unit, reading in enumerate(study.units.readings):
        own = [mention.rock for mention in reading.mentions if mention.role != "clast"]
        if own and rocks:
            has_rock[:, unit] = study.reader.similarity(rocks, own).max(axis=1) >= SAME_ROCK
    return has_rock
