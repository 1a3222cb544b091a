"""The user's word lists, code tables and colours, read into settings."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ..language import tr
from ..problems import InputError
from ..settings import Settings
from .cells import to_texts
from .files import read_source, read_text
from .limits import MAX_SETTINGS_BYTES

WORD_LISTS = ("ignore", "cover", "synonyms")
TABLES = ("rock_codes", "unit_aliases", "unit_colours")


def read_lists(files: Mapping[str, Path], settings: Settings) -> Settings:
    """Add the files to the settings of the same names. Where both have an entry, the settings win."""
    for name, path in files.items():
        if name in TABLES:
            settings = replace(settings, **{name: _pairs(path, name) | getattr(settings, name)})
        else:
            lines = _lines(path)
            entries = [split_list(line) for line in lines] if name == "synonyms" else lines
            settings = replace(settings, **{name: tuple(dict.fromkeys([*getattr(settings, name), *entries]))})
    return settings


def split_list(text: str) -> tuple[str, ...]:
    """Return the items between commas."""
    return tuple(item.strip() for item in text.split(",") if item.strip())


def to_colour(text: str, unit: str) -> str:
    """Return a colour's code or name as #rrggbb."""
    if re.fullmatch(r"#?[0-9a-fA-F]{6}", text):
        return "#" + text.lstrip("#").lower()
    from matplotlib.colors import is_color_like, to_hex  # slow to import

    if not is_color_like(text):
        message = tr("The colour of {unit!r} is {text!r}. Write it as #rrggbb, or as a name such as red.")
        raise InputError(message.format(unit=unit, text=text))
    return to_hex(text)


def _lines(path: Path) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in read_text(path, MAX_SETTINGS_BYTES).split("\n"))
    return [line for line in lines if line]


def _pairs(path: Path, name: str) -> dict[str, str]:
    """Return the first two columns of a table with a header."""
    source = read_source(path)
    if source.frame.shape[1] < 2:
        raise InputError(tr("{source} needs two columns, with a header.").format(source=source.name))
    pairs: dict[str, str] = {}
    keys, values = (to_texts(source.frame.iloc[:, column]) for column in (0, 1))
    for row, key, value in zip(source.frame.index, keys, values, strict=True):
        if not (key and value):
            continue
        value = to_colour(value, key) if name == "unit_colours" else value
        if pairs.setdefault(key, value) != value and name != "unit_colours":  # maps colour a unit's codes differently
            message = tr("Row {row} of {source} gives {key!r} a second meaning. Remove one.")
            raise InputError(message.format(row=row, source=source.name, key=key))
    return pairs
