"""The ways in which holes can be coloured on the map."""

from itertools import pairwise

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.colors import to_hex
from matplotlib.ticker import MaxNLocator
from qgis.core import QgsExpression, QgsFeatureRequest, QgsMarkerSymbol, QgsRuleBasedRenderer

from ...core.language import tr, tr_later
from ...core.results.result import SOLVED

COLOURINGS = {
    "confidence": tr_later("Confidence"),
    "top_unit": tr_later("Top unit"),
    "status": tr_later("Status"),
    "depth_to_unit": tr_later("Depth to a unit"),
}
CONFIDENCE_STEPS = (0, 0.5, 0.7, 0.8, 0.9, 0.97, 1)
CHANGED_COLOUR = "#e6007e"

Class = tuple[str, str, str]  # an expression, its label and its colour


def collar_renderer(by: str, holes: pd.DataFrame, colours: dict[str, str]) -> QgsRuleBasedRenderer:
    """Return a renderer of the holes layer, which also rings the holes that the last change altered."""
    root = QgsRuleBasedRenderer.Rule(None)
    classes, other = _classes(by, holes, colours)
    for expression, label, colour in classes:
        root.appendChild(_rule(expression, label, color=colour, size="3", outline_color="#202020", outline_width="0.3"))
    rest = f"NOT coalesce({' OR '.join(f'({expression})' for expression, _, _ in classes) or 'FALSE'}, FALSE)"
    root.appendChild(_rule(f"{by} IS NULL" if by == "top_unit" else rest, other, name="cross2", size="2.4"))
    if holes.changed.any():
        ring = {"color": "transparent", "size": "5", "outline_color": CHANGED_COLOUR, "outline_width": "0.6"}
        root.appendChild(_rule("changed = 1", tr("Changed by the last step"), **ring))
    renderer = QgsRuleBasedRenderer(root)
    renderer.setOrderBy(QgsFeatureRequest.OrderBy([QgsFeatureRequest.OrderByClause("confidence", False, False)]))
    renderer.setOrderByEnabled(True)  # the least sure on top
    return renderer


def _classes(by: str, holes: pd.DataFrame, colours: dict[str, str]) -> tuple[list[Class], str]:
    """Return the classes of a colouring, and the label of the holes that are in none."""
    equals = QgsExpression.createFieldEqualityExpression
    if by == "top_unit":
        return [(equals(by, unit), unit, colours[unit]) for unit in sorted(set(holes[by]) & {*colours})], tr("Unsolved")
    if by == "status":
        return [(equals(by, SOLVED), tr("Solved"), "#2e9e5b")], tr("Unsolved")
    if by == "confidence":
        return _ranges(by, CONFIDENCE_STEPS, "{:.0%} – {:.0%}", "RdYlBu"), tr("Unsolved")
    deepest = np.nanmax([1, *holes[by].dropna().nlargest(1)])
    return _ranges(by, MaxNLocator(6).tick_values(0, deepest), "{:g} – {:g} m", "viridis_r"), tr("Not met")


def _ranges(field: str, steps: object, label: str, ramp: str) -> list[Class]:
    spans = list(pairwise(np.asarray(steps, float).tolist()))
    return [
        (
            f"{field} >= {low}" + (f" AND {field} < {high}" if number < len(spans) - 1 else ""),
            label.format(low, high),
            to_hex(colormaps[ramp](number / max(len(spans) - 1, 1))),
        )
        for number, (low, high) in enumerate(spans)
    ]


def _rule(expression: str, label: str, **marker: str) -> QgsRuleBasedRenderer.Rule:
    symbol = QgsMarkerSymbol.createSimple({"outline_color": "#c62828", "outline_width": "0.5", **marker})
    return QgsRuleBasedRenderer.Rule(symbol, 0, 0, expression, label)
