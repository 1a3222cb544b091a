"""The ZIP, the metadata and the translations."""

import runpy
import string
import subprocess
import tomllib
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from lithostrat.core.language import tr
from lithostrat.ui import translation

ROOT = Path(__file__).parents[1]
package = runpy.run_path(str(ROOT / "scripts" / "package.py"))
translations = runpy.run_path(str(ROOT / "scripts" / "translations.py"))


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    translation.install("en")


def test_the_zip_holds_the_plugin_and_nothing_else(tmp_path):
    package["write_zip"](tmp_path / "plugin.zip")
    with zipfile.ZipFile(tmp_path / "plugin.zip") as archive:
        names = {Path(name).relative_to("lithostrat") for name in archive.namelist()}
    needed = ["__init__.py", "plugin.py", "metadata.txt", "LICENSE", "i18n/lithostrat_fr.qm", "core/workflow.py"]
    assert names >= {*map(Path, needed), Path(package["metadata"]()["icon"])}
    assert not [name for name in names if {"tests", "scripts", "__pycache__", ".env"} & set(name.parts)]


def test_the_wheel_and_the_zip_have_one_version_and_the_same_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert project["project"]["version"] == package["metadata"]()["version"]
    folders = {file.parent.relative_to(ROOT) for part in ("core", "ui") for file in (ROOT / part).rglob("*.py")}
    assert {"lithostrat", *(".".join(["lithostrat", *folder.parts]) for folder in folders)} == set(
        project["tool"]["setuptools"]["packages"]
    )


def test_text_goes_from_the_source_to_the_screen(tmp_path, monkeypatch):
    code = 'a = f"<b>{tr(\'Γ “dips” <at> {n}°\')}</b>"\nb = tr("One" if a else "Many",), tr_later("Two\\nlines"), tr(a)'
    (tmp_path / "plugin.py").write_text(code, encoding="utf-8")
    texts, path = translations["source_texts"](tmp_path), tmp_path / "lithostrat_de.ts"
    assert set(texts) == {"Γ “dips” <at> {n}°", "One", "Many", "Two\nlines"}
    assert translations["update"](path, texts) == 4
    blank, filled = '<translation type="unfinished" />', "<translation>Γ fällt mit {n}°</translation>"
    path.write_text(path.read_text(encoding="utf-8").replace(blank, filled, 1), encoding="utf-8")
    assert translations["update"](path, texts) == 3

    subprocess.run(["lrelease", "-silent", path], check=True)
    monkeypatch.setattr(translation, "FOLDER", tmp_path)
    translation.install("de_AT")
    assert (tr("Γ “dips” <at> {n}°"), tr("Many")) == ("Γ fällt mit {n}°", "Many")
    translation.install("ja")
    assert tr("Γ “dips” <at> {n}°") == "Γ “dips” <at> {n}°"


def test_text_that_cannot_be_translated_is_refused(tmp_path):
    (tmp_path / "plugin.py").write_text('tr(f"Hole {name}")')
    with pytest.raises(ValueError, match=r"plugin\.py:1"):
        translations["source_texts"](tmp_path)
    assert "Interpret drillholes" in translations["source_texts"]()


@pytest.mark.parametrize("path", sorted(ROOT.glob("i18n/*.ts")), ids=lambda path: path.name)
def test_a_compiled_translation_matches_its_source_and_keeps_the_fields(path):
    def fields(text):
        return {name for _, name, _, _ in string.Formatter().parse(text)} - {None}

    assert path.with_suffix(".qm").is_file()
    translation.install(path.stem.removeprefix("lithostrat_"))
    for message in ElementTree.parse(path).iter("message"):
        source = message.findtext("source")
        assert tr(source) == (message.findtext("translation") or source), "run make compile-translations"
        assert fields(tr(source)) == fields(source)
