"""One colour for each unit."""

import colorsys
from collections.abc import Mapping, Sequence

from ..solver.units import COVER, UNKNOWN

_STAND_INS = {COVER: "#d9cfb4", UNKNOWN: "#b0b0b0"}
_GOLDEN = 0.381966  # hues this far apart stay distinct for as long as possible


def unit_colours(names: Sequence[str], given: Mapping[str, str]) -> list[str]:
    """Return the given colour of each unit, or else one that differs from those of its neighbours in the list."""
    return [given.get(name) or _STAND_INS.get(name) or _colour(number) for number, name in enumerate(names)]


def _colour(number: int) -> str:
    channels = colorsys.hls_to_rgb((0.58 + number * _GOLDEN) % 1, (0.55, 0.7, 0.45)[number % 3], 0.55)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
