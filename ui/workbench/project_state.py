"""Keeping the job in the QGIS project."""

import json

from qgis.core import QgsProject

from ...core.inputs.settings_file import from_dict, to_dict
from ...core.language import tr
from ...core.problems import InputError
from . import PROJECT_ENTRY
from .job import ROLES, Choice, Job


def save_job(job: Job, live: bool) -> None:
    """Write the job into the project. A `live` job is run again when the project is opened."""
    project = QgsProject.instance()
    inputs = {
        role: [choice._replace(path=project.writePath(choice.path))._asdict() for choice in choices]
        for role, choices in job.choices.items()
    }
    project.writeEntry(*PROJECT_ENTRY, json.dumps({"settings": to_dict(job.settings), "inputs": inputs, "live": live}))


def load_job() -> tuple[Job, bool]:
    """Return the project's job, or an empty one, and whether it is live."""
    project = QgsProject.instance()
    text, found = project.readEntry(*PROJECT_ENTRY)
    if not found:
        return Job(), False
    try:
        saved = json.loads(text)
        settings = from_dict(saved["settings"])  # this checks the format version
        choices = {role: tuple(map(_choice, saved["inputs"][role])) for role in ROLES if role in saved["inputs"]}
        return Job(choices, settings), bool(saved["live"])
    except (ValueError, KeyError, TypeError) as error:
        message = tr("The Lithostrat settings in this project cannot be read, and a run would replace them. {cause}")
        raise InputError(message.format(cause=error)) from error


def _choice(saved: dict) -> Choice:
    return Choice(str(saved["layer_id"]), QgsProject.instance().readPath(saved["path"]), bool(saved["selected_only"]))
