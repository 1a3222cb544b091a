"""Why a depth range was given one unit and not the next best."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ..language import tr, tr_later
from .model import Model
from .slices import slice_holes

SOURCES = {
    "rock": tr_later("Rock"),
    "place": tr_later("Place in the unit"),
    "words": tr_later("Words"),
    "map": tr_later("Map"),
    "neighbours": tr_later("Neighbours"),
    "same rock": tr_later("Same rock nearby"),
    "thickness": tr_later("Thickness"),
    "contacts": tr_later("Contacts"),
    "faults": tr_later("Logged faults"),
    "knowledge": tr_later("Logged or pinned"),
}
CERTAIN = 1e-12  # smaller probabilities count as this, so that certainty has finite odds


class Explanation(NamedTuple):
    """The likeliest unit, the runner-up, and how much each source of evidence adds to the log-odds between them."""

    unit: str
    runner_up: str
    support: dict[str, float]


def explain(model: Model, hole: int, depth_from: float, depth_to: float) -> Explanation | None:
    """Solve the hole again without each source in turn, and see how far the odds move.

    The sources interact, so their supports need not add up to the odds. None means that there is nothing to explain.
    """
    study = model.priors.study
    slices = slice_holes(study, np.array([hole]))
    metres = (np.minimum(slices.base, depth_to) - np.maximum(slices.top, depth_from)).clip(0)
    if not metres.any():
        return None
    ((settings, batch),) = model.priors.batches(slices, slices.holes)

    def log_shares(without: str) -> np.ndarray:
        lattice = replace(model, without=frozenset({without})).lattice(slices, batch, settings)
        return np.log(metres @ lattice.sweep().probability[..., 0] / metres.sum() + CERTAIN)

    shares, lacking = log_shares(""), {source: log_shares(source) for source in SOURCES}
    if len(shares) < 2 or shares.max() <= np.log(2 * CERTAIN):
        return None
    first, second = np.lexsort((-lacking["knowledge"], -shares))[:2]
    support = {tr(SOURCES[source]): shares - other for source, other in lacking.items()}
    unit, runner_up = study.units.names[batch.units[[first, second], 0]]
    return Explanation(unit, runner_up, {label: float(s[first] - s[second]) for label, s in support.items() if s.any()})
