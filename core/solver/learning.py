"""Learning from holes: from their own interpretations, and from those whose units were logged."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from ..progress import Progress
from .bedding import find_bedding
from .evidence.neighbours import Teachers
from .evidence.rock import RockEvidence
from .evidence.words import WordEvidence
from .fitting import fit_weights
from .lessons import Lessons, certain, known_contacts, logged_lessons, tally
from .model import Model, Priors
from .slices import Slices
from .study import Study, changes, rows_of

ROUNDS = 3  # of self-training, on a sample of the holes
NEIGHBOUR_ROUNDS = 2
SAMPLE = 500
SELF_ROCKS = 40.0  # the most that interpreted holes count for, in observations of a unit's rocks
SELF_CONTACTS = 6.0  # and in contacts
FITTED_HOLES = 300
FOLDS = 10
LEAST_FITTED = 4
BELIEVED = 0.02


def learn(study: Study, slices: Slices, progress: Progress, without: frozenset[str] = frozenset()) -> Model:
    """Return the model for a study."""
    read = slices.reading >= 0
    metres = np.bincount(slices.reading[read], slices.exposure[read], len(study.rocks.readings))
    priors = Priors(study, RockEvidence(study, metres), WordEvidence(study, metres))
    logged = slices[slices.known >= 0]
    taught = logged_lessons(study, priors.rock, logged)
    guessed = logged_lessons(study, priors.rock, logged[:0])
    model = Model(priors, taught, without)
    length = float(np.median(slices.length[slices.starts[:-1]]))

    if any(reading.mentions for reading in study.units.readings):
        sample = slices[rows_of(slices.hole, _spaced(slices.holes, SAMPLE))[0]]
        for number in range(ROUNDS * ("self-training" not in without)):
            beliefs, contacts = _believe(model, sample, progress.part(0.1 * number / ROUNDS, 0.1 * (number + 1) / ROUNDS))
            guessed = tally(priors.rock, sample, beliefs, contacts).saturated(SELF_ROCKS, SELF_CONTACTS)
            model = replace(model, lessons=taught + guessed)
        placed = slices if study.placed.all() else slices[study.placed[slices.hole]]
        for number in range(NEIGHBOUR_ROUNDS * ("neighbours" not in without and len(placed.holes) > 1)):
            beliefs, contacts = _believe(model, placed, progress.part(0.1 + 0.35 * number, 0.45 + 0.35 * number))
            if "self-training" not in without:
                guessed = tally(priors.rock, placed, beliefs, contacts).saturated(SELF_ROCKS, SELF_CONTACTS)
            likeliest = replace(placed, known=_likeliest(beliefs))
            bedding = max((_bedding(study, likeliest, length, draped) for draped in (False, True)), key=lambda b: b.stretch)
            model = replace(model, lessons=taught + guessed, interpreted=Teachers(study, placed, beliefs, bedding))

    if not len(logged):
        return model
    progress = progress.part(0.8, 1)
    placed = logged[study.placed[logged.hole]]
    if len(placed):
        frames = {"level": False, "draped": True}
        beliefs = certain(study, placed)
        model = replace(model, logged={name: Teachers(study, placed, beliefs, _bedding(study, placed, length, draped)) for name, draped in frames.items()})

    def taught_by(own: Slices) -> Model:
        regression = priors.words.regress(priors.features[own.reading], own.exposure.astype(float), certain(study, own))
        return replace(model, lessons=guessed + logged_lessons(study, priors.rock, own), regression=regression)

    model = taught_by(logged)
    if len(logged.holes) >= LEAST_FITTED and "fitting" not in without:
        fitted = _spaced(logged.holes, FITTED_HOLES)
        folds = [fitted[number::FOLDS] for number in range(min(FOLDS, len(fitted)))]
        model = fit_weights(model, slices, ((taught_by(logged[~np.isin(logged.hole, fold)]), fold) for fold in folds), progress)
    return model


def _spaced(holes: np.ndarray, most: int) -> np.ndarray:
    return holes[np.linspace(0, len(holes), min(most, len(holes)), endpoint=False).astype(int)]


def _bedding(study: Study, slices: Slices, length: float, draped: bool):
    at, upper, lower = known_contacts(study, slices)
    kind = np.minimum(upper, lower) * len(study.units) + np.maximum(upper, lower)
    return find_bedding(study, slices.hole[at], slices.top[at], kind, length, draped)


def _likeliest(beliefs: sparse.csr_array) -> np.ndarray:
    likeliest = np.zeros(beliefs.shape[0], np.int32)
    rows = np.repeat(np.arange(beliefs.shape[0], dtype=np.int32), np.diff(beliefs.indptr))
    order = np.argsort(beliefs.data.astype(np.float16), kind="stable")
    likeliest[rows[order]] = beliefs.indices[order]
    return likeliest


def _believe(model: Model, slices: Slices, progress: Progress) -> tuple[sparse.csr_array, np.ndarray]:
    """Return the probability of each unit in each slice, and the expected number of each contact."""
    study, model = model.priors.study, replace(model, without=model.without | {"knowledge"})
    contacts = np.zeros((len(study.units), len(study.units)))
    cells, done = [], 0
    for settings, batch in model.priors.batches(slices, slices.holes):
        lattice = model.lattice(slices, batch, settings)
        sweep = lattice.sweep()
        counts = lattice.contacts(sweep)
        counts = np.where(study.upward[batch.holes], counts.transpose(1, 0, 2), counts)
        np.add.at(contacts, (batch.units[:, None], batch.units), counts)
        step, unit, hole = np.nonzero((sweep.probability >= BELIEVED) & batch.live[:, None])
        cells.append((sweep.probability[step, unit, hole].astype(np.float32), batch.index[step, hole].astype(np.int32), batch.units[unit, hole].astype(np.int32)))
        progress((done := done + len(batch.holes)) / len(slices.holes))
    values, rows, units = map(np.concatenate, zip(*cells, strict=True))
    return sparse.csr_array((values, (rows, units)), (len(slices), len(study.units))), contacts
