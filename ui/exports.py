"""Exports that are open in QGIS while they are written again."""

import os
from pathlib import Path

from qgis.core import QgsProject, QgsProviderRegistry, QgsVectorLayer


def refresh_layers(path: str | Path, project: QgsProject | None = None) -> set[str]:
    """Make the layers of a GeoPackage show what it now holds, and return the names of their tables.

    Call it on the main thread. Until then QGIS may go on reading the file that was replaced.
    """
    tables = set()
    for layer in (project or QgsProject.instance()).mapLayers().values():
        if not isinstance(layer, QgsVectorLayer) or layer.providerType() != "ogr":
            continue
        source = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
        if os.path.normcase(os.path.realpath(source["path"])) == os.path.normcase(os.path.realpath(path)):
            layer.reload()
            layer.updateExtents(True)
            layer.triggerRepaint()
            tables.add(source["layerName"])
    return tables
