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
    """Yield a path to write to, whose file takes the place of `path` if the block finishes."""
    with drafting(path) as draft:
        yield draft
        put_in_place(draft, path)


@contextmanager
def drafting(path: str | Path) -> Iterator[Path]:
    """Yield a path of the same name in a temporary folder beside `path`. An OSError becomes an InputError."""
    target = Path(os.path.realpath(path))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix="lithostrat-unfinished-", dir=target.parent) as folder:
            yield Path(folder, target.name)
    except OSError as error:
        raise cannot_write(path, error.strerror or error) from error


def put_in_place(draft: Path, path: str | Path) -> None:
    """Move a finished draft onto `path`, following a link and keeping an earlier file's permissions."""
    target = Path(os.path.realpath(path))
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    if target.exists():
        if not target.is_file() or not os.access(target, os.W_OK):
            raise InputError(tr("{path} is read-only, or is not a file. Choose another name.").format(path=path))
        shutil.copymode(target, draft)
    draft.replace(target)


def cannot_write(path: str | Path, cause: object) -> InputError:
    """Return the error for a file that could not be written."""
    message = tr("Cannot write {path}: {cause}. Check that the disk has room and that no program has the file locked.")
    return InputError(message.format(path=path, cause=cause))
