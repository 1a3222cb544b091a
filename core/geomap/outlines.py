"""Exact distances from many points to the outlines of the nearest units."""

import numpy as np
from scipy.spatial import KDTree

from ..progress import Progress

_APART = 1e10  # metres between the planes in which the tree keeps each unit's vertices
_FEW = 2_000  # pairs of point and unit that are quicker to measure than to rule out
_CELLS = 1 << 20  # of the point-by-unit arrays of one batch
_TRIED = (4, 32, 256)  # nearest vertices whose segments are measured, until no other segment can be nearer


class Outlines:
    """The outlines of all units in one k-d tree. A third coordinate keeps each unit far from the others."""

    def __init__(self, vertices: np.ndarray, chain: np.ndarray, unit: np.ndarray, count: int) -> None:
        """Take the vertices of closed rings, in ground metres, with the ring and the unit (below `count`) of each."""
        self._count = count
        self._vertices = np.ascontiguousarray(vertices).view(complex).ravel()
        self._steps = np.append(np.where(chain[1:] == chain[:-1], np.diff(self._vertices), 0), 0)
        self._half_step = np.zeros(count)
        np.maximum.at(self._half_step, unit, np.abs(self._steps) / 2)
        self._low, self._high = np.full((count, 2), np.inf), np.full((count, 2), -np.inf)
        for axis in 0, 1:
            np.minimum.at(self._low[:, axis], unit, vertices[:, axis])
            np.maximum.at(self._high[:, axis], unit, vertices[:, axis])
        self._tree = KDTree(np.column_stack([vertices, unit * _APART]), leafsize=32, balanced_tree=False)

    def nearest(
        self, points: np.ndarray, most: int, radius: float, progress: Progress
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return point, unit and distance for at least the `most` nearest outlines within `radius` of each point."""
        order = KDTree(points).indices
        size = min(2048, 1 << max((_CELLS // self._count).bit_length() - 1, 4))
        found = []
        for first in range(0, len(points), size):
            progress(first / len(points))
            batch = order[first : first + size]
            batch = batch[KDTree(points[batch], leafsize=1).indices]
            least, greatest = self._bounds(points[batch], np.zeros(len(batch)), most, radius, measure=False)
            point, unit = np.nonzero(least <= _reach(greatest, most, radius)[:, None])
            found.append((batch[point], unit, self._measure(points[batch[point]], unit)))
        point, unit, distance = map(np.concatenate, zip(*found, strict=True))
        return point, unit, distance

    def _bounds(
        self, points: np.ndarray, slack: np.ndarray, most: int, radius: float, measure: bool = True
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the least and greatest that each point's distance to each unit can be.

        Neighbouring points, four at a time, borrow the bounds of their centre, and so on up. Only the bounds of units
        that could be among the nearest, to within `slack`, are then tightened.
        """
        if len(points) < 4 or len(points) * self._count <= _FEW or (most >= self._count and radius == np.inf):
            before, after = self._low - points[:, None], points[:, None] - self._high
            least = np.hypot(*np.maximum(np.maximum(before, after), 0).T).T
            greatest = np.hypot(*np.minimum(before, after).T).T
            measure = most < self._count or radius < np.inf
        else:
            firsts, group = np.arange(0, len(points), 4), np.arange(len(points)) // 4
            centres = np.add.reduceat(points, firsts) / np.bincount(group)[:, None]
            offsets = np.hypot(*(points - centres[group]).T)
            least, greatest = self._bounds(centres, np.maximum.reduceat(slack + 2 * offsets, firsts), most, radius)
            least, greatest = least[group] - offsets[:, None], greatest[group] + offsets[:, None]
        if measure:
            point, unit = np.nonzero(least <= (_reach(greatest, most, radius) + slack)[:, None])
            distance, _ = self._tree.query(np.column_stack([points[point], unit * _APART]))
            least[point, unit] = np.sqrt(np.maximum(distance**2 - self._half_step[unit] ** 2, 0))
            greatest[point, unit] = distance
        return least, greatest

    def _measure(self, points: np.ndarray, unit: np.ndarray) -> np.ndarray:
        """Return each point's distance to its unit's outline."""
        distances, left = np.zeros(len(unit)), np.arange(len(unit))
        for tried in _TRIED:
            if not len(left):
                break
            far, vertex = self._tree.query(np.column_stack([points[left], unit[left] * _APART]), tried)
            vertex = np.where(far < _APART / 2, vertex, vertex[:, :1])
            starts = np.hstack([vertex, vertex - 1])
            step = self._steps[starts]
            to_point = points[left].view(complex) - self._vertices[np.where(step == 0, vertex[:, :1], starts)]
            along = np.clip((to_point / np.where(step == 0, 1, step)).real, 0, 1)
            distances[left] = np.abs(to_point - along * step).min(axis=1)
            left = left[far[:, -1] ** 2 < distances[left] ** 2 + self._half_step[unit[left]] ** 2]
        return distances


def _reach(greatest: np.ndarray, most: int, radius: float) -> np.ndarray:
    """Return how far each point has to look, at most."""
    if most >= greatest.shape[1]:
        return np.full(len(greatest), radius)
    return np.minimum(np.partition(greatest, most - 1, axis=1)[:, most - 1], radius)
