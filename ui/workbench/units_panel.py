"""Editing what is known about each unit."""

import pandas as pd
from qgis.PyQt.QtCore import pyqtSignal

from ...core.inputs.limits import MAX_DEPTH
from ...core.inputs.numbers import to_numbers
from ...core.language import tr
from .controls import swatch, tooltip
from .corrections import with_unit_fact
from .frame_table import Column, FrameTable
from .session import Session


class UnitsPanel(FrameTable):
    """The units, whose rocks and thickness can be typed over. A blank goes back to what the inputs say."""

    refused = pyqtSignal(str)

    def __init__(self, session: Session) -> None:
        columns = [
            Column(
                "unit",
                tr("Unit"),
                24,
                decoration=lambda unit: swatch(session.result and session.result.colours.get(unit)),
            ),
            Column("rocks", tr("Rocks") + " ✎", 26, editable=True),
            Column("min_thickness", tr("Thinnest (m)") + " ✎", 12, "g", editable=True),
            Column("max_thickness", tr("Thickest (m)") + " ✎", 10, "g", editable=True),
            Column("description", tr("Description"), 60),
            Column("min_age", tr("Youngest (Ma)"), 14, "g"),
            Column("max_age", tr("Oldest (Ma)"), 12, "g"),
            Column("parent", tr("Parent unit")),
        ]
        super().__init__(columns, ["unit"])
        self._session = session
        tip = tr("Double-click a unit's rocks, as in “sandstone, minor shale”, or its least or greatest thickness.")
        self.horizontalHeader().setToolTip(tooltip(tip))
        self.rows.edited.connect(self._edit)
        session.outcome_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.rows.editable = self._session.workflow is not None
        self.show_frame(self._session.result and self._session.result["units"])

    def _edit(self, row: pd.Series, fact: str, text: str) -> None:
        value: str | float | None = text or None
        if text and fact != "rocks":
            value = float(to_numbers(pd.Series([text])).iloc[0])
            if not 0 <= value <= MAX_DEPTH:
                message = tr("A thickness must be a number of metres from 0 to {most}, not “{text}”.")
                self.refused.emit(message.format(most=MAX_DEPTH, text=text))
                return
        label = tr("Edit {unit}").format(unit=row.unit)
        self._session.edit(label, with_unit_fact(self._session.settings, row.unit, fact, value))
