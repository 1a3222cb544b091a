"""QGIS layers as the core's input tables."""

from collections.abc import Collection
from itertools import islice
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFeatureIterator,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt, QTime, QVariant

from ..core.language import tr
from ..core.problems import InputError
from ..core.progress import SILENT, Progress
from .threads import on_python_thread

if TYPE_CHECKING:
    import pandas as pd

    from ..core.inputs.sources import Source

CHUNK = 2_000  # features read between reports of progress


class LayerSnapshot:
    """A layer as it is now, with its filter, joins and unsaved edits. It may outlive the layer.

    Make it on the main thread, which is cheap, and read it on any. `fields` names the only fields to read.
    """

    def __init__(self, layer: Any, selected_only: bool = False, fields: Collection[str] | None = None) -> None:
        self.name: str = layer.sourceName()
        self._fields = {
            index: field
            for index, field in enumerate(layer.fields().toList())
            if fields is None or field.name() in fields
        }
        self._spatial = layer.wkbType() != Qgis.WkbType.NoGeometry
        self._wkt = layer.sourceCrs().toWkt(Qgis.CrsWktVariant.Preferred) if self._spatial else ""
        self._count = layer.featureCount()
        self._request = QgsFeatureRequest().setSubsetOfAttributes(list(self._fields))
        self._features = layer
        if isinstance(layer, QgsVectorLayer):
            if not layer.isValid():
                raise InputError(tr("The layer {name} is unavailable. Repair its data source.").format(name=self.name))
            self._features = QgsVectorLayerFeatureSource(layer)
        if selected_only:
            self._count = layer.selectedFeatureCount()
            if not self._count:
                message = tr("Nothing is selected in {name}. Select some features, or use the whole layer.")
                raise InputError(message.format(name=self.name))
            self._request.setFilterFids(layer.selectedFeatureIds())

    def read(self, progress: Progress = SILENT) -> "Source":
        """Return the features as a table, indexed by feature id."""
        import pandas as pd
        from pyproj import CRS

        from ..core.inputs.limits import MAX_ROWS, check_limit
        from ..core.inputs.sources import Source

        check_limit(self._count, MAX_ROWS, self.name, tr("rows"))
        features, frames, done = self._iterator(), [], 0
        while chunk := list(islice(features, CHUNK)):
            frames.append(self._frame(chunk))
            done += len(chunk)
            progress(done / max(self._count, done))
        frame = pd.concat(frames) if frames else self._frame([])
        return Source(self.name, frame, on_python_thread(CRS.from_wkt, self._wkt) if self._wkt else None)

    def _iterator(self) -> QgsFeatureIterator:
        if isinstance(self._features, QgsProcessingFeatureSource):  # the core repairs geometry, and says so
            unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
            return self._features.getFeatures(self._request, unchecked)
        return self._features.getFeatures(self._request)

    def _frame(self, features: list[QgsFeature]) -> "pd.DataFrame":
        import numpy as np
        import pandas as pd
        import shapely

        ids = pd.Index([feature.id() for feature in features], dtype=np.int64)
        columns = {}
        for index, field in self._fields.items():
            values = _plain([feature[index] for feature in features])
            columns[field.name()] = pd.Series(values, ids, float if field.type() == QMetaType.Type.Double else object)
        if self._spatial:
            wkb = np.array([_wkb(feature) for feature in features], object)
            columns["geometry"] = pd.Series(shapely.from_wkb(wkb, on_invalid="ignore"), ids, object)
        return pd.DataFrame(columns, ids)


def _plain(values: list[Any]) -> list[Any]:
    """Return attribute values with None for NULL, dates as text, and one copy of each repeated value."""
    if set(map(type, values)) <= {float, int}:
        return values
    seen: dict[str, str] = {}
    return [seen.setdefault(value, value) if type(value) is str else _cell(value) for value in values]


def _cell(value: Any) -> Any:
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, QVariant):  # how QGIS 3 gives NULL
        return None
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODate)
    return str(value)


def _wkb(feature: QgsFeature) -> bytes | None:
    geometry = feature.geometry()
    if geometry.isNull():
        return None
    geometry.convertToStraightSegment()  # shapely has no curves
    return bytes(geometry.asWkb())
