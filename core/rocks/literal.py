"""Rock names as litho2strat reads them, with no vocabulary."""


def literal_rocks(text: str) -> tuple[str, ...]:
    """Split `text` at commas, and return its distinct names trimmed, in lower case and without a leading "meta"."""
    names = (name.strip().lower().removeprefix("meta") for name in text.split(","))
    return tuple(dict.fromkeys(name for name in names if name))
