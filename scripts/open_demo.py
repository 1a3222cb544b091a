"""Load the demo once QGIS has started: qgis --code scripts/open_demo.py"""

import qgis.utils
from qgis.PyQt.QtCore import QTimer

QTimer.singleShot(0, lambda: qgis.utils.plugins["lithostrat"].load_demo())
