"""The weighted method: every path through the lattice counts, by how well all the evidence supports it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..language import tr
from ..progress import SILENT, Progress
from ..settings import Settings
from .explanation import Explanation, explain
from .lattice import Lattice
from .learning import learn
from .model import CHUNK, Model
from .orders import likeliest_orders
from .pieces import Batch
from .slices import Slices, slice_holes
from .solution import LEAST_PROBABILITY, Solution, place
from .study import Study


@dataclass(frozen=True, eq=False)
class Weighted:
    """The weighted method, with what it has learned from a set of holes."""

    model: Model

    def solve(self, study: Study, holes: np.ndarray, progress: Progress = SILENT) -> Solution:
        """Solve `holes`."""
        model = self.model.for_study(study)

        def parts() -> Iterator[dict[str, pd.DataFrame]]:
            for first in range(0, len(holes), CHUNK):
                slices = slice_holes(study, holes[first : first + CHUNK])
                done = first
                for settings, batch in model.priors.batches(slices, slices.holes):
                    yield from _solve_batch(model.lattice(slices, batch, settings), slices, batch, settings)
                    progress((done := done + len(batch.holes)) / len(holes))

        return Solution.of(parts())

    def explain(self, study: Study, hole: int, depth_from: float, depth_to: float) -> Explanation | None:
        """Say how much each source of evidence favours a depth range's unit over the runner-up."""
        return explain(self.model.for_study(study), hole, depth_from, depth_to)

    def neighbours(self, study: Study, hole: int) -> list[int]:
        """Return the holes that vote on a hole's units."""
        slices = slice_holes(study, np.array([hole]))
        if not len(slices) or not study.placed[hole]:
            return []
        teachers = filter(None, [self.model.interpreted, *self.model.logged.values()])
        return sorted({other for voters in teachers for other in voters.holes_near(study, slices)})


def fit(study: Study, holes: np.ndarray, progress: Progress = SILENT, without: frozenset[str] = frozenset()) -> Weighted:
    """Learn from `holes`. `without` names sources of evidence to leave out."""
    return Weighted(learn(study, slice_holes(study, holes), progress, without))


def _solve_batch(lattice: Lattice, slices: Slices, batch: Batch, settings: Settings) -> Iterator[dict[str, pd.DataFrame]]:
    sweep = lattice.sweep()
    orders, chances = likeliest_orders(lattice, sweep, settings.max_occurrences)
    probability, contacts, starting = sweep.probability, lattice.contacts(sweep), sweep.starting
    solved = chances[:, 0] > 0
    if settings.max_occurrences is not None:
        probability, contacts, starting = _among_orders(lattice, orders, chances)
    reached = np.minimum(sweep.solved, len(batch.index) - 1)
    depth = np.where(sweep.solved < len(batch.index), slices.top[batch.index[reached, np.arange(len(solved))]], np.nan)
    failure = tr("The constraints rule out every interpretation. Loosen one, or remove a pin.")
    yield {"holes": pd.DataFrame({"hole": batch.holes, "failure": np.where(solved, "", failure), "failed_depth": depth})}

    hole, step, unit = np.nonzero(((probability >= LEAST_PROBABILITY) & batch.live[:, None] & solved).transpose(2, 0, 1))
    piece = batch.index[step, hole]
    columns = {"hole": slices.hole[piece], "depth_from": slices.top[piece], "depth_to": slices.base[piece]}
    columns |= {"unit": batch.units[unit, hole].astype(np.int32), "probability": probability[step, unit, hole].clip(0, 1)}
    yield {"probabilities": pd.DataFrame(columns)}

    hole, rank = np.nonzero(chances)
    yield {"orders": pd.DataFrame({"hole": batch.holes[hole], "rank": rank + 1, "probability": chances[hole, rank].clip(0, 1)})}
    yield place(slices, batch, lattice, probability, orders)

    weights = np.concatenate([starting[None], contacts]).transpose(2, 0, 1).clip(0, 1)
    hole, upper, lower = np.nonzero((weights >= 0.01) & solved[:, None, None])
    uppers = np.concatenate([np.full_like(batch.units[:1], -1), batch.units])
    columns = {"hole": batch.holes[hole], "upper": uppers[upper, hole], "lower": batch.units[lower, hole]}
    yield {"contact_weights": pd.DataFrame(columns | {"weight": weights[hole, upper, lower]})}


def _among_orders(lattice: Lattice, orders: np.ndarray, chances: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the probabilities of units, contacts and first units among just these orders.

    A lattice that remembered every unit's visits (Eq. 8) would be exponential, since any contact is possible.
    """
    shares = chances / (chances.sum(axis=1, keepdims=True) + 1e-300)
    units = len(lattice.start)
    probability, contacts = np.zeros((len(lattice.fit), *lattice.start.shape)), np.zeros(lattice.links.shape)
    for order, share in zip(orders.transpose(1, 2, 0), shares.T, strict=True):
        places = order[..., None] == np.arange(units)
        probability += np.einsum("tpb,pbu->tub", lattice.along(order).sweep().probability, places * share[:, None])
        contacts += np.einsum("pbu,pbv->uvb", places[:-1], places[1:]) * share
    return probability, contacts, probability[0]
