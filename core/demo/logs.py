"""The logs of the holes, as several loggers with their own habits and mistakes would write them."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from .legend import COVER, UNITS

ROWS_PER_METRE = 0.26
MISTAKEN = 0.04  # of rows: mostly a rock that looks alike, otherwise any rock
LOST = 0.012
FAULTS_NOTICED = 0.7


class Rock(NamedTuple):
    """How loggers write a rock, and what they take it for."""

    code: str
    other_name: str
    mistaken_for: str
    grains: tuple[str, str, str] = ("", "", "")


_SANDY = ("fine-grained", "medium-grained", "coarse-grained")
_FINE, _COARSE = ("", "", "fine-grained"), ("", "medium-grained", "coarse-grained")
ROCKS = {
    "basalt": Rock("BAS", "mafic volcanic", "dolerite", _FINE),
    "breccia": Rock("BX", "volcanic breccia", "conglomerate"),
    "chert": Rock("CHT", "chert", "quartzite"),
    "clay": Rock("CLY", "sandy clay", "mudstone"),
    "conglomerate": Rock("CGL", "pebble conglomerate", "breccia"),
    "dolerite": Rock("DLT", "diabase", "basalt", _FINE),
    "dolomite": Rock("DOL", "dolostone", "limestone", _FINE),
    "granite": Rock("GRT", "biotite granite", "granodiorite", _COARSE),
    "granodiorite": Rock("GRD", "granitoid", "granite", _COARSE),
    "gravel": Rock("GVL", "sandy gravel", "conglomerate"),
    "limestone": Rock("LST", "calcarenite", "dolomite", _FINE),
    "marl": Rock("MRL", "marlstone", "mudstone"),
    "mudstone": Rock("MDST", "claystone", "shale"),
    "pegmatite": Rock("PEG", "pegmatite", "granite"),
    "quartzite": Rock("QTZT", "quartzite", "sandstone", _SANDY),
    "sand": Rock("SND", "silty sand", "sandstone", _SANDY),
    "sandstone": Rock("SST", "arenite", "siltstone", _SANDY),
    "shale": Rock("SH", "shale", "mudstone"),
    "silt": Rock("SILT", "clayey silt", "clay"),
    "siltstone": Rock("SLST", "sandy siltstone", "shale"),
    "tuff": Rock("TUF", "ash tuff", "siltstone", _FINE),
    # Not rocks of any unit, and last for that reason.
    "fault gouge": Rock("FLT", "fault zone", ""),
    "core loss": Rock("NR", "no recovery", ""),
}
_NAMES = list(ROCKS)
_FAULT, _LOSS = len(ROCKS) - 2, len(ROCKS) - 1
_REMARKS = ("", "weathered", "broken core", "quartz veins", "trace pyrite", "jointed", "iron-stained")
_BEDDED = ("sandstone", "siltstone", "shale", "mudstone", "marl", "limestone", "dolomite", "chert", "tuff")
_ONLY_IN = {  # textures that not every rock can have
    "amygdaloidal": ("basalt",),
    "stromatolitic": ("dolomite", "limestone", "chert"),
    **dict.fromkeys(("cross-bedded", "feldspathic", "friable"), ("sandstone", "quartzite", "conglomerate")),
    **dict.fromkeys(("porphyritic", "equigranular"), ("granite", "granodiorite", "dolerite", "basalt")),
    **dict.fromkeys(("laminated", "thinly bedded", "carbonaceous", "fossiliferous", "calcareous"), _BEDDED),
}
_SHORT = {
    **{"dark": "dk", "pale": "pl", "grey": "gy", "green": "grn", "brown": "brn", "black": "blk", "white": "wh"},
    **{"fine-grained": "fg", "medium-grained": "mg", "coarse-grained": "cg", "laminated": "lam", "massive": "mass"},
    **{"weathered": "wthd", "quartz": "qtz", "trace": "tr", "pyrite": "py", "minor": "mnr"},
}
FORMAL, WORDY, CODED, TERSE = range(4)  # the loggers' styles


def log_holes(cut: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Return the rows of the logs through the intervals that `drilling.drill` found."""
    beds = _beds(cut, rng)
    count = len(beds)
    rock = _true_rocks(beds, rng)
    alike = np.array([_NAMES.index(entry.mistaken_for or name) for name, entry in ROCKS.items()])
    mistake = np.where(rng.random(count) < 0.75, alike[rock], rng.integers(0, _FAULT, count))
    rock = np.where(rng.random(count) < MISTAKEN, mistake, rock)
    rock[rng.random(count) < LOST] = _LOSS
    rock[beds.at_fault & (rng.random(count) < FAULTS_NOTICED)] = _FAULT

    style = rng.choice(4, cut.hole.max() + 1, p=[0.35, 0.3, 0.2, 0.15])[beds.hole]
    spellings = [[name.capitalize(), entry.other_name, entry.code, name] for name, entry in ROCKS.items()]
    spelling = np.where((style == WORDY) & (rng.random(count) < 0.6), TERSE, style)
    lithology = _categorical([text for row in spellings for text in row], rock * 4 + spelling)
    description = _descriptions(beds, rock, style, rng)
    return beds[["hole", "depth_from", "depth_to"]].assign(lithology=lithology, description=description)


