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
from .model import TERMS, Model, Priors
from .slices import Slices
from .study import Study, changes, rows_of

ROUNDS = 5  # of self-training, on a sample of the holes
NEIGHBOUR_ROUNDS = 2
SAMPLE = 500
SELF_ROCKS = 100.0  # the most that interpreted holes count for, in observations of a unit's rocks
SELF_CONTACTS = 6.0  # and in contacts
FITTED_HOLES = 300
FOLDS = 10
LEAST_FITTED = 4
BELIEVED = 0.02


def learn(study: Study, slices: Slices, progress: Progress, without: frozenset[str] = frozenset()) -> Model:
    """Return the model for a study."""
    read = slices.reading >= 0
    metres = np.bincount(slices.reading[read], slices.exposure[read], len(study.rocks.readings))
    lengths = slices.length[slices.starts[:-1]].astype(float)
    priors = Priors(study, RockEvidence(study, metres), WordEvidence(study, metres), float(lengths @ lengths / lengths.sum()))
    logged = slices[slices.known >= 0]
    taught = logged_lessons(study, priors.rock, logged)
    guessed = logged_lessons(study, priors.rock, logged[:0])
    model = Model(priors, taught, without)
    length = float(np.median(slices.length[slices.starts[:-1]]))

    if any(reading.mentions for reading in study.units.readings) and (study.outcropping.any() or (study.units.table[["rocks", "description"]] != "").any(axis=None)):
        sample = slices[rows_of(slices.hole, _spaced(slices.holes, SAMPLE))[0]]
        trust = []
        def self_taught(model, own, beliefs, contacts):
            if "self-training" in without:
                return model, logged_lessons(study, priors.rock, logged[:0])
            if not trust:
                trust.append(np.clip((float(np.average(beliefs.max(axis=1).toarray().ravel(), weights=own.share)) - T0) / (T1 - T0), 0.01, 1))
                import os
                if os.environ.get("W"): print("trust", np.average(beliefs.max(axis=1).toarray().ravel(), weights=own.share))
            sure = beliefs.power(SURE)
            guessed = tally(priors.rock, own, beliefs, contacts)
            rocks = priors.rock.count(own.reading, own.exposure, sure)
            cap = DRIFT * priors.rocks[0] * (rocks.sum(axis=0) + 1e-9)
            rocks = rocks * cap / np.hypot(rocks, cap)
            guessed = replace(guessed, rocks=rocks).saturated(SELF_ROCKS * trust[0] ** 2, SELF_CONTACTS * trust[0] ** 2)
            regression = priors.words.regress(priors.words.present[own.reading], own.exposure.astype(float), beliefs)
            return replace(model, lessons=taught + guessed, guessed_regression=regression * trust[0]), guessed

        for number in range(ROUNDS * ("self-training" not in without)):
            model, guessed = self_taught(model, sample, *_believe(model, sample, progress.part(0.1 * number / ROUNDS, 0.1 * (number + 1) / ROUNDS)))
        placed = slices if study.placed.all() else slices[study.placed[slices.hole]]
        for number in range(NEIGHBOUR_ROUNDS * ("neighbours" not in without and len(placed.holes) > 1)):
            beliefs, contacts = _believe(model, placed, progress.part(0.1 + 0.35 * number, 0.45 + 0.35 * number))
            model, guessed = self_taught(model, placed, beliefs, contacts)
            if not number:
                likeliest = replace(placed, known=_likeliest(beliefs))
                bedding = max((_bedding(study, likeliest, length, draped) for draped in (False, True)), key=lambda b: b.stretch)
            teachers = Teachers(study, placed, beliefs, bedding, False)
            if not number:
                skill = _skill(model, teachers)
                import os
                if os.environ.get("W"): print("skill", skill)
            weights = model.weights | {"interpreted neighbours": TERMS["interpreted neighbours"][1] * skill**SKILL_POWER * (trust or [1])[0]}
            weights["rock"] = TERMS["rock"][1] * (COOL + (1 - COOL) * (trust or [1])[0])
            model = replace(model, interpreted=teachers, weights=weights)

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
        model = replace(model, weights=model.weights | {"rock": FIT_ROCK})
        fitted = _spaced(logged.holes, FITTED_HOLES)
        folds = [fitted[number::FOLDS] for number in range(min(FOLDS, len(fitted)))]
        model = fit_weights(model, slices, ((taught_by(logged[~np.isin(logged.hole, fold)]), fold) for fold in folds), progress)
    return model


T0 = 0.5
T1 = 0.75
FIT_ROCK = 0.7
COOL = 1.0
SURE = 2.0
DRIFT = 10.0
SKILL_POWER = 3.0
def _skill(model, teachers):
    slices, study = teachers.slices, model.priors.study
    agreed = chance = total = 0.0
    for _, batch in model.priors.batches(slices, _spaced(slices.holes, SAMPLE)):
        votes = teachers.votes(study, slices, batch)
        usual = teachers.usual[batch.units] * batch.valid
        votes = (votes + 0.01 * usual) / (votes.sum(axis=1, keepdims=True) + 0.01)
        own = batch.lookup(teachers.beliefs[batch.index.ravel()].toarray(), np.arange(batch.index.size).reshape(batch.index.shape))
        own *= (slices.share[batch.index] * batch.live)[:, None]
        agreed, chance, total = agreed + (own * votes).sum(), chance + (own * usual).sum(), total + own.sum()
    return max(0, (agreed - chance) / (total - chance + 1e-9))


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
