"""A reading on one line, for comparison in tests."""


def shorthand(reading):
    return ", ".join(
        rock
        + ("" if role in ("main", "other") else f":{role}")
        + ("" if share is None else f"={share:.3g}")
        + (position and f"@{position}")
        for rock, role, share, position in reading.mentions
    )
