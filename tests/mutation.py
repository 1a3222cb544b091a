"""Seeded damage to a valid text, for fuzzing its parser."""

import random

PIECES = [
    *"\n\"'[]{}=,.#;:%$\\ -\0é",
    *("", "nan", "inf", "-1", "1e999", "9" * 5000, "true", "[[", '"""', "[]", "{}", "1979-05-27", "auto", "\n  "),
]


def mutations(text, count, seed=1):
    generator = random.Random(seed)
    for _ in range(count):
        lines = text.split("\n")
        for _ in range(generator.randint(1, 3)):
            i, piece = generator.randrange(len(lines)), generator.choice(PIECES)
            line, other = lines[i], generator.choice(lines)
            at, key = generator.randint(0, len(line)), line.partition("=")[0]
            edits = [line[:at] + piece + line[at + 1 :], f"{key}= {piece}", f"{key}={other.partition('=')[2]}"]
            lines[i] = generator.choice([*edits, line[:at], other, ""])
        yield "\n".join(lines)
