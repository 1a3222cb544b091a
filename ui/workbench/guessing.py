"""Which of the project's layers is which input."""

import re
from collections.abc import Iterable

from qgis.core import Qgis, QgsVectorLayer

from ...core.inputs.columns import FIELDS, candidates
from ...core.results.overwrite import PROGRAM
from .job import OUR_LAYER, ROLES, Choice

# In the order in which they get their pick of the layers, with the words of a layer's name that speak for each.
HINTS = {
    "survey": "survey",
    "lithology": "lith|log|rock",
    "collars": "collar|hole|bore|well",
    "logged": "strat|logged|formation",
    "geology": "geol|bedrock|unit",
    "faults": "fault|structur",
    "relations": "relation|asud|pair",
    "units": "unit|strat|asud|legend",
}
NEED_A_HINT = {"logged", "faults", "relations", "units"}  # their fields alone would fit many other layers


def guess_choices(layers: Iterable[object], decided: dict[str, tuple[Choice, ...]]) -> dict[str, tuple[Choice, ...]]:
    """Return the choices with a fitting layer for each role that is not yet decided. Earlier layers win ties."""
    taken = {choice.layer_id for choices in decided.values() for choice in choices}
    free = [layer for layer in layers if isinstance(layer, QgsVectorLayer) and layer.isValid()]
    free = [layer for layer in free if layer.id() not in taken and not layer.customProperty(OUR_LAYER)]
    choices = dict(decided)
    for role in (role for role in HINTS if role not in decided):
        ranked = sorted(((_fit(role, layer), layer) for layer in free), key=lambda pair: -pair[0])
        best = next((layer for fit, layer in ranked if fit and not _is_export(layer)), None)
        if best is not None:
            choices[role] = (Choice(best.id()),)
            free.remove(best)
    return choices


def _fit(role: str, layer: QgsVectorLayer) -> int:
    """Return how well a layer suits a role: 0 for not at all."""
    shapes, fields, names = ROLES[role].shapes, FIELDS[ROLES[role].table], layer.fields().names()
    found = {name for name, field in fields.items() if candidates(field, names)}
    hinted = bool(re.search(HINTS[role], layer.name(), re.IGNORECASE))
    complete = all(name in found for name, field in fields.items() if field.required)
    if role == "collars":
        located = layer.geometryType() == Qgis.GeometryType.Point or not found.isdisjoint({"x", "longitude"})
        complete = complete and located
    if shapes:
        suits = layer.geometryType() in shapes and (complete or (hinted and layer.isSpatial()))
    else:
        suits = complete and layer.geometryType() != Qgis.GeometryType.Polygon
        suits = suits and (hinted or role != "lithology" or "depth_to" in found)
    if not suits or (role in NEED_A_HINT and not hinted):
        return 0
    return 1 + len(found) + 10 * hinted + 20 * complete + 5 * (role == "collars" and layer.isSpatial())


def _is_export(layer: QgsVectorLayer) -> bool:
    """Tell a table of results, which must not feed back into a run, by the style that it was written with."""
    return layer.storageType() == "GPKG" and PROGRAM in layer.listStylesInDatabase()[2]
