"""Thickness: how soon a unit is likely to end, from its stated range and from the holes that pass through it."""

import numpy as np

from ..pieces import Batch
from ..slices import Slices
from ..study import Study

PHASES = 3  # a unit's thickness varies by 1 / sqrt(PHASES) of its mean
UNSTATED = 0.35  # of the hole's length
PRIOR_EXITS = 0.5  # what the stated or assumed thickness is worth, in holes that pass through the unit
LATE_ENTRY = 0.05  # the chance of entering a unit in each later phase, as where its top is eroded
COVER = 0.1  # of the hole's length


SEEN = 2.5
REGIONAL = 1.0
STATED_WORTH = 3.0


def mean_thickness(study: Study, slices: Slices, batch: Batch, lessons, length, onward: np.ndarray, use: bool) -> np.ndarray:
    least, most = (study.units.table[name].to_numpy(float) for name in ("min_thickness", "max_thickness"))
    stated = np.select([(least > 0) & (most > 0), most > 0, least > 0], [(least + most) / 2, most / 2, least * 2], np.nan)[batch.units]
    assumed = np.where(study.units.surficial, COVER, UNSTATED if study.outcropping.any() else min(UNSTATED, SEEN / study.units.real.sum()))[batch.units] * slices.length[batch.index[0]] ** (1 - REGIONAL) * length**REGIONAL
    assumed = assumed / np.maximum(onward, 0.1)
    if not use:
        return assumed
    prior, worth = np.where(np.isnan(stated), assumed, stated), np.where(np.isnan(stated), PRIOR_EXITS, STATED_WORTH)
    met = np.maximum(lessons.met, 0)[batch.units]
    seen = ((lessons.metres + 1e-9) / (lessons.exits + 0.1 * lessons.met + 1e-9))[batch.units]
    return np.exp((worth * np.log(prior) + met * np.log(seen)) / (worth + met))


def entry(shape: tuple[int, ...]) -> np.ndarray:
    """Return the chance of entering a unit in each phase."""
    chances = np.full((PHASES, *shape), LATE_ENTRY)
    chances[0] = 1 - LATE_ENTRY * (PHASES - 1)
    return chances
