"""Progress reports, which are also the points at which long work can be cancelled."""

from collections.abc import Callable
from dataclasses import dataclass


class Cancelled(Exception):
    """The user stopped the work."""


@dataclass(frozen=True)
class Progress:
    """Reports a share of the whole job, from 0 to 1, to `listener`, which cancels by raising `Cancelled`."""

    listener: Callable[[float, str], None] | None = None
    start: float = 0.0
    end: float = 1.0
    stage: str = ""

    def __call__(self, done: float) -> None:
        """Report that the share `done` of this part is finished."""
        if self.listener:
            self.listener(self.start + done * (self.end - self.start), self.stage)

    def part(self, start: float, end: float, stage: str = "") -> "Progress":
        """Begin the part that runs from `start` to `end` of this one."""
        span = self.end - self.start
        part = Progress(self.listener, self.start + start * span, self.start + end * span, stage or self.stage)
        part(0)
        return part


SILENT = Progress()
