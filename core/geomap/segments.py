"""Lines as arrays of straight segments, and which of them run along one another."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import shapely

from ..progress import Progress

_BATCH = 20_000
_MOST_SKEW = np.tan(np.radians(30))  # lines that meet at a greater angle cross, and do not run together


class Segments(NamedTuple):
    """Straight segments: (n, 2) arrays of their ends, and the shape that each belongs to."""

    start: np.ndarray
    end: np.ndarray
    owner: np.ndarray

    @classmethod
    def of_lines(cls, lines: np.ndarray, owners: np.ndarray) -> "Segments":
        """Return the segments of lines or rings, in order, less those of no length."""
        xy, line = shapely.get_coordinates(lines, return_index=True)
        first = np.flatnonzero((line[1:] == line[:-1]) & (xy[1:] != xy[:-1]).any(axis=1))
        return cls(xy[first], xy[first + 1], owners[line[first]])

    @classmethod
    def of_polygons(cls, polygons: np.ndarray, progress: Progress) -> "Segments":
        """Return the outlines of polygons, holes included."""
        batches = []
        for first in range(0, len(polygons), _BATCH // 4):
            progress(first / len(polygons))
            rings, owners = shapely.get_rings(polygons[first : first + _BATCH // 4], return_index=True)
            batches.append(cls.of_lines(rings, owners + first))
        return cls(*map(np.concatenate, zip(*batches, strict=True)))

    def take(self, which: np.ndarray | slice) -> "Segments":
        """Return some of the segments."""
        return Segments(self.start[which], self.end[which], self.owner[which])

    def cut(self, which: np.ndarray, begin: np.ndarray, finish: np.ndarray) -> "Segments":
        """Return parts of some segments, between two shares of their length. Shares 0 and 1 are the exact ends."""
        start, end, owner = self.take(which)
        first, last = (start * (1 - share[:, None]) + end * share[:, None] for share in (begin, finish))
        return Segments(first, last, owner)

    def lengths(self) -> np.ndarray:
        """Return the length of each segment."""
        return np.hypot(*(self.end - self.start).T)

    def lines(self) -> np.ndarray:
        """Return each segment as a shapely line."""
        return shapely.linestrings(np.stack([self.start, self.end], axis=1))

    def fingerprints(self) -> np.ndarray:
        """Return a 64-bit number that segments with the same two ends share, whichever way they run."""
        mix = pd.util.hash_array
        start, end = (mix(mix(xy[:, 0] + 0.0) ^ (xy[:, 1] + 0.0).view(np.uint64)) for xy in (self.start, self.end))
        return start + end

    def chains(self) -> tuple[np.ndarray, np.ndarray]:
        """Join each segment to the next where they meet and have one owner. Return the vertices, and their chain."""
        last = np.ones(len(self.owner), bool)
        last[:-1] = (self.owner[1:] != self.owner[:-1]) | (self.start[1:] != self.end[:-1]).any(axis=1)
        chain = np.cumsum(last) - last
        after = np.flatnonzero(last) + 1
        return np.insert(self.start, after, self.end[last], axis=0), np.insert(chain, after, chain[last])


class Stretches(NamedTuple):
    """Parts of segments, between two shares of their length, and what each runs along."""

    segment: np.ndarray
    begin: np.ndarray
    finish: np.ndarray
    other: np.ndarray


def alongside(segments: Segments, others: Segments, tolerance: float, progress: Progress) -> Stretches:
    """Return the stretches of `segments` that are within `tolerance` of one of `others`, and nearly parallel to it.

    Segments with the same owner are not compared.
    """
    boxes = []
    for first in range(0, len(others.owner), _BATCH):
        progress(0.3 * first / len(others.owner))
        start, end, _ = others.take(slice(first, first + _BATCH))
        corners = np.minimum(start, end) - tolerance, np.maximum(start, end) + tolerance
        boxes.append(shapely.linestrings(np.stack(corners, axis=1)))
    tree = shapely.STRtree(np.concatenate(boxes) if boxes else [])
    found = [Stretches(np.empty(0, int), np.empty(0), np.empty(0), np.empty(0, int))]
    for first in range(0, len(segments.owner) if boxes else 0, _BATCH):
        progress(0.3 + 0.7 * first / len(segments.owner))
        segment, other = tree.query(segments.take(slice(first, first + _BATCH)).lines())
        segment += first
        differ = segments.owner[segment] != others.owner[other]
        segment, other = segment[differ], other[differ]
        begin, finish = _overlap(segments.take(segment), others.take(other), tolerance)
        found.append(Stretches(*(column[finish > begin] for column in (segment, begin, finish, other))))
    return Stretches(*map(np.concatenate, zip(*found, strict=True)))


def _overlap(a: Segments, b: Segments, tolerance: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the shares of each segment of `a` between which its partner in `b` runs along it. Empty if none."""
    axis = (a.end - a.start).view(complex).ravel()
    p, q = ((xy - a.start).view(complex).ravel() / axis for xy in (b.start, b.end))  # along + i across, in lengths of a
    run = q.real - p.real
    parallel = np.abs(q.imag - p.imag) < _MOST_SKEW * np.abs(run)
    slope = (q.imag - p.imag) / np.where(parallel, run, 1)
    begin, finish = np.clip(np.minimum(p.real, q.real), 0, 1), np.clip(np.maximum(p.real, q.real), 0, 1)
    apart = np.maximum(*(np.abs(p.imag + slope * (t - p.real)) for t in (begin, finish))) * np.abs(axis)
    return begin, np.where(parallel & (apart <= tolerance), finish, begin)
