"""The user's tables as they were given, whether they came from files, frames or QGIS layers."""

from dataclasses import dataclass

import pandas as pd
from pyproj import CRS

from ..problems import Problem


@dataclass(frozen=True, eq=False)
class Source:
    """One unchecked table. Sources compare by identity, which is how the workflow tells that one changed.

    The frame's index holds the numbers by which the user finds a row: a file's line numbers, or a layer's
    feature ids. Shapely geometries, if any, are in a column called "geometry".
    """

    name: str
    frame: pd.DataFrame
    crs: CRS | None = None
    notes: tuple[Problem, ...] = ()  # what came up while the logs' files were gathered


@dataclass(frozen=True)
class Sources:
    """All the tables of one job."""

    lithology: Source
    collars: Source | None = None
    survey: Source | None = None
    logged: Source | None = None
    geology: Source | None = None
    faults: Source | None = None
    units: tuple[Source, ...] = ()
    relations: tuple[Source, ...] = ()
    distances: Source | None = None  # litho2strat's distances from holes to units, in place of a map
    shown: Source | None = None  # logged units that are drawn beside the results, and are never evidence
