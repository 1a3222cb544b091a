"""The docks and map tools in which a geologist interprets holes."""

PROJECT_ENTRY = ("lithostrat", "job")  # the scope and key under which a QGIS project keeps the job
