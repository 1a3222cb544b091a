"""Bring i18n/*.ts up to date with the source: python scripts/translations.py [NEW_LANGUAGE]...

Qt's own extractor is not used, because it misses calls inside f-strings and takes each class for a context.
"""

import ast
import sys
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

ROOT = Path(__file__).resolve().parents[1]


def source_texts(root: Path = ROOT) -> dict[str, str]:
    """Return every literal that is passed to `tr` or `tr_later`, with the first file that has it."""
    texts: dict[str, str] = {}
    for path in sorted([*root.glob("*.py"), *root.glob("core/**/*.py"), *root.glob("ui/**/*.py")]):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            if getattr(call.func, "id", None) in ("tr", "tr_later"):
                for text in _literals(call.args[0], f"{path}:{call.lineno}"):
                    texts.setdefault(text, path.relative_to(root).as_posix())
    return texts


def _literals(node: ast.expr, place: str) -> Iterable[str]:
    """Return the texts that an argument can be. A variable has none: `tr_later` marked it where it was defined."""
    if isinstance(node, ast.JoinedStr | ast.BinOp):
        raise ValueError(f"{place}: text that is put together before tr() cannot be translated")
    if isinstance(node, ast.IfExp):
        return [*_literals(node.body, place), *_literals(node.orelse, place)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def update(path: Path, texts: dict[str, str]) -> int:
    """Rewrite a .ts file for `texts`, keeping their translations and the file's notes. Return how many are to do."""
    earlier = ElementTree.parse(path).getroot() if path.exists() else Element("TS")
    kept = {message.findtext("source"): message.find("translation") for message in earlier.iter("message")}
    root = Element("TS", version="2.1", language=path.stem.removeprefix("lithostrat_"), sourcelanguage="en_GB")
    root.extend(note for note in earlier if note.tag.startswith("extra-"))
    context = SubElement(root, "context")
    SubElement(context, "name").text = "Lithostrat"
    for text, file in texts.items():
        message = SubElement(context, "message")
        SubElement(message, "location", filename=f"../{file}")
        SubElement(message, "source").text = text
        translation = kept.get(text)
        message.append(Element("translation", type="unfinished") if translation is None else translation)
    ElementTree.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(header + ElementTree.tostring(root, encoding="unicode") + "\n", encoding="utf-8")
    return len(root.findall(".//translation[@type='unfinished']"))


if __name__ == "__main__":
    texts, folder = source_texts(), ROOT / "i18n"
    for path in sorted({*folder.glob("*.ts"), *(folder / f"lithostrat_{language}.ts" for language in sys.argv[1:])}):
        print(f"{path.name}: {update(path, texts)} of {len(texts)} texts are still to be translated")
