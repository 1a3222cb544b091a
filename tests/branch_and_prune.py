"""The paper's algorithm as its section 2.2 gives it, listing every solution: the oracle, and the speed baseline."""

from collections import Counter
from itertools import groupby, pairwise


def solutions(rocks, matches, may_follow, max_occurrences, max_contacts):
    """List each way to give every row one of its matching units."""
    found, path, visits = [], [], Counter()

    def extend(contacts):
        row = len(path)
        if row == len(rocks):
            found.append(tuple(path))
            return
        same_rock = row > 0 and rocks[row] == rocks[row - 1]
        for unit in matches[row]:
            new = row == 0 or unit != path[-1]
            used = contacts + new if same_rock else 0
            if new and (visits[unit] >= max_occurrences or used > max_contacts):
                continue
            if new and row and not may_follow(path[-1], unit):
                continue
            path.append(unit)
            visits[unit] += new
            extend(used)
            visits[unit] -= new
            path.pop()

    extend(0)
    return found


def order_of(solution):
    return tuple(unit for unit, _ in groupby(solution))


def shares(found):
    """Eq. 15."""
    return [{unit: count / len(found) for unit, count in Counter(row).items()} for row in zip(*found, strict=True)]


def local_graph(orders):
    """Eq. 2, with None for the surface."""
    counts = Counter(contact for order in orders for contact in set(pairwise((None, *order))))
    return {contact: count / len(orders) for contact, count in counts.items()}


def score(order, graph):
    """Eq. 12."""
    return sum(graph.get(contact, 0) for contact in pairwise((None, *order))) / len(order)


def correlated_score(order, graphs):
    """Eq. 13."""
    return sum(score(order, graph) for graph in graphs) / len(graphs)
