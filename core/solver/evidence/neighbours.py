"""Neighbours: the units at the same level in the nearest holes, never the hole itself."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from ..bedding import Bedding
from ..pieces import Batch, depth_keys
from ..slices import Slices
from ..study import Study, changes

NEIGHBOURS = 8
STATIONS = 4  # straight stretches of a hole, each with its own neighbours
SHARPNESS = 1.0
NEAR = 0.05  # of the hole's length: the expected misfit of contacts at which a neighbour counts half
DOUBT = 0.3  # what ignorance counts for, beside a neighbour at no distance
OTHER_ROCK = 1.0
AGREE = 0


@dataclass(frozen=True, eq=False)
class Stations:
    """Stretches of holes, in the space of a `Bedding`."""

    of: np.ndarray  # by slice: its station
    hole: np.ndarray
    depth: np.ndarray  # of the middle
    extent: np.ndarray
    centre: np.ndarray  # (station, 3)
    direction: np.ndarray  # (station, 3): per metre along the hole


def stations(study: Study, slices: Slices, bedding: Bedding) -> Stations:
    """Cut each hole into a few stretches that are taken to be straight."""
    start = np.repeat(slices.top[slices.starts[:-1]], np.diff(slices.starts))
    first = changes(slices.hole, ((slices.top + slices.thickness / 2 - start) / slices.length * STATIONS).astype(int))
    hole, top, base = slices.hole[first], slices.top[first], slices.base[np.roll(first, -1)]
    upper, lower = bedding.points(study, hole, top), bedding.points(study, hole, base)
    extent = base - top
    of = np.cumsum(first, dtype=np.int32) - 1
    return Stations(of, hole, (top + base) / 2, extent, (upper + lower) / 2, (lower - upper) / extent[:, None])


class Teachers:
    """Slices whose units are known or believed, and that can be looked up by position."""

    def __init__(self, study: Study, slices: Slices, beliefs: sparse.csr_array, bedding: Bedding, alike=True) -> None:
        self.alike = alike
        self.slices, self.beliefs, self.bedding = slices, beliefs, bedding
        self.keys = depth_keys(slices.hole, slices.top)
        self.stations = stations(study, slices, bedding)
        own = np.searchsorted(slices.holes, self.stations.hole)
        self.tops, self.bases = slices.top[slices.starts[own]], slices.base[slices.starts[own + 1] - 1]
        # A station is a point to the tree, so its length must not outweigh the distance between holes.
        self.search = np.array([1, 1, np.clip(bedding.spacing / np.median(self.stations.extent) / bedding.stretch, 1 / bedding.stretch, 1)])
        self.tree = KDTree(self.stations.centre * self.search)

    @cached_property
    def usual(self) -> np.ndarray:
        """The share of each unit in a hole, on average."""
        amounts = self.slices.share @ self.beliefs
        return amounts / amounts.sum()

    def nearest(self, asking: Stations) -> tuple[np.ndarray, np.ndarray]:
        """Return for each station the nearest station of each of the nearest holes, and which of those exist."""
        count = min(NEIGHBOURS * 3 + STATIONS, self.tree.n)
        found = self.tree.query(asking.centre * self.search, range(1, count + 1))[1]
        holes = self.stations.hole[found]
        by_hole = np.argsort(holes, axis=1, kind="stable")
        ordered = np.take_along_axis(holes, by_hole, axis=1)
        fresh = np.empty(found.shape, bool)
        np.put_along_axis(fresh, by_hole, np.diff(ordered, axis=1, prepend=-1) != 0, axis=1)
        fresh &= holes != asking.hole[:, None]
        chosen = np.argsort(~fresh, axis=1, kind="stable")[:, :NEIGHBOURS]
        return np.take_along_axis(found, chosen, axis=1), np.take_along_axis(fresh, chosen, axis=1)

    def holes_near(self, study: Study, slices: Slices) -> list[int]:
        """Return the holes that vote on these slices."""
        other, exists = self.nearest(stations(study, slices, self.bedding))
        return np.unique(self.stations.hole[other[exists]]).tolist()

    def votes(self, study: Study, slices: Slices, batch: Batch) -> np.ndarray:
        """Return how strongly the neighbours vote for each candidate: (slice, unit, hole)."""
        votes = np.zeros((len(batch.index), *batch.units.shape))
        hole, step = np.nonzero((batch.live & study.placed[batch.holes]).T)
        if not len(hole):
            return votes
        own = slices[batch.index[step, hole]]
        asking = stations(study, own, self.bedding)
        other, exists = self.nearest(asking)

        # The point of each neighbour that is nearest to each slice, where distance across the beds counts most.
        along = self.stations.direction[other]
        apart = asking.centre[:, None] - self.stations.centre[other]
        aa, ad, ao = ((a * b).sum(axis=-1)[asking.of] for a, b in ((along, along), (along, apart), (along, asking.direction[:, None])))
        dd, do, oo = ((a * b).sum(axis=-1)[asking.of] for a, b in ((apart, apart), (apart, asking.direction[:, None]), (asking.direction[:, None],) * 2))
        other = other[asking.of]
        offset = (own.top + own.thickness / 2 - asking.depth[asking.of])[:, None]
        middle, reach = self.stations.depth[other], ad + offset * ao
        depth = np.clip(middle + reach / aa, self.tops[other], self.bases[other] - 1e-3)
        moved = depth - middle
        squared = dd + offset * (2 * do + offset * oo) + moved * (moved * aa - 2 * reach)

        found = np.searchsorted(self.keys, depth_keys(self.stations.hole[other], depth), "right") - 1
        scale = (NEAR * self.bedding.stretch * np.maximum(own.length, self.bedding.length))[:, None]
        weights = exists[asking.of] * (depth <= self.slices.base[found]) / (1 + squared.clip(0) / scale**2) ** SHARPNESS
        same = self.slices.rock[found] == own.rock[:, None]
        weights *= np.where(same, 1, OTHER_ROCK if self.alike else 1)
        if AGREE and self.alike:
            agreement = np.add.reduceat(same * own.thickness[:, None], np.flatnonzero(changes(asking.of))) / asking.extent[:, None]
            weights *= (0.1 + agreement[asking.of]) ** AGREE
        starts = np.arange(0, found.size + 1, found.shape[1])
        tally = sparse.csr_array((weights.ravel(), found.ravel(), starts), (len(found), len(self.slices))) @ self.beliefs
        votes[step, :, hole] = np.take_along_axis(tally.toarray(), batch.units.T[hole], axis=1)
        return votes


def log_ratios(votes: np.ndarray) -> np.ndarray:
    """Return the votes as evidence, which fades to nothing as they do."""
    return np.log1p(votes / DOUBT)


def blurred(votes: np.ndarray, share: np.ndarray, width: float) -> np.ndarray:
    """Return votes averaged along each hole over about `width` of its length, given each slice's share of it."""
    fading = np.exp(-(share[1:] + share[:-1]) / 2 / width)[:, None]
    stacked = np.concatenate([votes, np.ones_like(votes[:, :1])], axis=1) * share[:, None]
    down, up = stacked.copy(), stacked.copy()
    for t in range(1, len(votes)):
        down[t] += down[t - 1] * fading[t - 1]
        up[-1 - t] += up[-t] * fading[-t]
    total = down + up - stacked
    return total[:, :-1] / (total[:, -1:] + 1e-30)
