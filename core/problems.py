"""What went wrong: errors that stop a run, and problems that it reports and works around."""

from collections.abc import Collection, Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from .language import tr

if TYPE_CHECKING:
    import pandas as pd

Severity = Literal["error", "warning", "note"]

LISTED = 20  # repeats of one problem that get a row each


class InputError(ValueError):
    """The input or the settings cannot be used. The message is one line that names the cause."""


class Problem(NamedTuple):
    """Something that was left out (error), repaired or doubted (warning), or decided for the user (note)."""

    severity: Severity
    source: str
    row: int | None
    hole_id: str | None
    message: str

    @property
    def place(self) -> str:
        """The source, with the row and the hole if there are any."""
        row = "" if self.row is None else tr("row {row}").format(row=self.row)
        return ", ".join(filter(None, [self.source, row, self.hole_id]))

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


def worst_first(problems: Iterable[Problem]) -> list[Problem]:
    """Return errors, then warnings, then notes."""
    return sorted(problems, key=lambda problem: get_args(Severity).index(problem.severity))


class Problems(list[Problem]):
    """The problems of a run, with repeats summarised."""

    @classmethod
    def of(cls, table: "pd.DataFrame") -> "Problems":
        """Return the problems in a result's table of them."""
        cells = table.astype({"row": "Int64"}).astype(object)
        return cls(map(Problem._make, cells.where(cells.notna(), None).itertuples(index=False)))

    def add(
        self, severity: Severity, source: str, message: str, row: int | None = None, hole_id: str | None = None
    ) -> None:
        """Record one problem."""
        self.append(Problem(severity, source, row, hole_id, message))

    def add_each(
        self,
        severity: Severity,
        source: str,
        template: str,
        rows: Collection[int] = (),
        hole_ids: Collection[str] = (),
        **fields: Collection[Any],
    ) -> None:
        """Record one problem per item of the parallel collections, whose `fields` fill the template.

        The first `LISTED` get a row each. One more row counts the rest and names their source rows.
        """
        count = max(map(len, [rows, hole_ids, *fields.values()]))
        heads = {name: list(islice(values, LISTED)) for name, values in fields.items()}
        numbers, holes = list(islice(rows, LISTED)), list(islice(hole_ids, LISTED))
        for i in range(min(count, LISTED)):
            message = template.format(**{name: values[i] for name, values in heads.items()})
            self.add(severity, source, message, int(numbers[i]) if numbers else None, holes[i] if holes else None)
        if count > LISTED:
            summary = tr("{count} more like this: {message}").format(count=count - LISTED, message=self[-1].message)
            if numbers:
                summary += " " + tr("Rows {rows}.").format(rows=_ranges(islice(rows, LISTED, None)))
            self.add(severity, source, summary)


def _ranges(rows: Iterable[int], most: int = 30) -> str:
    """Return row numbers in the form "4-6, 9", cut short after `most` ranges."""
    spans: list[list[int]] = []
    for row in sorted(set(rows)):
        if spans and row == spans[-1][1] + 1:
            spans[-1][1] = row
        else:
            spans.append([row, row])
        if len(spans) > most:
            break
    text = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans[:most])
    return text + (", …" if len(spans) > most else "")
