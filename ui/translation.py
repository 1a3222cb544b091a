"""Loading the translation for QGIS's language."""

from pathlib import Path

from qgis.PyQt.QtCore import QTranslator

from ..core.language import use_translator

FOLDER = Path(__file__).resolve().parents[1] / "i18n"


def install(locale: str) -> None:
    """Show all later text in the language of `locale`, such as "fr_CA", or in English if we do not have it."""
    translator = QTranslator()
    if translator.load(f"lithostrat_{locale.replace('-', '_')}", str(FOLDER)):
        # As bytes, because PyQt accepts only ASCII in a str here.
        use_translator(lambda text: translator.translate(b"Lithostrat", text.encode()) or text)
    else:
        use_translator(str)
