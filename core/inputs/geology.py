"""All that is known of the area's geology before any hole is read: its map, units and relations."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import geopandas as gpd
import numpy as np
import pandas as pd
from pyproj import CRS

from ..language import tr
from ..problems import InputError, Problems
from ..progress import SILENT, Progress
from ..settings import Settings
from .kinship import Kinship, buried_units
from .limits import MAX_UNITS, check_limit
from .names import UnitNames
from .polygons import map_crs, read_faults, read_polygons
from .relations import RelationTable, read_relation_table
from .sources import Sources
from .spellings import report_spellings, report_unmatched, tie_parts, tie_superseded
from .succession import contacts, relate_units, report_unused
from .units import UnitTable, describe_units, read_texts, read_unit_table

LARGEST_LOCAL = 500  # a table with more names, most of them unknown to the other inputs, is a national one


@dataclass(frozen=True, eq=False)
class Geology:
    """The map, and the units and relations that bear on the job, under one name for each unit."""

    polygons: gpd.GeoDataFrame  # unit, geometry, row: one for each part
    faults: gpd.GeoDataFrame
    crs: CRS | None
    units: pd.DataFrame
    relations: pd.DataFrame
    related: frozenset[str]  # the units that a table or graph of relations names, even without a contact
    names: UnitNames

    def canonical(self, names: Iterable[str]) -> list[str]:
        """Return the units that these names mean. A name that matches nothing stays as it is."""
        return [self.names(name) for name in names]


def read_geology(
    sources: Sources,
    settings: Settings,
    problems: Problems,
    progress: Progress = SILENT,
    other_names: Iterable[str] = (),
) -> Geology:
    """Read the map, faults, unit tables and relations. `other_names` are the logged, pinned and shown units."""
    maps = [read_unit_table("geology", sources.geology, settings, problems)] if sources.geology else []
    tables = [read_unit_table("units", source, settings, problems) for source in sources.units]
    written = [read_relation_table(source, settings) for source in sources.relations]
    logged = set(other_names)
    progress(0.1)
    names = _match_names(maps, tables, written, logged, settings, problems)
    relations = [_renamed(table, names) for table in written]
    progress(0.2)

    seen = {names(name) for name in logged.union(*map(_names_in, maps))} - {""}
    listed = [set(map(names, _names_in(table))) - {""} for table in [*tables, *relations]]
    national = _are_national(listed, seen)
    local_tables = [table for table, far in zip(tables, national, strict=False) if not far]
    trusted = local_tables + maps + [table for table, far in zip(tables, national, strict=False) if far]
    kinship = Kinship((names(parent), names(child)) for table in trusted for parent, child in _parents(table))
    national_relations = national[len(tables) :]

    known = seen.union(*(map(names, _names_in(table)) for table in local_tables)) - {""}
    related = set[str]().union(*(own for own, far in zip(listed, national, strict=True) if not far))
    known |= {name for name in related - known if not kinship.members(name) & (known | related)}
    far_contacts = [row[:2] for t, far in zip(relations, national_relations, strict=True) if far for row in contacts(t)]
    buried = buried_units(known, far_contacts, kinship)
    check_limit(len(known | buried), MAX_UNITS, tr("The job"), tr("units"))

    units = describe_units(known | buried, trusted, names, problems, progress.part(0.3, 0.5))
    order = pd.Index(dict.fromkeys([*(names(n) for t in local_tables for n in _names_in(t)), *units.unit]))
    units["order"] = order.get_indexer(units.unit)
    for as_written, table, far in zip(written, relations, national_relations, strict=True):
        report_unused(as_written, table, known | buried if far else None, problems)
    sourced = [(t.source, own, far) for t, own, far in zip([*tables, *relations], listed, national, strict=True)]
    _report_matches(maps, {names(name) for name in logged} - {""}, sourced, names, kinship, buried, problems)

    polygons, faults, crs = _read_map(sources, maps, names, settings, problems, progress.part(0.5, 1))
    stated = relate_units(units, relations, national_relations, kinship)
    in_graphs = frozenset(units.unit) & set[str]().union(*listed[len(tables) :])
    return Geology(polygons, faults, crs, units, stated, in_graphs, names)


def _names_in(table: UnitTable | RelationTable) -> list[str]:
    columns = ["unit"] if isinstance(table, UnitTable) else ["upper_unit", "lower_unit"]
    return [name for name in pd.unique(table.rows[columns].to_numpy().ravel()) if name]


def _parents(table: UnitTable) -> Iterable[tuple[str, str]]:
    for field in "parent", "group":
        yield from table.rows.loc[table.rows.unit != "", [field, "unit"]].drop_duplicates().to_numpy().tolist()


def _match_names(
    maps: list[UnitTable],
    tables: list[UnitTable],
    relations: list[RelationTable],
    logged: set[str],
    settings: Settings,
    problems: Problems,
) -> UnitNames:
    """Return the one name of each unit, spelled as on the map, else in a unit table, the logs or the relations."""
    names = UnitNames(settings.unit_aliases)
    small = [table for table in tables if len(_names_in(table)) <= LARGEST_LOCAL]
    own = {name for table in maps + small for name in _names_in(table)}
    for table in maps:
        check_limit(table.rows.unit.nunique(), 2 * MAX_UNITS, table.source, tr("different unit names"))
        tie_parts(
            names, table, own | logged, [n for other in [*tables, *relations] for n in _names_in(other)], problems
        )
    for table in tables:
        tie_superseded(names, table, own, problems)
    for table in maps + tables:
        names.add(_names_in(table))
    names.add(logged, defining=False)
    for graph in relations:
        names.add(_names_in(graph))
    for table in maps + tables:
        names.add({*table.rows.parent.unique(), *table.rows.group.unique()}, defining=False)
    for table in maps + small:
        report_spellings(names, table.source, _names_in(table), problems)
    report_spellings(names, tr("Logged units"), logged, problems)
    return names


def _renamed(table: RelationTable, names: UnitNames) -> RelationTable:
    spellings = {name: names(name) for name in ["", *_names_in(table)]}
    sides = {side: table.rows[side].map(spellings) for side in ("upper_unit", "lower_unit")}
    return RelationTable(table.source, table.rows.assign(**sides))


def _are_national(listed: Sequence[set[str]], seen: set[str]) -> list[bool]:
    local = seen.union(*(names for names in listed if len(names) <= LARGEST_LOCAL))
    return [bool(local) and len(names) > max(LARGEST_LOCAL, 2 * len(names & local)) for names in listed]


def _report_matches(
    maps: list[UnitTable],
    logged: set[str],
    tables: list[tuple[str, set[str], bool]],
    names: UnitNames,
    kinship: Kinship,
    buried: set[str],
    problems: Problems,
) -> None:
    local = {table.source: set(map(names, _names_in(table))) for table in maps}
    local |= {source: units for source, units, national in tables if not national}
    groups = {group for units in [logged, *local.values()] for unit in units for group in kinship.groups(unit)}
    national_names = [units for _, units, national in tables if national]
    report_unmatched(local | {tr("Logged units"): logged}, national_names, groups, problems)
    for source in [source for source, _, national in tables if national]:
        problems.add("note", source, tr("This table covers far more than the area. Only what bears on it was used."))
    if buried:
        message = tr("Units without outcrop that may lie below: {units}.").format(units="; ".join(sorted(buried)))
        problems.add("note", tr("Relations"), message)


def _read_map(
    sources: Sources,
    maps: list[UnitTable],
    names: UnitNames,
    settings: Settings,
    problems: Problems,
    progress: Progress,
) -> tuple[gpd.GeoDataFrame, gpd.GeoDataFrame, CRS | None]:
    """Return the polygons, the faults and their CRS."""
    faults = gpd.GeoDataFrame(geometry=[])
    if not sources.geology:
        if sources.faults:
            problems.add("warning", sources.faults.name, tr("Faults are used only with a geological map."))
        return faults.assign(unit=np.array([], object), row=np.array([], int)), faults, None
    crs, written = map_crs(sources.geology, settings), maps[0].rows.unit
    units = written.map({name: names(name) for name in written.unique()})
    polygons = read_polygons(sources.geology, units, crs, problems, progress)
    if sources.faults:
        kinds = read_texts("faults", sources.faults, settings, ["kind"]).kind
        faults = read_faults(sources.faults, kinds, map_crs(sources.faults, settings), crs, problems)
    return polygons, faults, crs
