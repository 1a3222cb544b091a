"""Contacts: which unit is likely to lie under which, by Γ and by the holes."""

import numpy as np
from scipy.sparse.csgraph import shortest_path

from ...settings import Settings
from ..constraints import allowed_contacts
from ..study import Study

KINDS = {"depositional": 1.0, "intrusive": 0.5, "faulted": 0.15}
JUMP = 0.15  # for each unit of Γ that a contact skips
REVERSAL = 0.02  # of the contact's weight the right way up
UNRELATED = 0.002
UNKNOWN = 0.01  # of entering the unknown unit
FAULT = 0.1  # of any contact at a logged fault
GRAPH_WORTH = 3.0  # in contacts seen in holes


def described(study: Study, use_graph: bool, seen: np.ndarray) -> np.ndarray:
    """Return the weight of each unit lying on each other, before any hole is seen."""
    units = study.units
    weights = np.zeros((len(units), len(units)))
    graph = study.graph[~study.graph.learned & use_graph]
    np.maximum.at(weights, (graph.upper, graph.lower), graph.kind.map(KINDS).fillna(1).to_numpy(float))
    weights *= np.where(weights.T > 0, TWO_WAY, 1)
    weights = np.maximum(weights, use_graph * seen / (seen.max(axis=1, keepdims=True) + 1))
    placed = weights.any(axis=0) | weights.any(axis=1)
    steps = sparse_cost(weights)
    weights = np.exp(-shortest_path(steps)) / JUMP
    weights = np.maximum(weights, REVERSAL * weights.T) + UNRELATED
    loose = 0.1 if placed.any() else 1
    weights[~placed] = weights[:, ~placed] = loose
    intrusive = units.table.intrusive.to_numpy(bool)
    either = np.maximum(weights, weights.T)
    weights = np.where(intrusive | intrusive[:, None], either, weights)
    weights[:, units.surficial] *= np.where(units.surficial, 1, REVERSAL)[:, None]
    weights[np.ix_(units.surficial, ~units.surficial)] = np.maximum(weights[np.ix_(units.surficial, ~units.surficial)], COVER_ON)
    weights[:, units.unknown] = UNKNOWN
    np.fill_diagonal(weights, 0)
    return weights

COVER_ON = 0.3
TWO_WAY = 0.2
YOUNG = 1.0


def youth(study: Study) -> np.ndarray:
    """Return how likely each unit is to be at the surface, judging by how many Γ puts above it."""
    graph = study.graph[~study.graph.learned]
    edges = np.zeros(study.edges.shape)
    edges[graph.upper, graph.lower] = 1
    above = np.isfinite(shortest_path(edges))
    return (1 + (above & ~above.T).sum(axis=0)) ** -YOUNG


def sparse_cost(weights: np.ndarray) -> np.ndarray:
    """Return each edge's cost, such that a path's weight falls by `JUMP` for each edge; 0 is no edge."""
    return -np.log(np.where(weights > 0, weights * JUMP, 1))


def permitted(study: Study, settings: Settings) -> np.ndarray | None:
    """Return the only contacts that the user's constraints allow, or None if they set no limit."""
    if settings.use_topology is False or (settings.use_topology is None and settings.max_jumps is None):
        return None
    return allowed_contacts(study.edges, settings.max_jumps or 0)
