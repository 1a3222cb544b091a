"""Frames as the features of a Processing output."""

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterFeatureSink,
)
from qgis.PyQt.QtCore import QMetaType

from ...core.language import tr
from ...core.problems import InputError
from ...core.progress import Cancelled
from ...core.results.schema import SCHEMA

if TYPE_CHECKING:
    import pandas as pd
    from pyproj import CRS

_TYPES = {
    "TEXT": QMetaType.Type.QString,
    "REAL": QMetaType.Type.Double,
    "INTEGER": QMetaType.Type.LongLong,
    "BOOLEAN": QMetaType.Type.Bool,
}
_CHUNK = 5_000


def table_sink(name: str, label: str, optional: bool = False) -> QgsProcessingParameterFeatureSink:
    """Return the parameter for an output that has no geometry."""
    return QgsProcessingParameterFeatureSink(name, label, Qgis.ProcessingSourceType.Vector, optional=optional)


class Rows:
    """A frame with columns from `SCHEMA`, and perhaps lines in "geometry". Once made, it needs no pyproj."""

    def __init__(self, frame: "pd.DataFrame", crs: "CRS | None" = None) -> None:
        self._frame = frame
        self._wkt = crs.to_wkt() if crs else ""

    def write(
        self,
        algorithm: QgsProcessingAlgorithm,
        name: str,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> str | None:
        """Fill the sink `name`, and return its id, or None if the user skipped it."""
        fields = QgsFields()
        for column in self._frame.columns.drop("geometry", errors="ignore"):
            field = QgsField(column, _TYPES[SCHEMA[column].type])
            field.setAlias(tr(SCHEMA[column].label))
            fields.append(field)
        kind = Qgis.WkbType.MultiLineString if "geometry" in self._frame else Qgis.WkbType.NoGeometry
        crs = QgsCoordinateReferenceSystem.fromWkt(self._wkt)
        sink, destination = algorithm.parameterAsSink(parameters, name, context, fields, kind, crs)
        if sink is None:
            return None
        for start in range(0, len(self._frame), _CHUNK):
            if feedback.isCanceled():
                raise Cancelled
            features = _features(self._frame.iloc[start : start + _CHUNK], fields)
            if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
                raise InputError(algorithm.writeFeatureError(sink, parameters, name))
        return destination


def _features(frame: "pd.DataFrame", fields: QgsFields) -> list[QgsFeature]:
    from ...core.results.container import plain_values

    features = [QgsFeature(fields) for _ in range(len(frame))]
    columns = [plain_values(frame[name], SCHEMA[name].type) for name in fields.names()]
    for feature, *values in zip(features, *columns, strict=True):
        feature.setAttributes(values)
    for feature, lines in zip(features, frame.get("geometry", ()), strict=False):
        geometry = QgsGeometry()
        geometry.fromWkb(lines.wkb)
        geometry.convertToMultiType()
        feature.setGeometry(geometry)
    return features
