"""The Python interface: frames or paths in, tables out. Its names are also those of the `lithostrat` package."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from ..core.inputs.files import read_sources
from ..core.inputs.sources import Sources
from ..core.language import tr
from ..core.problems import InputError
from ..core.results import result as core
from ..core.results.geometry import geoframe
from ..core.results.geopackage import read_geopackage, write_geopackage
from ..core.results.validation import Validation
from ..core.settings import Settings
from ..core.workflow import Workflow

__all__ = ["InputError", "Result", "Settings", "demo", "open_result", "run", "validate"]

Table = str | Path | pd.DataFrame
_INPUTS = ("collars", "lithology", "survey", "logged", "geology", "faults", "units", "relations")


@dataclass(frozen=True)
class Result:
    """The GeoPackage's tables, by name: `result["intervals"]` or `result.intervals`.

    Those with geometry are GeoDataFrames.
    """

    plain: core.Result

    def __getitem__(self, name: str) -> pd.DataFrame:
        table = geoframe(self.plain, name)
        return table.astype(dict.fromkeys(table.select_dtypes("category"), object))

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name not in core.COLUMNS:
            raise AttributeError(name)
        return self[name]

    def __repr__(self) -> str:
        return f"<lithostrat.Result of {len(self.plain.hole_ids)} holes: {', '.join(core.COLUMNS)}>"

    def save(self, path: str | Path) -> None:
        """Write the GeoPackage."""
        write_geopackage(self.plain, Path(path))


def run(settings: Settings | None = None, **arguments: Any) -> Result:
    """Interpret drillholes.

    The keywords `collars`, `lithology`, `survey`, `logged`, `geology` and `faults` each take a path or a frame, and
    `units` and `relations` one or a list. Any other keyword is a setting.
    """
    return Result(Workflow().run(*_job(settings, arguments)))


def validate(settings: Settings | None = None, folds: int = 5, **arguments: Any) -> Validation:
    """Leave the `logged` holes out in folds, and score what is made of them. The arguments are those of `run`."""
    return Workflow().validate(*_job(settings, arguments), folds)


def open_result(path: str | Path) -> Result:
    """Read a GeoPackage that Lithostrat wrote."""
    return Result(read_geopackage(Path(path)))


def demo(holes: int = 60, seed: int = 1) -> tuple[dict[str, pd.DataFrame], pd.DataFrame]:
    """Return a synthetic survey: keywords for `run`, and the true units."""
    from ..core.demo.survey import make_survey

    survey = make_survey(holes, seed)
    return {name: getattr(survey, name) for name in _INPUTS if hasattr(survey, name)}, survey.truth


def _job(settings: Settings | None, arguments: dict[str, Any]) -> tuple[Sources, Settings]:
    given: dict[str, Table | Sequence[Table] | None] = {name: arguments.pop(name, None) for name in _INPUTS}
    if given["lithology"] is None:
        raise InputError(tr("A run needs logs: give the lithology table."))
    inputs = {name: list(t) if isinstance(t, list | tuple) else [t] for name, t in given.items() if t is not None}
    return read_sources(inputs), (settings or Settings()).changed(arguments)
