"""The colours that the geological map gives its units."""

from qgis.core import (
    QgsExpressionContext,
    QgsExpressionContextUtils,
    QgsFeatureRequest,
    QgsRenderContext,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)

from ...core.inputs.cells import to_texts
from ...core.inputs.sources import Source


class MapColours:
    """A layer's symbology as it is now. Make it on the main thread, and read it on any."""

    def __init__(self, layer: QgsVectorLayer, unit_field: str) -> None:
        self._unit_field = unit_field
        self._features = QgsVectorLayerFeatureSource(layer)
        self._fields = layer.fields()
        self._renderer = layer.renderer().clone()
        self._context = QgsRenderContext()
        scopes = QgsExpressionContextUtils.globalProjectLayerScopes(layer)
        self._context.setExpressionContext(QgsExpressionContext(scopes))

    def read(self, polygons: Source) -> dict[str, str]:
        """Return each unit's colour, which is that of its first polygon. A map in one colour gives none."""
        units = to_texts(polygons.frame[self._unit_field])
        firsts = units.sort_index().drop_duplicates()
        names = {feature_id: unit for feature_id, unit in firsts.items() if unit}
        colours = {}
        self._renderer.startRender(self._context, self._fields)
        for feature in self._features.getFeatures(QgsFeatureRequest().setFilterFids(list(names))):
            self._context.expressionContext().setFeature(feature)
            symbols = self._renderer.originalSymbolsForFeature(feature, self._context)
            if symbols and symbols[0].color().alpha():
                colours[names[feature.id()]] = symbols[0].color().name()
        self._renderer.stopRender(self._context)
        return dict(sorted(colours.items())) if len(set(colours.values())) > 1 else {}
