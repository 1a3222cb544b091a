"""Writing a file so that it is either complete or as it was."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .language import tr
from .problems import InputError


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Yield a path to write to, whose file takes the place of `path` if the block finishes.

    Missing folders are made. A link is followed, and an earlier file's permissions are kept.
    """
    target = Path(os.path.realpath(path))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".lithostrat-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if target.exists():
                target.open("r+b").close()  # a read-only file is refused, although its folder would allow the move
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise cannot_write(path, error.strerror or error) from error


def cannot_write(path: str | Path, cause: object) -> InputError:
    """Return the error for a file that could not be written."""
    message = tr("Cannot write {path}: {cause}. Check that the disk has room and that no program has the file locked.")
    return InputError(message.format(path=path, cause=cause))
