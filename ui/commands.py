"""What each command of the command line does. Progress and summaries go to standard error."""

import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ..core.inputs.files import read_sources, read_tables
from ..core.inputs.parfile import read_parfile
from ..core.inputs.settings_file import read_settings, write_settings
from ..core.inputs.sources import Sources
from ..core.language import tr
from ..core.problems import InputError
from ..core.progress import Progress
from ..core.results.geopackage import read_geopackage, write_geopackage
from ..core.results.overwrite import check_destination
from ..core.results.result import SOLVED, Result
from ..core.results.validation import accuracy
from ..core.settings import Settings
from ..core.workflow import Workflow

DEMO_FIGURES = 4
SHOWN_PROBLEMS = 5


def run(options: Namespace) -> None:
    """Interpret the holes and write the GeoPackage."""
    check_destination(options.output)
    workflow = Workflow()
    _interpret(workflow, *_job(options), options.output)
    if options.gml:
        workflow.write_graph(options.gml)


def demo(options: Namespace) -> None:
    """Write the synthetic survey, interpret it from those files, and draw a few holes."""
    from ..core.demo.survey import make_survey
    from ..core.figures.files import save_hole_figures

    output = options.output / "lithostrat.gpkg"
    check_destination(output)
    progress = _progress().part(0, 1, tr("Making the synthetic survey"))
    paths = make_survey(options.holes, options.seed, progress).write(options.output)
    truth = paths.pop("truth")
    inputs = {name: [path] for name, path in paths.items()}
    write_settings(options.output / "settings.toml", inputs, Settings())
    result = _interpret(Workflow(), read_sources(inputs | {"shown": [truth]}), Settings(), output)
    figures = options.output / "figures"
    save_hole_figures(result, list(result.hole_ids[:DEMO_FIGURES]), figures, Progress())
    _say(tr("The survey is synthetic. Figures are in {folder}").format(folder=figures))


def validate(options: Namespace) -> None:
    """Print the scores of cross-validation, and write its tables and plots."""
    from ..core.figures.validation_files import describe_validation, save_validation

    validation = Workflow().validate(*_job(options), options.folds, _progress())
    print(describe_validation(validation))
    if options.output:
        save_validation(validation, options.output)
        _say(tr("Tables and plots are in {folder}").format(folder=options.output))


def plot(options: Namespace) -> None:
    """Draw holes of an earlier export."""
    from ..core.figures.files import save_hole_figures
    from ..core.figures.report import write_report

    result = read_geopackage(options.result)
    holes = options.holes or list(result.hole_ids)
    progress = _progress().part(0, 1, tr("Drawing"))
    if options.report:
        write_report(options.output / "report.pdf", result, holes, progress=progress)
    else:
        save_hole_figures(result, holes, options.output, progress)
    _say(tr("Figures are in {folder}").format(folder=options.output))


def export(options: Namespace) -> None:
    """Write an earlier export again for a modelling program."""
    from ..core.results.modelling import write_modelling

    for path in write_modelling(
        read_geopackage(options.result), options.output, options.program, options.min_probability
    ):
        _say(tr("Wrote {path}").format(path=path))


def _job(options: Namespace) -> tuple[Sources, Settings]:
    """Return the inputs and settings of a settings file or Parfile, under those that the options give."""
    changes = {}
    for assignment in options.set:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(tr("--set needs NAME=VALUE, not {text!r}.").format(text=assignment))
        changes[name.strip()] = value
    changes |= {name: value for name in ("crs", "method") if (value := getattr(options, name)) is not None}
    given = {
        name.removeprefix("input_"): paths
        for name, paths in vars(options).items()
        if name.startswith("input_") and paths
    }
    if options.parfile:
        sources, settings = read_parfile(options.parfile, _progress().part(0, 1, tr("Reading the Parfile")))
        return replace(sources, **read_tables(given)), settings.changed(changes)
    inputs, settings = read_settings(options.settings) if options.settings else ({}, Settings())
    settings = settings.changed(changes)
    return read_sources(inputs | given), settings


def _interpret(workflow: Workflow, sources: Sources, settings: Settings, output: Path) -> Result:
    progress = _progress()
    result = workflow.run(sources, settings, progress.part(0, 0.85))
    write_geopackage(result, output, progress.part(0.85, 1, tr("Writing the GeoPackage")))
    holes, problems = result["holes"], result["problems"]
    serious = problems[problems.severity != "note"].sort_values("severity", kind="stable")
    for problem in serious.drop_duplicates(["severity", "source"]).head(SHOWN_PROBLEMS).itertuples():
        _say(f"{problem.source}: {problem.message}")
    summary = tr("Solved {solved} of {holes} holes by the {method} method. The problems table has {problems} rows.")
    _say(
        summary.format(
            solved=(holes.status == SOLVED).sum(), holes=len(holes), method=settings.method, problems=len(problems)
        )
    )
    if (share := accuracy(result)) is not None:
        _say(tr("{share:.1%} of metres agree with the units that were withheld.").format(share=share))
    _say(tr("Wrote {path}").format(path=output))
    return result


def _progress() -> Progress:
    """Return a progress that prints each new stage, and on a terminal the percentage too."""
    last = [""]

    def show(done: float, stage: str) -> None:
        line = f"{done:4.0%} {stage}" if sys.stderr.isatty() else stage
        if stage and line != last[0]:
            last[0] = line
            print(f"{line:60}\r" if sys.stderr.isatty() else line + "\n", end="", file=sys.stderr, flush=True)

    return Progress(show)


def _say(text: str) -> None:
    print(f"{text:60}" if sys.stderr.isatty() else text, file=sys.stderr)
