"""Thickness: how soon a unit is likely to end, from its stated range and from the holes that pass through it."""

import numpy as np

from ..pieces import Batch
from ..slices import Slices
from ..study import Study

PHASES = 3  # a unit's thickness varies by 1 / sqrt(PHASES) of its mean
UNSTATED = 0.5  # of the hole's length
PRIOR_EXITS = 2.0  # what the stated or assumed thickness is worth, in holes that pass through the unit
LATE_ENTRY = 0.1  # the chance of entering a unit in each later phase, as where its top is eroded
COVER = 0.1  # of the hole's length


def mean_thickness(study: Study, slices: Slices, batch: Batch, metres: np.ndarray, exits: np.ndarray, onward: np.ndarray, use: bool) -> np.ndarray:
    """Return each candidate's expected thickness: (unit, hole).

    `metres` were drilled in each unit and it was left `exits` times, so units that end holes are not cut short.
    """
    least, most = (study.units.table[name].to_numpy(float) for name in ("min_thickness", "max_thickness"))
    stated = np.select([(least > 0) & (most > 0), most > 0, least > 0], [(least + most) / 2, most / 2, least * 2], np.nan)
    assumed = np.where(study.units.surficial, COVER, UNSTATED)[batch.units] * slices.length[batch.index[0]]
    assumed = assumed / (onward + 1e-6)
    if not use:
        return assumed
    prior = np.where(np.isnan(stated[batch.units]), assumed, stated[batch.units])
    worth = PRIOR_EXITS * np.where(np.isnan(stated[batch.units]), onward + 1e-6, 1)
    return (worth * prior + metres[batch.units]) / (worth + exits[batch.units])


def entry(shape: tuple[int, ...]) -> np.ndarray:
    """Return the chance of entering a unit in each phase."""
    chances = np.full((PHASES, *shape), LATE_ENTRY)
    chances[0] = 1 - LATE_ENTRY * (PHASES - 1)
    return chances
