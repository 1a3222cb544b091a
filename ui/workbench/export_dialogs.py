"""The few questions that some exports need answered."""

from qgis.gui import QgsSpinBox
from qgis.PyQt.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from ...core.language import tr
from ...core.results.programs import PROGRAMS
from .controls import tooltip

FEW = 20  # holes in a short report


def ask_for_program(parent: QWidget) -> tuple[str, float] | None:
    """Return a modelling program, and the least probability of what it is given."""
    program, least = QComboBox(), QgsSpinBox()
    for key, name in PROGRAMS.items():
        program.addItem(name, key)
    least.setRange(0, 100)
    least.setSingleStep(5)
    least.setSuffix(" %")
    least.setToolTip(tooltip(tr("Intervals and contacts less probable than this are left out, and listed in a file.")))
    asked = _ask(parent, tr("Export for modelling"), {tr("Program"): program, tr("Least probability"): least})
    return (program.currentData(), least.value() / 100) if asked else None


def ask_for_holes(parent: QWidget, current: str, selected: tuple[str, ...], least_sure: list[str]) -> list[str] | None:
    """Return the holes that get a page of the report."""
    options = {}
    if selected:
        options[tr("The {count:,} selected on the map").format(count=len(selected))] = list(selected)
    if len(least_sure) > FEW:
        options[tr("The {count} least sure").format(count=FEW)] = least_sure[:FEW]
    options[tr("All {count:,}").format(count=len(least_sure))] = sorted(least_sure)
    options[tr("Only {hole}").format(hole=current)] = [current]
    options[tr("None: the summary alone")] = []
    holes = QComboBox()
    holes.addItems(options)
    return options[holes.currentText()] if _ask(parent, tr("PDF report"), {tr("Holes with a page"): holes}) else None


def _ask(parent: QWidget, title: str, rows: dict[str, QWidget]) -> bool:
    dialog = QDialog(parent, windowTitle=title)
    form = QFormLayout(dialog)
    for label, widget in rows.items():
        form.addRow(label, widget)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    form.addRow(buttons)
    accepted = dialog.exec()
    dialog.deleteLater()
    return bool(accepted)
