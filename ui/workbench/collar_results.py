"""Keeping the results on the user's collar layer."""

from weakref import WeakSet, ref

from qgis.core import QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QCoreApplication, QObject, Qt
from qgis.PyQt.QtWidgets import QCheckBox, QProgressDialog

from ...core.language import tr
from ...core.problems import InputError
from .attributes import can_write, disown_deleted_fields, join_results, write_attributes
from .holes_layer import HolesLayer
from .messages import Messages
from .outcome import Outcome
from .session import Session

UNSEEN = 3_000  # collars that are written too quickly to need a progress dialog


class CollarResults(QObject):
    """Only Run edits the user's layer; tuning never does. A join is no edit, so it follows every result."""

    def __init__(self, session: Session, holes: HolesLayer, wanted: QCheckBox, messages: Messages) -> None:
        super().__init__()
        self._session, self._holes, self._wanted, self._messages = session, holes, wanted, messages
        self._written: dict[str, ref[Outcome]] = {}  # by layer id; weak, since an outcome may hold gigabytes
        self._watched: WeakSet[QgsVectorLayer] = WeakSet()
        session.run_ended.connect(self._write)
        session.job_changed.connect(self._watch)
        holes.filled.connect(self._join)

    @property
    def are_old(self) -> bool:
        """Whether the collars have the attributes of an earlier result."""
        outcome = self._session.outcome
        layer = outcome.job.layer("collars") if outcome and outcome.job else None
        if layer is None or not self._wanted.isChecked():
            return False
        return layer.id() in self._written and self._written[layer.id()]() is not outcome

    def _watch(self) -> None:
        layer = self._session.job.layer("collars")
        if layer and layer not in self._watched:
            self._watched.add(layer)
            layer.updatedFields.connect(self._disown)

    def _disown(self) -> None:
        disown_deleted_fields(self.sender())

    def _write(self) -> None:
        session, layer = self._session, self._session.job.layer("collars")
        outcome = session.outcome
        if session.error or outcome is None or layer is None or not self._wanted.isChecked():
            return
        if not can_write(layer):
            if not self._holes.filling:
                self._join()
            return
        dialog = QProgressDialog(tr("Writing the collars' attributes"), tr("Cancel"), 0, 1000, self._wanted.window())
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)  # the layer must be left alone meanwhile
        dialog.reset()  # it would otherwise show itself after a while
        dialog.setVisible(len(outcome.least_sure) > UNSEEN)

        def carry_on(done: float) -> bool:
            if dialog.isVisible():
                dialog.setValue(int(1000 * done))
                QCoreApplication.processEvents()
            return not dialog.wasCanceled()

        try:
            with session.inputs.overlooking(layer):
                if write_attributes(layer, outcome.result, carry_on):
                    self._written[layer.id()] = ref(outcome)
        except InputError as error:
            self._messages.error(str(error))
        finally:
            dialog.reset()
            sip.delete(dialog)
        session.state_changed.emit()

    def _join(self) -> None:
        session, holes = self._session, self._holes.layer
        layer = session.job.layer("collars")
        if not (session.up_to_date and session.outcome.id_field and layer and holes) or can_write(layer):
            return
        with session.inputs.overlooking(layer):
            layer.removeJoin(holes.id())
            if self._wanted.isChecked():
                join_results(layer, session.outcome.id_field, holes)
