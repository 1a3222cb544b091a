"""What the user has chosen: the inputs and the settings."""

from dataclasses import dataclass, field
from typing import NamedTuple

from qgis.core import Qgis, QgsProject, QgsVectorLayer

from ...core.language import tr_later
from ...core.settings import Settings

OUR_LAYER = "lithostrat/results"  # a custom property that marks the layer of results, which is never an input


class Role(NamedTuple):
    """One kind of input. Its label and help go through `tr` when shown."""

    label: str
    help: str
    table: str  # its key among the core's FIELDS
    shapes: tuple[Qgis.GeometryType, ...] = ()  # any, if none are given
    several: bool = False


# The keys are those of the core's Sources.
ROLES = {
    "geology": Role(
        tr_later("Geology"),
        tr_later("The geological map: polygons, each with the name of its unit."),
        "geology",
        (Qgis.GeometryType.Polygon,),
    ),
    "collars": Role(
        tr_later("Collars"),
        tr_later("One row per hole: points, or a table with coordinates."),
        "collars",
        (Qgis.GeometryType.Point, Qgis.GeometryType.Null),
    ),
    "lithology": Role(
        tr_later("Rock logs"), tr_later("One row per interval: hole, depths, and a rock or description."), "lithology"
    ),
    "survey": Role(
        tr_later("Surveys"), tr_later("Azimuth and dip down each hole. A hole with none is vertical."), "survey"
    ),
    "faults": Role(
        tr_later("Faults"),
        tr_later("Lines that tell faulted contacts from depositional ones."),
        "faults",
        (Qgis.GeometryType.Line,),
    ),
    "logged": Role(
        tr_later("Logged units"),
        tr_later("Intervals whose unit is known. They are taken as certain, and teach the other holes."),
        "logged",
    ),
    "shown": Role(
        tr_later("Compare with"),
        tr_later("Logged units to draw beside the results and score them against. They are never evidence."),
        "logged",
    ),
    "units": Role(
        tr_later("Unit tables"),
        tr_later("Rocks, ages and thicknesses of units, such as ASUD's names report."),
        "units",
        several=True,
    ),
    "relations": Role(
        tr_later("Relations"),
        tr_later("Which unit lies over which: a table, such as ASUD's, or a GML graph."),
        "relations",
        several=True,
    ),
}


DOWNHOLE = tuple(name for name, role in ROLES.items() if role.table in ("lithology", "survey", "logged"))


class Choice(NamedTuple):
    """One input: a layer of the project, or else a file that the core reads itself."""

    layer_id: str = ""
    path: str = ""
    selected_only: bool = False

    @property
    def layer(self) -> QgsVectorLayer | None:
        """The layer, if this is one and it is still in the project."""
        layer = QgsProject.instance().mapLayer(self.layer_id)
        return layer if isinstance(layer, QgsVectorLayer) else None


@dataclass(frozen=True)
class Job:
    """All that is saved in the project, and all that Undo restores."""

    choices: dict[str, tuple[Choice, ...]] = field(default_factory=dict)  # a role is absent until it is decided
    settings: Settings = field(default_factory=Settings)

    def layer(self, role: str) -> QgsVectorLayer | None:
        """Return the first layer that is chosen for a role."""
        return self.choices[role][0].layer if self.choices.get(role) else None

    @property
    def has_some_collars(self) -> bool:
        """Whether the collars are a selection or are filtered, which limits the job to those holes."""
        layer = self.layer("collars")
        return layer is not None and bool(self.choices["collars"][0].selected_only or layer.subsetString())

    @property
    def has_corrections(self) -> bool:
        """Whether the user has put work of their own into it."""
        settings = self.settings
        return any((settings.pins, settings.relation_edits, settings.unit_edits, settings.rock_codes, settings.local))
