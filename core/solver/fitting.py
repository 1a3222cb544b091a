"""Fitting the terms' weights to logged holes, through the lattice, so that the probabilities come out honest."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

import numpy as np
from scipy.optimize import minimize

from ..progress import Progress
from .lattice import Lattice
from .model import Model, weighed
from .pieces import Batch, batches
from .slices import Slices

MISLOGGED = 0.02  # the least probability that a logged metre is given, so that mistakes cannot dominate
SPREAD = 1.0
ITERATIONS = 20
NUDGE = 1e-5
HOLE_POWER = 0.75
PRIOR = 2.0


@dataclass(frozen=True, eq=False)
class Trial:
    """Logged holes, each with evidence that was learned without it."""

    frame: Lattice
    terms: dict[str, np.ndarray]
    boundary: np.ndarray  # (slice, hole)
    truth: np.ndarray  # (slice, unit, hole)
    importance: np.ndarray  # (slice, hole)


def fit_weights(model: Model, slices: Slices, folds: Iterable[tuple[Model, np.ndarray]], progress: Progress) -> Model:
    """Return `model` with the weights under which left-out holes get the highest probability of their logged units.

    Each fold is a model that was taught without some holes, and those holes.
    """
    folds = list(folds)
    holes = np.sort(np.concatenate([fold for _, fold in folds]))
    trials = [_trial(folds, slices, batch, settings) for settings, batch in model.priors.batches(slices, holes)]
    names = list(trials[0].terms)
    total = sum(trial.importance.sum() for trial in trials)
    usual = np.array([*(model.weights[name] for name in names), *model.boundaries])
    spread = np.array([*(model.weights[name] * 3 for name in names), 1.5, 1.5, 1.5]) * SPREAD
    calls = iter(range(10**6))

    def objective(shift: np.ndarray) -> tuple[float, np.ndarray]:
        progress(min(next(calls) / (ITERATIONS + 5), 1))
        losses, gradients = zip(*(_loss(trial, names, usual + shift * spread) for trial in trials), strict=True)
        worth = len(holes) / total
        prior = PRIOR
        return (sum(losses) * worth + prior * shift @ shift / 2) / len(holes), (sum(gradients) * spread * worth + prior * shift) / len(holes)

    bounds = [(-u / s, 10) for u, s in zip(usual[: len(names)], spread, strict=False)] + [(-4, 4)] * 3
    found = minimize(objective, np.zeros(len(usual)), jac=True, bounds=bounds, method="L-BFGS-B", options={"maxfun": ITERATIONS, "ftol": 2e-4})
    values = (usual + found.x * spread).tolist()
    import os
    if os.environ.get("W"):
        a = c = 0
        for trial in trials:
            v = np.array(values)
            p = weighed(trial.frame, sum(w * trial.terms[n] for n, w in zip(names, v)), v[len(names):][trial.boundary]).sweep().probability
            c += (p.max(axis=1) * trial.importance).sum() / total
            a += (((p == p.max(axis=1, keepdims=True)) & trial.truth).any(axis=1) * trial.importance).sum() / total
        print("LOO acc", a, "claimed", c, found.nfev)
    return replace(model, weights=model.weights | dict(zip(names, values, strict=False)), boundaries=tuple(values[len(names) :]))


def _trial(folds, slices: Slices, batch: Batch, settings) -> Trial:
    frames, terms, columns = [], [], []
    for model, fold in folds:
        own = np.flatnonzero(np.isin(batch.holes, fold))
        if len(own):
            part = Batch(*(getattr(batch, f.name)[..., own] for f in fields(batch)))
            frames.append(model.frame(slices, part, settings))
            terms.append(dict(model.terms(slices, part)))
            columns.append(own)
    order = np.concatenate(columns)
    arrays = [f.name for f in fields(Lattice) if f.name != "max_contacts"]
    frame = replace(frames[0], **{name: np.concatenate([getattr(f, name) for f in frames], axis=-1) for name in arrays})
    index, known = batch.index[:, order], slices.known[batch.index[:, order]]
    metres = (slices.base[index] - slices.top[index]) * batch.live[:, order] * (known >= 0) * (slices.reading[index] >= 0)
    return Trial(
        frame,
        {name: np.concatenate([part[name] for part in terms], axis=-1) for name in terms[0]},
        slices.boundary[index],
        known[:, None] == batch.units[:, order],
        metres / slices.length[index] ** HOLE_POWER,
    )


def _loss(trial: Trial, names: list[str], values: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the log-loss of the slices' probabilities, and its gradient.

    The gradient is the covariance, over paths, of each term with the loss's sensitivity to the path. Nudging the
    weights by that sensitivity and sweeping again gives it for all terms at once.
    """
    score = sum(weight * trial.terms[name] for name, weight in zip(names, values, strict=False))
    lattice = weighed(trial.frame, score, values[len(names) :][trial.boundary])
    sweep = lattice.sweep()
    error = sweep.probability - trial.truth
    sensitivity = error * trial.importance[:, None]
    nudge = NUDGE / (trial.importance.sum(axis=0) + 1e-9)
    nudged = replace(lattice, fit=lattice.fit * (1 + nudge * sensitivity)[:, None]).sweep()
    moved = (nudged.probability - sweep.probability) / nudge
    crossed = (nudged.entered - sweep.entered).sum(axis=1) / nudge
    gradient = [np.vdot(trial.terms[name].mean(axis=1), moved) for name in names]
    by_boundary = np.bincount(trial.boundary.ravel(), crossed.ravel(), 3)
    return float(np.vdot(sensitivity, error)), 2 * np.append(gradient, by_boundary)
