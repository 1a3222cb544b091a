"""Translation of the text that users read, without a dependency on Qt."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Return `text` in the user's language. Pass a literal, and fill its {named} fields afterwards."""
    return _translate(text)


def tr_later(text: str) -> str:
    """Mark a literal that is defined on import, and passed to `tr` when it is shown."""
    return text


def use_translator(translate: Callable[[str], str]) -> None:
    """Send all later `tr` calls through `translate`; `str` restores English."""
    global _translate
    _translate = translate
