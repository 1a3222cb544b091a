"""The science. Nothing here imports Qt or QGIS."""
