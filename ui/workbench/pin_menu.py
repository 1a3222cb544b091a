"""The menu for a depth range of a hole."""

from collections.abc import Callable
from functools import partial

import numpy as np
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QLabel, QMenu, QWidget, QWidgetAction

from ...core.edits import Pin
from ...core.language import tr
from .controls import swatch
from .corrections import with_pins, without_pins
from .session import Session

LIKELY = 6  # units that are listed first, with their probabilities


def pin_menu(parent: QWidget, session: Session, top: float, base: float, explain: Callable[[], None]) -> QMenu:
    """Return a menu that pins the range to a unit, frees it, or explains it."""
    hole_id, colours = session.hole_id, session.colours
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    title = QLabel(tr("Pin {top:g}–{base:g} m to:").format(top=round(top, 2), base=round(base, 2)), margin=4)
    heading = QWidgetAction(menu)
    heading.setDefaultWidget(title)
    menu.addAction(heading)

    def pin(unit: str) -> None:
        label = tr("Pin {hole} to {unit}").format(hole=hole_id, unit=unit)
        session.edit(label, with_pins(session.settings, [Pin(hole_id, top, base, unit)]))

    def offer(where: QMenu, unit: str, note: str = "") -> None:
        where.addAction(swatch(colours.get(unit)), unit.replace("&", "&&") + note, partial(pin, unit))

    slices = session.hole_table("unit_probabilities")
    metres = np.maximum(np.minimum(slices.depth_to, base) - np.maximum(slices.depth_from, top), 0)
    shares = (metres * slices.probability / (base - top)).groupby(slices.unit.astype(object)).sum()
    likely = shares[shares >= 0.005].nlargest(LIKELY)
    for unit, share in likely.items():
        offer(menu, unit, f"\t{share:.0%}")
    if others := [unit for unit in colours if unit not in likely]:
        submenu = menu.addMenu(tr("Another unit"))
        submenu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        for unit in others:
            offer(submenu, unit)
    menu.addSeparator()
    freed = without_pins(session.settings, hole_id, top, base)
    if freed != session.settings:
        menu.addAction(tr("Unpin"), partial(session.edit, tr("Unpin {hole}").format(hole=hole_id), freed))
    menu.addAction(tr("Why this unit?"), explain)
    return menu
