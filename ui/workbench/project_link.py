"""Following the QGIS project: its job, and its layers as they come and go."""

from qgis.core import QgsProject
from qgis.PyQt.QtCore import QObject, QTimer

from ...core.problems import InputError
from .guessing import guess_choices
from .job import Job
from .messages import Messages
from .project_state import load_job
from .session import Session


class ProjectLink(QObject):
    """Gives the session the project's job, and picks layers for it until it has been run."""

    def __init__(self, session: Session, messages: Messages) -> None:
        super().__init__()
        self._session, self._messages = session, messages
        self._guess_soon = QTimer(self, singleShot=True, timeout=self._guess)
        project = QgsProject.instance()
        project.aboutToBeCleared.connect(self._clear)
        project.readProject.connect(self._load)
        project.writeProject.connect(self._save)
        project.layersAdded.connect(self._look_again)
        project.layersRemoved.connect(self._drop)
        self._load()

    def _clear(self) -> None:
        self._session.reset(Job())

    def _load(self) -> None:
        try:
            self._session.reset(*load_job())
        except InputError as error:
            self._messages.error(str(error))
        self._guess()

    def _save(self) -> None:
        """Write the job again, since paths are relative to the project, which may have moved."""
        if self._session.is_saved:
            self._session.save()

    def _guess(self) -> None:
        session = self._session
        if session.outcome is None and not session.running:
            layers = [node.layer() for node in QgsProject.instance().layerTreeRoot().findLayers()]
            layers += [layer for layer in QgsProject.instance().mapLayers().values() if layer not in layers]
            session.suggest(guess_choices(layers, session.decided))

    def _drop(self, layer_ids: list[str]) -> None:
        """Stop a run whose layer has gone, and take the layer out of the job."""
        self._session.lose(layer_ids)
        self._look_again()

    def _look_again(self) -> None:
        self._guess_soon.start()  # once all the layers are in the tree