def _beds(cut: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Divide intervals into beds of uneven thickness. Some holes are logged in more detail than others."""
    top, thickness = cut.depth_from.to_numpy(), (cut.depth_to - cut.depth_from).to_numpy()
    detail = rng.lognormal(-0.05, 0.3, cut.hole.max() + 1)[cut.hole]
    counts = np.maximum(1, (thickness * ROWS_PER_METRE * detail).round().astype(int))
    interval, starts = np.arange(len(cut)).repeat(counts), counts.cumsum() - counts
    first = np.arange(len(interval)) == starts[interval]
    at_fault = first & cut.faulted.to_numpy()[interval]
    weight = rng.lognormal(0, 0.75, len(interval)) * np.where(at_fault, 0.3, 1)
    share = pd.Series(weight).groupby(interval).cumsum().to_numpy() / np.add.reduceat(weight, starts)[interval]
    base = (top[interval] + thickness[interval] * share).round(1)
    beds = cut[["hole", "unit", "facies"]].iloc[interval].reset_index(drop=True)
    beds = beds.assign(depth_from=np.where(first, top[interval], np.roll(base, 1)), depth_to=base, at_fault=at_fault)
    on_older_unit = ((cut.hole == cut.hole.shift(-1)) & ~cut.faulted.shift(-1, fill_value=False)).to_numpy()
    height = (top + thickness)[interval] - base
    basal_thickness = rng.uniform(-0.02, 0.12, len(cut)) * thickness
    beds["basal"] = (height < basal_thickness[interval]) & on_older_unit[interval]
    return beds[beds.depth_to > beds.depth_from].reset_index(drop=True)


def _true_rocks(beds: pd.DataFrame, rng: np.random.Generator) -> np.ndarray:
    """Draw each bed's rock from its unit's mix, which changes across the district. Rocks come in runs."""
    rock = np.zeros(len(beds), int)
    for number, unit in enumerate(UNITS):
        rows = np.flatnonzero(beds.unit == number)
        trend = 0.3 * np.cos(number + 2.0 * np.arange(len(unit.rocks)))
        shares = np.cumsum(np.exp(np.outer(beds.facies.to_numpy()[rows], trend)) * list(unit.rocks.values()), axis=1)
        drawn = (rng.random((len(rows), 1)) * shares[:, -1:] > shares).sum(axis=1)
        rock[rows] = np.array([_NAMES.index(name) for name in unit.rocks])[drawn]
        if unit.basal_rock:
            rock[rows[beds.basal.to_numpy()[rows]]] = _NAMES.index(unit.basal_rock)
    fresh = (rng.random(len(beds)) > 0.3) | beds.basal | (beds.unit.diff() != 0) | (beds.hole.diff() != 0)
    return rock[np.maximum.accumulate(np.where(fresh, np.arange(len(beds)), 0))]


def _descriptions(beds: pd.DataFrame, rock: np.ndarray, style: np.ndarray, rng: np.random.Generator) -> pd.Categorical:
    """Describe each bed. Its colour and texture are often left out, and are not always typical of its unit."""
    count, unit = len(beds), beds.unit.to_numpy()

    def trait(options: list[tuple[str, ...]], noted: float) -> pd.Categorical:
        like = np.where(rng.random(count) < 0.2, rng.integers(0, COVER, count), unit)
        choice = like * 3 + rng.choice(3, count, p=[0.45, 0.33, 0.22]) + 1
        return _categorical(["", *(word for row in options for word in row)], choice * (rng.random(count) < noted))

    shade, texture = trait([u.shades for u in UNITS], 0.8), trait([u.textures for u in UNITS], 0.35)
    suits = np.array([[name in _ONLY_IN.get(word, ROCKS) for name in ROCKS] for word in texture.categories])
    texture[~suits[texture.codes, rock]] = ""
    grain = _categorical([size for entry in ROCKS.values() for size in entry.grains], rock * 3 + rng.choice(3, count))
    remark = rng.integers(2, len(_REMARKS), count) * (rng.random(count) < 0.12)
    remark[beds.depth_from < rng.exponential(14, count)] = 1
    remark[unit == COVER] = 0
    below = np.roll(rock, -1)
    mixed = (rng.random(count) < 0.08) & (below != rock) & (below < _FAULT) & (beds.hole.diff(-1) == 0)
    remarks = [*_REMARKS, *(f"minor {name}" for name in _NAMES)]
    phrases = [shade, grain, texture, _categorical(remarks, np.where(mixed, len(_REMARKS) + below, remark))]

    described = (rock < _FAULT) & ((style != TERSE) | (rng.random(count) < 0.15))
    parts = [style, *(phrase.codes * described for phrase in phrases)]
    shape = (4, *(len(phrase.categories) for phrase in phrases))
    codes, distinct = pd.factorize(np.ravel_multi_index(parts, shape))
    styles, *choices = np.unravel_index(distinct, shape)
    words = [phrase.categories[choice].tolist() for phrase, choice in zip(phrases, choices, strict=True)]
    return _categorical([_write(how, *said) for how, *said in zip(styles, *words, strict=True)], codes)


def _write(style: int, *phrases: str) -> str:
    said = [phrase for phrase in phrases if phrase]
    if style == CODED:
        return " ".join(_SHORT.get(word, word) for phrase in said for word in phrase.split())
    return ", ".join(said).capitalize() if style == FORMAL else ", ".join(said)


def _categorical(texts: list[str], choice: np.ndarray) -> pd.Categorical:
    """Return `texts[choice]` with sorted categories, so that a blank is code 0. Texts may repeat."""
    return pd.Categorical(texts).take(choice)
