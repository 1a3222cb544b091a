"""Words: colours, grain sizes and whatever else the logger wrote, against each unit's description and logged holes."""

from collections import Counter
from itertools import chain

import numpy as np
from scipy import linalg, sparse

from ..study import Study

MAX_WORDS = 400  # the commonest
RIDGE = 5.0


class WordEvidence:
    """The words of each reading."""

    def __init__(self, study: Study, metres: np.ndarray) -> None:
        """`metres` is the amount of each reading in the logs."""
        bags = [reading.words for reading in study.rocks.readings]
        counts = Counter(chain.from_iterable(bags))
        self.words = sorted(counts, key=lambda word: (-counts[word], word))[:MAX_WORDS]
        place = {word: i for i, word in enumerate(self.words)}
        listed = [sorted(place[word] for word in bag if word in place) for bag in bags]
        columns = np.fromiter(chain.from_iterable(listed), np.int32)
        starts = np.cumsum([0, *map(len, listed), 0])
        # Readings by words; the last row is for gaps.
        self.present = sparse.csr_array((np.ones(len(columns)), columns, starts), (len(bags) + 1, len(self.words)))
        self.worded = np.diff(starts) > 0
        self.frequency = self.present[:-1].T @ metres / max(metres @ self.worded[:-1], 1e-9)
        self.present = sparse.hstack([self.present, sparse.csr_array(self.worded[:, None] * 1.0)], format="csr")

    def described(self, study: Study) -> np.ndarray:
        """Return words by units: what a word says for the units described with it. Rare words say more."""
        used = np.array([[word in reading.words for reading in study.units.readings] for word in self.words], float)
        used = used.reshape(len(self.words), len(study.units))
        wordy = np.array([bool(reading.words) for reading in study.units.readings])
        used -= used.sum(axis=1, keepdims=True) / max(wordy.sum(), 1)
        table = used * wordy * np.log1p(0.3 / (self.frequency[:, None] + 0.05))
        return np.vstack([table, -self.frequency @ table])

    def regress(self, features: sparse.csr_array, weights: np.ndarray, beliefs: sparse.csr_array) -> np.ndarray:
        """Return features by units: a ridge regression of the slices' units, in which words that go together
        share their credit."""
        weighted = features.T.multiply(weights).tocsr()
        total = weights.sum() + 1e-9
        means = weights @ features / total
        gram = (weighted @ features).toarray() - total * np.outer(means, means)
        cross = (weighted @ beliefs).toarray() - np.outer(means, weights @ beliefs)
        table = linalg.solve(gram + RIDGE * np.eye(len(gram)), cross, assume_a="pos")
        table[-1] -= means @ table
        return table
